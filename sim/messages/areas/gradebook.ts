// Filling in a gradebook of Moodle or Canvas.
import type { Templates } from "../template.js";

export const gradebook = {
  rowLength: {
    en: "This row has {{count}} cells, and there are {{count2}} headings.",
    es: "Esta fila tiene {{count}} celdas, y hay {{count2}} encabezados.",
  },
  downloadAgain: { en: "Download the file again.", es: "Vuelve a descargar el archivo." },
  badQuote: {
    en: "This is not a CSV file: a quotation mark is missing or out of place.",
    es: "Esto no es un archivo CSV: falta una comilla, o está fuera de su sitio.",
  },
  unknownKindRemedy: {
    en: 'In Moodle, in English or Spanish, turn on "Offline grading worksheet" among the assignment\'s feedback types, and choose "Download grading worksheet". In Canvas, choose Grades, then Export.',
    es: 'En Moodle, en inglés o en español, activa "Hoja de calificaciones externa" entre los tipos de retroalimentación de la tarea, y descarga la hoja de calificaciones. En Canvas, elige Calificaciones y después Exportar.',
  },
  unknownKind: {
    en: "This is neither a Moodle grading worksheet nor a Canvas gradebook export.",
    es: "Esto no es una hoja de calificaciones de Moodle ni una exportación del libro de calificaciones de Canvas.",
  },
  oneAssignment: {
    en: "A Moodle worksheet is of one assignment.",
    es: "Una hoja de Moodle es de una sola tarea.",
  },
  oneAssignmentRemedy: { en: "Leave out --assignment.", es: "Quita --assignment." },
  noStudentsRemedy: {
    en: "Clear the filters in {{platform}}, and download it again.",
    es: "Quita los filtros en {{platform}}, y vuelve a descargarlo.",
  },
  noStudents: { en: "It lists no students.", es: "No incluye a ningún estudiante." },
  idTwice: {
    en: "{{idColumn}} {{id}} is on line {{line}} too.",
    es: "{{idColumn}} {{id}} está también en la línea {{line}}.",
  },
  idTwiceRemedy: { en: "Keep one row for each student.", es: "Deja una sola fila por estudiante." },
  notFound: {
    en: "There is no such gradebook file.",
    es: "No existe ese archivo de calificaciones.",
  },
  notCsvRemedy: {
    en: "Give the CSV file that you downloaded, or save this one as CSV in UTF-8.",
    es: "Da el archivo CSV que descargaste, o guarda este como CSV en UTF-8.",
  },
  notCsv: { en: "This is not a CSV file.", es: "Esto no es un archivo CSV." },
  tooLarge: {
    en: "A gradebook may have up to {{mostMb}} MB.",
    es: "Un libro de calificaciones puede tener hasta {{mostMb}} MB.",
  },
} as const satisfies Templates;
