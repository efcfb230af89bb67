// What JavaScript engines throw most often, word for word, for `recognise`.
import type { Templates } from "../template.js";

export const runtimeErrors = {
  // irqlab's own.
  noHal: {
    en: "{{owner}} takes hal as its first argument",
    es: "{{owner}} recibe hal como primer argumento",
  },
  noCodeFromText: {
    en: "Firmware cannot make functions out of text",
    es: "El firmware no puede crear funciones a partir de un texto",
  },
  builtIns: {
    en: "Built-ins are read-only: {{key}}",
    es: "Lo que viene incorporado es de solo lectura: {{key}}",
  },

  // V8, which runs trusted firmware.
  readOfNothing: {
    en: "Cannot read properties of {{value}} (reading {{key}})",
    es: "No se puede leer la propiedad {{key}} de {{value}}",
  },
  writeOfNothing: {
    en: "Cannot set properties of {{value}} (setting {{key}})",
    es: "No se puede asignar la propiedad {{key}} de {{value}}",
  },
  notCallableOrIterable: {
    en: "{{name}} is not a function or its return value is not iterable",
    es: "{{name}} no es una función, o lo que devuelve no se puede recorrer",
  },
  notCallable: { en: "{{name}} is not a function", es: "{{name}} no es una función" },
  notConstructor: {
    en: "{{name}} is not a constructor",
    es: "{{name}} no es una clase, así que no admite new",
  },
  quickNotIterable: { en: "value is not iterable", es: "el valor no se puede recorrer" },
  notIterable: { en: "{{name}} is not iterable", es: "{{name}} no se puede recorrer" },
  noIterator: {
    en: "{{name}} is not iterable (cannot read property {{key}})",
    es: "{{name}} no se puede recorrer",
  },
  badSpread: {
    en: "Spread syntax requires ...iterable[Symbol.iterator] to be a function",
    es: "Lo que sigue a ... no se puede recorrer",
  },
  tooEarly: {
    en: "Cannot access {{name}} before initialization",
    es: "No se puede usar {{name}} antes de la línea que lo declara",
  },
  destructure: {
    en: "Cannot destructure property {{key}} of {{name}} as it is {{value}}.",
    es: "No se puede extraer la propiedad {{key}} de {{name}}, porque es {{value}}.",
  },
  toConstant: {
    en: "Assignment to constant variable.",
    es: "No se puede asignar a una constante.",
  },
  readOnly: {
    en: "Cannot assign to read only property {{key}} of {{kind}} {{owner}}",
    es: "No se puede asignar la propiedad {{key}}: es de solo lectura",
  },
  sealed: {
    en: "Cannot add property {{key}}, object is not extensible",
    es: "No se puede añadir la propiedad {{key}}: el objeto no admite más",
  },
  onPrimitive: {
    en: "Cannot create property {{key}} on {{kind}} {{value}}",
    es: "No se puede crear la propiedad {{key}} en {{value}}, que no es un objeto",
  },
  onlyGetter: {
    en: "Cannot set property {{key}} of {{owner}} which has only a getter",
    es: "No se puede asignar la propiedad {{key}} de {{owner}}: solo tiene un getter",
  },
  privateMember: {
    en: "Cannot read private member {{key}} from an object whose class did not declare it",
    es: "No se puede leer el miembro privado {{key}} de un objeto de otra clase",
  },
  arrayLength: { en: "Invalid array length", es: "La longitud del array no es válida" },
  typedArrayLength: {
    en: "Invalid typed array length: {{length}}",
    es: "La longitud del array no es válida: {{length}}",
  },
  count: {
    en: "Invalid count value: {{count}}",
    es: "El número de repeticiones no es válido: {{count}}",
  },
  codePoint: { en: "Invalid code point {{value}}", es: "{{value}} no es el código de un carácter" },
  argumentRange: {
    en: "{{call}} {{argument}} argument must be between {{min}} and {{max}}",
    es: "El argumento de {{call}} debe estar entre {{min}} y {{max}}",
  },
  viewOffset: {
    en: "Offset is outside the bounds of the DataView",
    es: "La posición está fuera del DataView",
  },
  offset: { en: "offset is out of bounds", es: "La posición está fuera del array" },
  emptyReduce: {
    en: "Reduce of empty array with no initial value",
    es: "reduce() recibió un array vacío y ningún valor inicial",
  },
  comparison: {
    en: "The comparison function must be either a function or undefined{{rest}}",
    es: "El argumento de sort() debe ser una función{{rest}}",
  },
  classWithoutNew: {
    en: "Class constructor {{name}} cannot be invoked without 'new'",
    es: "La clase {{name}} necesita new",
  },
  builtInWithoutNew: {
    en: "Constructor {{name}} requires 'new'",
    es: "La clase {{name}} necesita new",
  },
  beforeSuper: {
    en: "Must call super constructor in derived class before accessing 'this' or returning from derived constructor",
    es: "Un constructor debe llamar a super() antes de usar `this` y antes de terminar",
  },
  inOperand: {
    en: "Cannot use 'in' operator to search for {{key}} in {{value}}",
    es: "No se puede buscar {{key}} con in en {{value}}, que no es un objeto",
  },
  instanceofOperand: {
    en: "Right-hand side of 'instanceof' is not {{kind}}",
    es: "A la derecha de instanceof debe haber una clase",
  },
  toObject: {
    en: "Cannot convert undefined or null to object",
    es: "No se puede convertir undefined ni null en un objeto",
  },
  toPrimitive: {
    en: "Cannot convert object to primitive value",
    es: "No se puede convertir el objeto en un texto ni en un número",
  },
  symbolToText: {
    en: "Cannot convert a Symbol value to a string",
    es: "No se puede convertir un Symbol en un texto",
  },
  mixedBigInt: {
    en: "Cannot mix BigInt and other types, use explicit conversions",
    es: "No se puede mezclar un BigInt con otros tipos: conviértelo antes",
  },
  toBigInt: {
    en: "The number {{value}} cannot be converted to a BigInt because it is not an integer",
    es: "{{value}} no se puede convertir en un BigInt, porque no es entero",
  },
  divisionByZero: { en: "Division by zero", es: "División entre cero" },
  badPattern: {
    en: "Invalid regular expression: {{pattern}}: {{detail}}",
    es: "La expresión regular {{pattern}} no es válida",
  },
  circularJson: {
    en: "Converting circular structure to JSON{{path}}",
    es: "No se puede convertir a JSON un objeto que se contiene a sí mismo",
  },
  endOfJson: { en: "Unexpected end of JSON input", es: "El JSON termina a mitad de algo" },
  jsonToken: {
    en: "Unexpected token {{token}}, {{text}} is not valid JSON",
    es: "{{text}} no es JSON válido: no se esperaba {{token}}",
  },
  notJson: { en: "{{text}} is not valid JSON", es: "{{text}} no es JSON válido" },
  jsonAtLine: {
    en: "{{what}} JSON at position {{position}} (line {{line}} column {{column}})",
    es: "El JSON tiene un error en la posición {{position}}",
  },
  jsonAt: {
    en: "{{what}} JSON at position {{position}}",
    es: "El JSON tiene un error en la posición {{position}}",
  },

  // QuickJS, which is the sandbox.
  quickReadIndex: {
    en: "cannot read property of {{value}}",
    es: "no se puede leer una propiedad de {{value}}",
  },
  quickRead: {
    en: "cannot read property {{key}} of {{value}}",
    es: "no se puede leer la propiedad {{key}} de {{value}}",
  },
  quickWriteIndex: {
    en: "cannot set property of {{value}}",
    es: "no se puede asignar una propiedad de {{value}}",
  },
  quickWrite: {
    en: "cannot set property {{key}} of {{value}}",
    es: "no se puede asignar la propiedad {{key}} de {{value}}",
  },
  quickNotCallable: { en: "not a function", es: "se llamó a algo que no es una función" },
  quickNotConstructor: { en: "not a constructor", es: "se usó new con algo que no es una clase" },
  quickNotObject: { en: "not an object", es: "el valor no es un objeto" },
  quickTooEarly: {
    en: "{{name}} is not initialized",
    es: "no se puede usar {{name}} antes de que se inicialice",
  },
  quickToObject: {
    en: "cannot convert to object",
    es: "no se puede convertir el valor en un objeto",
  },
  quickReadOnly: { en: "{{key}} is read-only", es: "{{key}} es de solo lectura" },
  quickSealed: { en: "object is not extensible", es: "el objeto no admite más propiedades" },
  quickOnlyGetter: { en: "no setter for property", es: "la propiedad solo tiene un getter" },
  quickPrivate: {
    en: "private class field {{key}} does not exist",
    es: "el objeto no tiene el miembro privado {{key}}",
  },
  quickArrayLength: { en: "invalid array length", es: "la longitud del array no es válida" },
  quickArrayIndex: {
    en: "invalid array index",
    es: "la longitud o el índice del array no es válido",
  },
  quickCount: { en: "invalid repeat count", es: "el número de repeticiones no es válido" },
  quickCodePoint: { en: "invalid code point", es: "el número no es el código de un carácter" },
  quickDigits: { en: "invalid number of digits", es: "el número de cifras no es válido" },
  quickRadix: { en: "radix must be between 2 and 36", es: "la base debe estar entre 2 y 36" },
  quickOffset: { en: "out of bound", es: "la posición está fuera de los límites" },
  quickEmptyReduce: { en: "empty array", es: "el array está vacío" },
  quickClassWithoutNew: {
    en: "class constructors must be invoked with 'new'",
    es: "una clase necesita new",
  },
  quickWithoutNew: { en: "must be called with new", es: "esta clase necesita new" },
  quickInOperand: { en: "invalid 'in' operand", es: "a la derecha de in debe haber un objeto" },
  quickInstanceof: {
    en: "invalid 'instanceof' right operand",
    es: "a la derecha de instanceof debe haber una clase",
  },
  quickToPrimitive: {
    en: "toPrimitive",
    es: "no se puede convertir el objeto en un texto ni en un número",
  },
  quickSymbol: {
    en: "cannot convert symbol to string",
    es: "no se puede convertir un Symbol en un texto",
  },
  quickMixedBigInt: {
    en: "cannot convert bigint to number",
    es: "no se puede mezclar un BigInt con otros tipos: conviértelo antes",
  },
  quickToBigInt: {
    en: "cannot convert to BigInt: not an integer",
    es: "el número no se puede convertir en un BigInt, porque no es entero",
  },
  quickDivision: { en: "BigInt division by zero", es: "división entre cero" },
  quickCircular: {
    en: "circular reference",
    es: "no se puede convertir a JSON un objeto que se contiene a sí mismo",
  },
  quickJsonKey: {
    en: "expecting property name",
    es: "el JSON tiene un error: se esperaba una clave",
  },
  quickJsonToken: {
    en: "unexpected token: {{token}}",
    es: "el JSON tiene un error: no se esperaba {{token}}",
  },
  quickJsonEnd: {
    en: "unexpected data at the end",
    es: "el JSON tiene un error: sobra algo al final",
  },
  quickExpected: { en: "expecting {{token}}", es: "se esperaba {{token}}" },
} as const satisfies Templates;
