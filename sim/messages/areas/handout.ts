// Mistakes in a handout.
import type { Templates } from "../template.js";

export const handout = {
  dashes: {
    en: "These dashes make the line above a heading, not a question with a field.",
    es: "Estos guiones convierten la línea anterior en un título, no en una pregunta con su campo.",
  },
  dashesRemedy: {
    en: 'Write "> ________" in their place.',
    es: 'Escribe "> ________" en su lugar.',
  },
  blank: {
    en: "This blank is not a field, so students cannot write in it.",
    es: "Este hueco no es un campo, así que los estudiantes no pueden escribir en él.",
  },
  blankRemedy: {
    en: 'Put "> ________" on a line of its own, below the question.',
    es: 'Pon "> ________" en una línea propia, debajo de la pregunta.',
  },
  unequalFields: {
    en: "The number of answer fields is {{own}} here, and {{wanted}} in {{file}}.",
    es: "El número de campos de respuesta es {{own}} aquí, y {{wanted}} en {{file}}.",
  },
  unequalFieldsRemedy: {
    en: "Give both the same fields, or answers do not follow a student who changes language.",
    es: "Pon los mismos campos en las dos guías, o las respuestas no acompañarán al estudiante que cambie de idioma.",
  },
  tooLarge: {
    en: "A handout may have at most {{kilobytes}} kB of text.",
    es: "Una guía puede tener como máximo {{kilobytes}} kB de texto.",
  },
  tooLargeRemedy: {
    en: "Keep pictures in files of their own, beside it.",
    es: "Guarda las imágenes en archivos aparte, junto a ella.",
  },
  remotePicture: {
    en: "The picture {{address}} is not shown, because it is not in the lab's folder.",
    es: "La imagen {{address}} no se muestra, porque no está en la carpeta de la práctica.",
  },
  remotePictureRemedy: {
    en: "Save it beside the handout, and give only its name.",
    es: "Guárdala junto a la guía, y escribe solo su nombre.",
  },
  intoTeacher: {
    en: "{{written}} leads into teacher/.",
    es: "{{written}} lleva al interior de teacher/.",
  },
  outside: {
    en: "{{written}} is hidden, or leads outside the lab's folder.",
    es: "{{written}} está oculto, o lleva fuera de la carpeta de la práctica.",
  },
  outsideRemedy: { en: "Put a copy beside the handout.", es: "Pon una copia junto a la guía." },
  notPicture: {
    en: "{{written}} cannot be shown as a picture.",
    es: "{{written}} no se puede mostrar como imagen.",
  },
  notPictureRemedy: {
    en: "Use one of these: {{pictureTypes}}.",
    es: "Usa uno de estos formatos: {{pictureTypes}}.",
  },
  attachmentTooLarge: {
    en: "{{written}} is over the size limit of {{megabytes}} MB.",
    es: "{{written}} supera el límite de {{megabytes}} MB.",
  },
  attachmentTooLargeRemedy: {
    en: "Make it smaller, or link to it on the web.",
    es: "Reduce su tamaño, o enlaza a una copia en la web.",
  },
} as const satisfies Templates;
