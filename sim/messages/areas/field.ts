// Values of the wrong kind, and keys that are missing or unknown, in any file or request.
import type { Templates } from "../template.js";

export const field = {
  givenTwice: { en: "{{name}} is given twice.", es: "{{name}} aparece dos veces." },
  givenTwiceRemedy: { en: "Remove one of them.", es: "Quita una de las dos." },
  addIt: { en: "Add it: {{purpose}}", es: "Añade esa clave: {{purpose}}" },
  addItUnexplained: { en: "Add it: {{purpose}}", es: "Añade esa clave." },
  notTextRemedy: { en: "Put it in quotes.", es: "Ponlo entre comillas." },
  notText: {
    en: "Expected text, but found {{value}}.",
    es: "Se esperaba un texto, pero se encontró {{value}}.",
  },
  notName: {
    en: "Expected a name, but found {{value}}.",
    es: "Se esperaba un nombre, pero se encontró {{value}}.",
  },
  nameTooLong: {
    en: "The name is longer than the limit of {{nameLength}} characters.",
    es: "El nombre supera el límite de {{nameLength}} caracteres.",
  },
  notFlag: {
    en: "Expected true or false, but found {{value}}.",
    es: "Se esperaba true o false, pero se encontró {{value}}.",
  },
  notKeyword: {
    en: "Expected a {{what}}, but found {{value}}.",
    es: "Se esperaba {{what}}, pero se encontró {{value}}.",
  },
  theChoices: { en: "The choices", es: "Las opciones" },
  notList: {
    en: "Expected a list of {{items}}, but found {{value}}.",
    es: "Se esperaba una lista de {{items}}, pero se encontró {{value}}.",
  },
  notListRemedy: {
    en: 'Start each on a line of its own with "- ", or put them between [ and ].',
    es: 'Empieza cada elemento en su propia línea con "- ", o ponlos entre [ y ].',
  },
  byName: { en: "{{entries}} by name", es: "un conjunto de {{entries}} con nombre" },
  keyTwice: { en: '"{{key}}" is given twice.', es: '"{{key}}" aparece dos veces.' },
  missing: { en: '"{{key}}" is missing from {{what}}.', es: 'Falta "{{key}}" en {{what}}.' },
  expected: {
    en: "Expected {{what}}, but found {{value}}.",
    es: "Se esperaba {{what}}, pero se encontró {{value}}.",
  },
  spaceAfterColon: {
    en: "Put a space after the colon.",
    es: "Pon un espacio después de los dos puntos.",
  },
  writePairs: {
    en: 'Write "key: value" pairs, with no "- " in front of them.',
    es: 'Escribe pares "clave: valor", sin "- " delante.',
  },
  unknownKey: {
    en: "{{typed}} is not a key of {{what}}.",
    es: "{{typed}} no es una clave de {{what}}.",
  },
  itsKeys: { en: "Its keys", es: "Sus claves" },
  tooMany: {
    en: "{{count}} {{things}} are over the limit of {{most}}.",
    es: "Hay {{count}} {{things}}, y el límite es {{most}}.",
  },
  text: { en: "text{{length}}", es: "un texto{{length}}" },
  number: { en: "a number{{range}}", es: "un número{{range}}" },
  wholeNumber: { en: "a whole number{{range}}", es: "un número entero{{range}}" },
  anyValue: { en: "any value", es: "cualquier valor" },
  trueOrFalse: { en: "true or false", es: "true o false" },
  ofLength: { en: " of {{min}} to {{max}} characters", es: " de {{min}} a {{max}} caracteres" },
  from: { en: " from {{min}}", es: " desde {{min}}" },
  upTo: { en: " up to {{max}}", es: " hasta {{max}}" },
  anObject: { en: "an object", es: "un objeto" },
  fieldMissing: { en: "This field is missing.", es: "Falta este campo." },
  thisObject: { en: "this object", es: "este objeto" },
  noFields: {
    en: "Expected no fields, but found {{unknown}}.",
    es: "No se esperaba ningún campo, pero se encontró {{unknown}}.",
  },
  inEnglish: { en: "in English.", es: "el texto en inglés." },
  twoLanguages: { en: "a text in two languages", es: "un texto en dos idiomas" },
  ambiguousComma: {
    en: "{{typed}} is ambiguous: its comma could mark thousands or decimals.",
    es: "{{typed}} es ambiguo: su coma puede separar miles o decimales.",
  },
  eitherOf: {
    en: "Did you mean {{first}} or {{second}}?",
    es: "¿Querías decir {{first}} o {{second}}?",
  },
  underLeast: {
    en: "{{typed}} is under the least allowed, {{min}}.",
    es: "{{typed}} es menor que el mínimo permitido, {{min}}.",
  },
  overLimit: {
    en: "{{typed}} is over the limit of {{max}}.",
    es: "{{typed}} supera el límite de {{max}}.",
  },
  notNumber: {
    en: "Expected a number{{unit}}, but found {{value}}.",
    es: "Se esperaba un número{{unit}}, pero se encontró {{value}}.",
  },
  inUnit: { en: " in {{unit}}", es: " en {{unit}}" },
  notWhole: { en: "{{count}} is not a whole number.", es: "{{count}} no es un número entero." },
  timeUnits: { en: "The units are {{units}}.", es: "Las unidades son {{units}}." },
  notDuration: {
    en: "Expected a duration, but found {{value}}.",
    es: "Se esperaba una duración, pero se encontró {{value}}.",
  },
  notDurationRemedy: {
    en: "Write one number and its unit, as in 1.5ms. {{unitsAre}}",
    es: "Escribe un número y su unidad, como en 1.5ms. {{unitsAre}}",
  },
  noUnit: { en: "{{value}} has no unit.", es: "{{value}} no tiene unidad." },
  noUnitRemedy: {
    en: "Did you mean {{value}}ms or {{value}}s?",
    es: "¿Querías decir {{value}}ms o {{value}}s?",
  },
  unknownUnit: {
    en: "{{unit}} is not a unit of time.",
    es: "{{unit}} no es una unidad de tiempo.",
  },
  unknownUnitRemedy: {
    en: "Did you mean {{digits}}{{meant}}?",
    es: "¿Querías decir {{digits}}{{meant}}?",
  },
  notFrequency: {
    en: "Expected a frequency, but found {{value}}.",
    es: "Se esperaba una frecuencia, pero se encontró {{value}}.",
  },
  notFrequencyRemedy: {
    en: "Write it as 16MHz or 32768Hz.",
    es: "Escríbela como 16MHz o 32768Hz.",
  },
  bareFrequency: {
    en: "{{hertz}} has no unit, so it means {{hertz}}Hz.",
    es: "{{hertz}} no tiene unidad, así que significa {{hertz}}Hz.",
  },
  bareFrequencyRemedy: { en: "Did you mean {{hertz}}MHz?", es: "¿Querías decir {{hertz}}MHz?" },
} as const satisfies Templates;
