// Filling in a gradebook of Moodle or Canvas.
import type { Templates } from "../template.js";

export const gradebook = {
  rowLength: {
    en: "This row has {{cells}} cells, and there are {{headings}} headings.",
    es: "Esta fila tiene {{cells}} celdas, y hay {{headings}} encabezados.",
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
  isReplaced: { en: "it is replaced", es: "se sustituye" },
  chooseSemicolon: {
    en: "When you upload it, choose the semicolon as the separator.",
    es: "Al subirlo, elige el punto y coma como separador.",
  },
  chooseTab: {
    en: "When you upload it, choose the tab as the separator.",
    es: "Al subirlo, elige el tabulador como separador.",
  },
  runAgain: { en: "run this again", es: "vuelve a ejecutar esto" },
  filled: {
    en: '\n{{platform}}: filled in "{{column}}", out of {{maximum}}, for {{count}} of {{total}} students.',
    es: '\n{{platform}}: se rellenó "{{column}}", sobre {{maximum}}, para {{count}} de {{total}} estudiantes.',
  },
  unmatched: {
    en: "Submissions that match no student. Write the student's id in grades.csv, and {{again}}:",
    es: "Entregas que no corresponden a ningún estudiante. Escribe su id en grades.csv, y {{again}}:",
  },
  skipped: { en: "Left as they were:", es: "Se dejan como estaban:" },
  absent: {
    en: "Left as they were, because no submission matches:",
    es: "Se dejan como estaban, porque no les corresponde ninguna entrega:",
  },
  replaced: { en: "Had another grade:", es: "Tenían otra nota:" },
  excused: { en: "Canvas has this student excused", es: "en Canvas, este estudiante está exento" },
  notAssigned: {
    en: "Canvas has N/A: it is not assigned to this student, or it is graded anonymously",
    es: "Canvas indica N/A: la tarea no está asignada a este estudiante, o se califica de forma anónima",
  },
  exportAgain: {
    en: "Export the gradebook again, and give it as it is.",
    es: "Vuelve a exportar el libro de calificaciones, y dalo tal cual.",
  },
  tabs: {
    en: "This file has tabs between its cells, and Canvas takes only commas or semicolons.",
    es: "Este archivo separa sus celdas con tabuladores, y Canvas solo admite comas o puntos y comas.",
  },
  noPointsRow: {
    en: 'This Canvas export has no row "Points Possible", so it has no maximum to scale to.',
    es: 'Esta exportación de Canvas no tiene la fila "Points Possible", así que no hay un máximo al que ajustar las notas.',
  },
  noPoints: {
    en: '"{{heading}}" has no points possible, so there is no maximum to scale to.',
    es: '"{{heading}}" no tiene puntos posibles, así que no hay un máximo al que ajustar las notas.',
  },
  noPointsRemedy: {
    en: "Give the assignment its points in Canvas, and export the gradebook again.",
    es: "Da sus puntos a la tarea en Canvas, y vuelve a exportar el libro de calificaciones.",
  },
  noAssignment: {
    en: "This Canvas export has no assignment.",
    es: "Esta exportación de Canvas no tiene ninguna tarea.",
  },
  noAssignmentRemedy: {
    en: "Publish the assignment in Canvas, and export the gradebook again.",
    es: "Publica la tarea en Canvas, y vuelve a exportar el libro de calificaciones.",
  },
  itsAssignments: { en: "Its assignments", es: "Sus tareas" },
  unknownAssignment: {
    en: 'This export has no assignment "{{typed}}".',
    es: 'Esta exportación no tiene la tarea "{{typed}}".',
  },
  whichAssignment: {
    en: "It is not clear which assignment to fill in: {{assignments}}.",
    es: "No está claro qué tarea hay que rellenar: {{assignments}}.",
  },
  whichAssignmentRemedy: {
    en: "Name it by its title or its number, as in --assignment {{id}}.",
    es: "Indícala por su título o su número, como en --assignment {{id}}.",
  },
  mayBeTheirs: {
    en: "a submission above may be theirs",
    es: "una de las entregas de arriba puede ser suya",
  },
  isNow: { en: "{{before}} is now {{now}}", es: "{{before}} es ahora {{now}}" },
  emptyPoints: {
    en: "the points are empty in grades.csv",
    es: "los puntos están vacíos en grades.csv",
  },
  severalMatch: {
    en: "{{count}} submissions match ({{names}}). In grades.csv, empty the points of those that do not count",
    es: "le corresponden {{count}} entregas ({{names}}). En grades.csv, vacía los puntos de las que no cuentan",
  },
  needsReview: {
    en: 'it needs review. Then set its status to "graded" in grades.csv',
    es: 'hay que revisarla. Después pon su status a "graded" en grades.csv',
  },
  partChanged: {
    en: "you changed a part of its score in grades.csv, but not its points",
    es: "cambiaste una parte de su puntuación en grades.csv, pero no sus puntos",
  },
  notAGrade: {
    en: '"{{points}}" out of {{outOf}}, in grades.csv, is not a grade',
    es: '"{{points}}" sobre {{outOf}}, en grades.csv, no es una nota',
  },
  overMaximum: {
    en: "{{points}} points are over the maximum, which {{platform}} does not take",
    es: "{{points}} puntos superan el máximo, y {{platform}} no lo admite",
  },
  couldBe: { en: "it could be {{candidates}}", es: "podría ser {{candidates}}" },
  noId: { en: "no row has the id {{id}}", es: "ninguna fila tiene el id {{id}}" },
  similar: { en: ". Similar: {{similar}}", es: ". Se parecen: {{similar}}" },
  noName: { en: "no row has that name{{hint}}", es: "ninguna fila tiene ese nombre{{hint}}" },
  noIdInColumn: {
    en: "no row has the {{idColumn}} {{id}}",
    es: "ninguna fila tiene {{id}} en {{idColumn}}",
  },
  noGroup: { en: "no group has that name", es: "ningún grupo tiene ese nombre" },
  otherAssignment: {
    en: "This worksheet is of another assignment: it has these students under other identifiers.",
    es: "Esta hoja de calificaciones es de otra tarea: tiene a estos estudiantes con otros identificadores.",
  },
  otherAssignmentRemedy: {
    en: "Download the worksheet of the assignment that the submissions came from.",
    es: "Descarga la hoja de la tarea de la que vienen las entregas.",
  },
  worksheetAgain: {
    en: "Download the grading worksheet again, and give it as it is.",
    es: "Vuelve a descargar la hoja de calificaciones, y dala tal cual.",
  },
  scale: {
    en: "This assignment is graded with a scale ({{items}}), and points do not say which item to give.",
    es: "Esta tarea se califica con una escala ({{items}}), y los puntos no dicen qué valor dar.",
  },
  scaleRemedy: {
    en: "In its settings, set the grade's type to Point. Then download the worksheet again.",
    es: "En sus ajustes, pon el tipo de calificación en Puntuación. Después vuelve a descargar la hoja.",
  },
  noColumn: {
    en: 'This Moodle worksheet has no column "{{headings}}".',
    es: 'Esta hoja de Moodle no tiene la columna "{{headings}}".',
  },
  noColumnRemedy: {
    en: "Download it again, with Moodle in English or Spanish, and give it as it is.",
    es: "Vuelve a descargarla, con Moodle en inglés o en español, y dala tal cual.",
  },
  notIdentifier: {
    en: '"{{id}}" is not an identifier of Moodle\'s, such as "Participant 4711".',
    es: '"{{id}}" no es un identificador de Moodle, como "Participante 4711".',
  },
  badMaximum: {
    en: 'The maximum grade is "{{maximum}}". It must be over 0, and the same in every row.',
    es: 'La calificación máxima es "{{maximum}}". Debe ser mayor que 0, e igual en todas las filas.',
  },
  badMaximumRemedy: {
    en: "Give the assignment a maximum grade, and download the worksheet again.",
    es: "Da una calificación máxima a la tarea, y vuelve a descargar la hoja.",
  },
  locked: {
    en: "Moodle has this grade locked or overridden",
    es: "en Moodle, esta nota está bloqueada o modificada a mano",
  },
} as const satisfies Templates;
