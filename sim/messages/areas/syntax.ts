// What the JavaScript parsers, esbuild and acorn, say most often, word for word, for `recognise`.
import type { Templates } from "../template.js";

export const syntax = {
  expectedName: {
    en: "Expected identifier but found {{found}}",
    es: "Se esperaba un nombre, pero se encontró {{found}}",
  },
  expectedText: {
    en: "Expected string but found {{found}}",
    es: "Se esperaba un texto entre comillas, pero se encontró {{found}}",
  },
  expectedJsonKey: {
    en: "Expected string in JSON but found {{found}}",
    es: "En JSON se esperaba un texto entre comillas dobles, pero se encontró {{found}}",
  },
  expectedInJson: {
    en: "Expected {{token}} in JSON but found {{found}}",
    es: "En JSON se esperaba {{token}}, pero se encontró {{found}}",
  },
  expected: {
    en: "Expected {{token}} but found {{found}}",
    es: "Se esperaba {{token}}, pero se encontró {{found}}",
  },
  openComment: {
    en: 'Expected "*/" to terminate multi-line comment',
    es: 'Falta "*/" para cerrar un comentario de varias líneas',
  },
  lineBreak: {
    en: 'Unexpected newline {{side}} "{{token}}"',
    es: 'No puede haber un salto de línea junto a "{{token}}"',
  },
  endInJson: { en: "Unexpected end of file in JSON", es: "El JSON termina a mitad de algo" },
  unexpectedInJson: {
    en: 'Unexpected "{{token}}" in JSON',
    es: 'No se esperaba "{{token}}" en el JSON',
  },
  unexpected: { en: 'Unexpected "{{token}}"', es: 'No se esperaba "{{token}}" aquí' },
  end: { en: "Unexpected end of file", es: "El archivo termina a mitad de algo" },
  openText: { en: "Unterminated string literal", es: "A un texto le falta la comilla de cierre" },
  openPattern: {
    en: "Unterminated regular expression",
    es: "A una expresión regular le falta la / de cierre, o sobra una /",
  },
  badCharacter: { en: "Syntax error {{character}}", es: "Error de sintaxis en {{character}}" },
  noValue: {
    en: "The constant {{name}} must be initialized",
    es: "La constante {{name}} necesita un valor inicial",
  },
  toConstant: {
    en: "This assignment will throw because {{name}} is a constant",
    es: "No se puede asignar a {{name}}, porque es una constante. Declárala con let",
  },
  toImport: {
    en: "This assignment will throw because {{name}} is an import",
    es: "No se puede asignar a {{name}}, porque se importa de otro archivo",
  },
  declaredTwice: {
    en: "The symbol {{name}} has already been declared",
    es: "El nombre {{name}} ya está declarado",
  },
  parameterTwice: {
    en: "{{name}} cannot be bound multiple times in the same parameter list",
    es: "{{name}} aparece más de una vez en la misma lista de parámetros",
  },
  exportedTwice: {
    en: "Multiple exports with the same name {{name}}",
    es: "Hay varias exportaciones con el nombre {{name}}",
  },
  notDeclaredHere: {
    en: "{{name}} is not declared in this file",
    es: "{{name}} no está declarado en este archivo",
  },
  exportNotDefined: {
    en: "Export '{{name}}' is not defined",
    es: 'Se exporta "{{name}}", que no está definido',
  },
  returnOutside: {
    en: "Top-level return cannot be used inside an ECMAScript module",
    es: "Hay un return fuera de toda función. Quizá sobra una llave de cierre más arriba",
  },
  misplaced: { en: 'Cannot use "{{keyword}}" here:', es: 'No se puede usar "{{keyword}}" aquí' },
  notAName: {
    en: "Cannot use {{keyword}} as an identifier here:",
    es: "No se puede usar {{keyword}} como nombre aquí",
  },
  reserved: {
    en: "{{keyword}} is a reserved word and cannot be used in an ECMAScript module",
    es: "{{keyword}} es una palabra reservada, y no se puede usar como nombre",
  },
  reservedName: {
    en: "Declarations with the name {{name}} cannot be used in an ECMAScript module",
    es: "No se puede declarar nada con el nombre {{name}}",
  },
  badTarget: {
    en: "Invalid assignment target",
    es: "No se puede asignar a lo que hay a la izquierda. Para comparar, usa ===",
  },
  octal: {
    en: "Legacy octal literals cannot be used in an ECMAScript module",
    es: "Un número no puede empezar por un 0 seguido de más cifras",
  },
  awaitOutside: {
    en: '"await" can only be used inside an "async" function',
    es: '"await" solo se puede usar dentro de una función "async"',
  },
  yieldOutside: {
    en: 'Cannot use "yield" outside a generator function',
    es: 'No se puede usar "yield" fuera de una función generadora',
  },
  mixedOperators: {
    en: "Cannot use {{first}} with {{second}} without parentheses",
    es: "No se puede combinar {{first}} con {{second}} sin paréntesis",
  },
  twoDefaults: {
    en: "Multiple default clauses are not allowed",
    es: "Un switch solo puede tener un default",
  },
  twoConstructors: {
    en: "Classes cannot contain more than one constructor",
    es: "Una clase no puede tener más de un constructor",
  },
  privateName: {
    en: "Private name {{name}} must be declared in an enclosing class",
    es: "El nombre privado {{name}} debe declararse en su clase",
  },
  loneDeclaration: {
    en: "Cannot use a declaration in a single-statement context",
    es: "Aquí una declaración debe ir entre llaves",
  },
  functionInIf: {
    en: "Function declarations inside if statements cannot be used in an ECMAScript module",
    es: "Dentro de un if, una función debe declararse entre llaves",
  },
  deleteName: {
    en: "Delete of a bare identifier cannot be used in an ECMAScript module",
    es: "No se puede usar delete con una variable",
  },
  noLabel: {
    en: "There is no containing label named {{name}}",
    es: "No hay ninguna etiqueta {{name}} alrededor de esta sentencia",
  },
  loopValue: {
    en: "{{kind}} loop variables cannot have an initializer",
    es: "La variable de un bucle {{kind}} no puede tener un valor inicial",
  },
  decorator: { en: "Decorators are not valid here", es: "Aquí no puede ir una @" },
  badPattern: {
    en: "Invalid regular expression: {{pattern}}: {{detail}}",
    es: "La expresión regular {{pattern}} no es válida",
  },
  jsonQuotes: {
    en: "JSON strings must use double quotes",
    es: "En JSON los textos van entre comillas dobles",
  },
  jsonComma: {
    en: "JSON does not support trailing commas",
    es: "JSON no admite una coma después del último elemento",
  },
  jsonComment: { en: "JSON does not support comments", es: "JSON no admite comentarios" },
} as const satisfies Templates;
