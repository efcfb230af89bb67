// What the YAML parser says, word for word, for `recognise`.
import type { Templates } from "../template.js";

export const yamlParser = {
  mapColumn: {
    en: "All mapping items must start at the same column",
    es: "todas las claves de un mismo nivel deben empezar en la misma columna",
  },
  listColumn: {
    en: "All sequence items must start at the same column",
    es: "todos los elementos de una lista deben empezar en la misma columna",
  },
  nestedMap: {
    en: "Nested mappings are not allowed in compact mappings",
    es: 'un valor lleva otro ": " dentro, o la línea siguiente tiene demasiada sangría',
  },
  keyOverLines: {
    en: "Implicit keys need to be on a single line",
    es: 'una clave ocupa más de una línea, quizá porque le falta ": "',
  },
  keyOverLinesInList: {
    en: "Implicit keys of flow sequence pairs need to be on a single line",
    es: "dentro de [ … ], una clave ocupa más de una línea",
  },
  keyWithoutValue: {
    en: "Implicit map keys need to be followed by map values",
    es: 'después de una clave deben ir ": " y su valor',
  },
  listAsKey: {
    en: "A block sequence may not be used as an implicit map key",
    es: 'hay un elemento con "- " donde se esperaba una clave',
  },
  blockInFlow: {
    en: "Block collections are not allowed within flow collections",
    es: 'dentro de { … } o de [ … ] falta una coma, o sobra un ": " o un "- "',
  },
  noDash: {
    en: "Sequence item without - indicator",
    es: 'a un elemento de la lista le falta su "- "',
  },
  openQuote: { en: "Missing closing {{quote}}quote", es: "falta la comilla {{quote}} de cierre" },
  noCommaOrColon: {
    en: "Missing , or : between {{collection}} items",
    es: 'falta una coma o un ": " entre dos elementos',
  },
  noComma: {
    en: "Missing , between {{collection}} items",
    es: "falta una coma entre dos elementos",
  },
  extraComma: { en: "Unexpected , in {{collection}}", es: "sobra una coma" },
  noSpace: {
    en: "Missing space after : in {{collection}}",
    es: "falta un espacio después de los dos puntos",
  },
  gluedComment: {
    en: "Comments must be separated from other tokens by white space characters",
    es: "falta un espacio antes del # de un comentario",
  },
  badEscape: {
    en: "Invalid escape sequence {{escape}}",
    es: "{{escape}} no es válido entre comillas dobles; usa comillas simples, o / en las rutas",
  },
  badStart: {
    en: "Plain value cannot start with {{kind}} character {{character}}",
    es: "un valor sin comillas no puede empezar por {{character}}",
  },
  blockHeader: {
    en: "Block scalar header includes extra characters: {{text}}",
    es: "un valor sin comillas no puede empezar por > ni por |, como en {{text}}",
  },
  tag: {
    en: "Unresolved tag: {{tag}}",
    es: "un valor sin comillas no puede empezar por !, como en {{tag}}",
  },
  afterValue: { en: "Unexpected {{token}} at node end", es: "sobra algo después de un valor" },
  listAfterKey: {
    en: "Unexpected block-seq-ind on same line with key",
    es: 'una lista con "- " empieza en la línea siguiente a su clave',
  },
  stray: {
    en: "Unexpected {{token}} token in YAML {{whole}}: {{text}}",
    es: "no se esperaba {{text}} aquí",
  },
  notScalar: {
    en: "Not a YAML token: {{text}}",
    es: "no se esperaba {{text}} aquí",
  },
  tab: { en: "Tabs are not allowed as indentation", es: "la sangría no admite tabuladores" },
} as const satisfies Templates;
