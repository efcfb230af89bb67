// Text that is not valid YAML.
import type { Templates } from "../template.js";

export const yaml = {
  aliasBomb: {
    en: "Aliases of aliases multiply beyond the limit.",
    es: "Los alias de otros alias se multiplican por encima del límite.",
  },
  aliasBombRemedy: { en: "Write the values out.", es: "Escribe los valores completos." },
  badMerge: {
    en: '"<<" takes an alias of a set of keys, as in <<: *base.',
    es: '"<<" necesita el alias de un conjunto de claves, como en <<: *base.',
  },
  unclosed: {
    en: "A closing {{closer}} is missing for the {{opener}} that opens here.",
    es: "Falta el {{closer}} que cierra el {{opener}} que se abre aquí.",
  },
  unclosedQuote: {
    en: "A closing {{closer}} is missing for the text that starts here.",
    es: "Falta la comilla {{closer}} que cierra el texto que empieza aquí.",
  },
  unclosedQuoteRemedy: {
    en: "Type {{closer}} where the text ends. It must be the same straight quote that opens it.",
    es: "Escribe {{closer}} donde termina el texto. Debe ser la misma comilla recta que lo abre.",
  },
  invalid: { en: "This is not valid YAML: {{reason}}.", es: "Esto no es YAML válido: {{reason}}." },
  noBreakSpace: {
    en: "This line has a no-break space, which looks like a space but is not one to YAML.",
    es: "Esta línea tiene un espacio de no separación, que parece un espacio pero no lo es para YAML.",
  },
  noBreakSpaceRemedy: {
    en: "It comes with pasted text. Type the line's spaces again with the space bar.",
    es: "Viene con el texto pegado. Vuelve a escribir los espacios de la línea con la barra espaciadora.",
  },
  codeFence: {
    en: "This line is a code fence, not part of the scenario.",
    es: "Esta línea delimita un bloque de código, y no forma parte del escenario.",
  },
  codeFenceRemedy: { en: "Remove the lines with ```.", es: "Quita las líneas con ```." },
  slashComment: {
    en: "A scenario has no // comments.",
    es: "Un escenario no admite comentarios con //.",
  },
  slashCommentRemedy: {
    en: "In YAML a comment starts with #.",
    es: "En YAML un comentario empieza con #.",
  },
  listDash: {
    en: 'A list item starts with a plain "-" and a space.',
    es: 'Un elemento de una lista empieza con un "-" normal y un espacio.',
  },
  keyColon: {
    en: "A key ends in a colon and a space.",
    es: "Una clave termina en dos puntos y un espacio.",
  },
  tab: {
    en: "This line is indented with a tab. YAML allows only spaces there.",
    es: "Esta línea tiene un tabulador en la sangría. YAML solo admite espacios ahí.",
  },
  tabRemedy: {
    en: "Did you mean two spaces? Type the indentation again with the space bar.",
    es: "¿Querías poner dos espacios? Vuelve a escribir la sangría con la barra espaciadora.",
  },
  twoDocuments: { en: "A file holds one scenario.", es: "Un archivo contiene un solo escenario." },
  twoDocumentsRemedy: { en: 'Remove this "---".', es: 'Quita este "---".' },
  tooDeep: {
    en: "It is nested beyond the limit of {{nesting}} levels.",
    es: "Supera el límite de {{nesting}} niveles de anidamiento.",
  },
  unclosedRemedy: {
    en: "Each { needs its }, and each [ its ].",
    es: "Cada { necesita su }, y cada [ su ].",
  },
  invalidRemedy: {
    en: 'Check the indentation, that each key ends in ": ", and that text with ": " in it is in quotes.',
    es: 'Revisa la sangría, que cada clave termine en ": " y que los textos que contienen ": " vayan entre comillas.',
  },
  unquoted: {
    en: "YAML cannot read {{value}} as text.",
    es: "YAML no puede leer {{value}} como texto.",
  },
  unquotedRemedy: { en: "Put it in quotes: {{value}}.", es: "Ponlo entre comillas: {{value}}." },
  unknownAnchor: {
    en: "Nothing above is marked &{{source}}.",
    es: "Más arriba no hay nada marcado con &{{source}}.",
  },
  unknownAnchorRemedy: {
    en: "If it is text, put it in quotes.",
    es: "Si es un texto, ponlo entre comillas.",
  },
  tooManyAliases: {
    en: "There are more aliases than the limit of {{aliases}}.",
    es: "Hay más alias que el límite de {{aliases}}.",
  },
  keyTwiceRemedy: {
    en: "Rename or remove one of them.",
    es: "Cambia el nombre de una de las dos, o quítala.",
  },
  decimalComma: {
    en: 'Inside { … } a comma ends the value, so the decimal comma splits "{{whole}}" in two.',
    es: 'Dentro de { … } una coma termina el valor, así que la coma decimal parte "{{whole}}" en dos.',
  },
  loneKey: { en: "{{key}} is a key with no value.", es: "{{key}} es una clave sin valor." },
  loneKeyRemedy: {
    en: 'Write "key: value". Inside { … }, text with a comma in it goes in quotes.',
    es: 'Escribe "clave: valor". Dentro de { … }, un texto con una coma va entre comillas.',
  },
  meantKey: {
    en: "Did you mean {{spaced}}? A key ends in a colon and a space.",
    es: "¿Querías decir {{spaced}}? Una clave termina en dos puntos y un espacio.",
  },
} as const satisfies Templates;
