// Mistakes in expectations, and in paths into the report.
import type { Templates } from "../template.js";

export const expect = {
  anEntry: { en: "an entry of expectWhen", es: "una entrada de expectWhen" },
  paths: {
    en: "paths into the report, and what should be there.",
    es: "rutas del informe, y lo que debe haber en ellas.",
  },
  lineBreak: {
    en: "A line has no line break in it.",
    es: "Una línea no lleva ningún salto de línea dentro.",
  },
  lineBreakRemedy: {
    en: "Give each line as an item, without its \\n.",
    es: "Da cada línea como un elemento, sin su \\n.",
  },
  anExpectation: { en: "an expectation", es: "una expectativa" },
  isList: { en: "{{path}} is a list.", es: "{{path}} es una lista." },
  isListRemedy: {
    en: 'Expect "{{path}}.count", or write { contains: [first] }.',
    es: 'Usa "{{path}}.count", o escribe { contains: [primero] }.',
  },
  forms: {
    en: "Write a value, { min: 1, max: 5 } or { contains: [first, second] }.",
    es: "Escribe un valor, { min: 1, max: 5 } o { contains: [primero, segundo] }.",
  },
  notValue: {
    en: "Expected a value to compare, but found {{value}}.",
    es: "Se esperaba un valor con el que comparar, pero se encontró {{value}}.",
  },
  linesWithOthers: {
    en: '"lines" goes with no other key than "only".',
    es: '"lines" no admite más claves que "only".',
  },
  onlyWithoutLines: { en: '"only" goes with "lines".', es: '"only" va con "lines".' },
  onlyWithoutLinesRemedy: {
    en: "Write { lines: [first, second], only: true }.",
    es: "Escribe { lines: [primera, segunda], only: true }.",
  },
  notText: {
    en: "{{path}} is not text, so it has no lines.",
    es: "{{path}} no es un texto, así que no tiene líneas.",
  },
  containsWithBound: {
    en: '"contains" does not go with "min" or "max".',
    es: '"contains" no va con "min" ni con "max".',
  },
  nothing: {
    en: "This expects nothing, so it could never fail.",
    es: "Esto no espera nada, así que nunca podría fallar.",
  },
  emptyRange: {
    en: "Nothing is at least {{min}} and at most {{max}}.",
    es: "Ningún valor es como mínimo {{min}} y como máximo {{max}}.",
  },
  emptyRangeRemedy: { en: 'Swap "min" and "max".', es: 'Intercambia "min" y "max".' },
  sign: {
    en: 'A bound is written with "min" or "max".',
    es: 'Un límite se escribe con "min" o "max".',
  },
  signRemedy: {
    en: "Did you mean { {{key}}: {{bound}} }?",
    es: "¿Querías decir { {{key}}: {{bound}} }?",
  },
  nested: {
    en: "A path goes on one line, with dots.",
    es: "Una ruta va en una sola línea, con puntos.",
  },
  addName: {
    en: "Add a name to the path, and then one of its figures.",
    es: "Añade a la ruta un nombre, y después una de sus cifras.",
  },
  addField: {
    en: "Add one of these to the path: {{fields}}.",
    es: "Añade a la ruta uno de estos: {{fields}}.",
  },
  notSingle: { en: "{{path}} is not a single value.", es: "{{path}} no es un valor único." },
  single: { en: "{{path}} is a single value.", es: "{{path}} es un valor único." },
  singleRemedy: { en: "Remove {{value}}.", es: "Quita {{value}}." },
  notInListRemedy: {
    en: 'Write "{{path}}.count", or the number of an entry, as in "{{path}}.0".',
    es: 'Escribe "{{path}}.count", o el número de un elemento, como en "{{path}}.0".',
  },
  notInList: {
    en: "{{path}} is a list, and has no {{next}}.",
    es: "{{path}} es una lista, y no tiene {{next}}.",
  },
  theReport: { en: "The report", es: "El informe" },
  unknownPart: { en: "{{holder}} has no {{next}}.", es: "{{holder}} no tiene {{next}}." },
  itsParts: { en: "Its parts", es: "Sus partes" },
  params: {
    en: "the values to which it applies, as in params: { order: priority }.",
    es: "los valores a los que se aplica, como en params: { order: priority }.",
  },
} as const satisfies Templates;
