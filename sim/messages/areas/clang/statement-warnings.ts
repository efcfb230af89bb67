// clang's warnings about statements, declarations and variables that have no value.
import type { Templates } from "../../template.js";

export const statementWarnings = {
  noReturn: {
    en: "non-void function does not return a value",
    es: "la función debería devolver un valor, y no lo hace",
  },
  noReturnSometimes: {
    en: "non-void function does not return a value in all control paths",
    es: "la función debería devolver un valor, y en algún caso no lo hace",
  },
  uninitialised: {
    en: "variable '{{name}}' is uninitialized when used here",
    es: "la variable '{{name}}' se usa aquí antes de tener un valor",
  },
  emptyBody: {
    en: "{{keyword}} statement has empty body",
    es: "la sentencia {{keyword}} tiene el cuerpo vacío. ¿Sobra un ';'?",
  },
  booleanSwitch: {
    en: "switch condition has boolean value",
    es: "el valor de este switch solo puede ser verdadero o falso",
  },
  caseNotInEnum: {
    en: "case value not in enumerated type {{type}}",
    es: "el valor de este case no está en {{type}}",
  },
  noCaseMatches: {
    en: "no case matching constant switch condition '{{code}}'",
    es: "este switch siempre vale '{{code}}', y no tiene un case para ese valor",
  },
  unhandledOne: {
    en: "enumeration value {{first}} not handled in switch",
    es: "el switch no tiene un case para {{first}}",
  },
  unhandledThree: {
    en: "enumeration values {{first}}, {{second}}, and {{third}} not handled in switch",
    es: "el switch no tiene un case para {{first}}, {{second}} ni {{third}}",
  },
  unhandledTwo: {
    en: "enumeration values {{first}} and {{second}} not handled in switch",
    es: "el switch no tiene un case para {{first}} ni para {{second}}",
  },
  unhandledMany: {
    en: "{{count}} enumeration values not handled in switch: {{first}}, {{second}}, {{third}}...",
    es: "el switch no tiene un case para {{count}} valores del enum: {{first}}, {{second}}, {{third}}…",
  },
  declarationAfterLabel: {
    en: "label followed by a declaration is a C23 extension",
    es: "hay una declaración justo después de un case o de una etiqueta, lo que solo admite C23",
  },
  labelAtEnd: {
    en: "label at end of compound statement is a {{standard}} extension",
    es: "no hay ninguna sentencia tras este case o esta etiqueta, lo que solo admite {{standard}}",
  },
  unnamedParameter: {
    en: "omitting the parameter name in a function definition is a C23 extension",
    es: "a este parámetro le falta su nombre, lo que solo admite C23",
  },
  danglingElse: {
    en: "add explicit braces to avoid dangling else",
    es: "este else pertenece al if más cercano. Pon llaves para que quede claro",
  },
  misleadingIndentation: {
    en: "misleading indentation; statement is not part of the previous '{{keyword}}'",
    es: "pese a su sangría, esta sentencia no forma parte del '{{keyword}}' anterior",
  },
  emptyLoop: {
    en: "{{keyword}} loop has empty body",
    es: "el bucle {{keyword}} tiene el cuerpo vacío. ¿Sobra un ';'?",
  },
  incrementedTwice: {
    en: "variable '{{name}}' is incremented both in the loop header and in the loop body",
    es: "la variable '{{name}}' se incrementa en la cabecera del bucle y también en su cuerpo",
  },
  decrementedTwice: {
    en: "variable '{{name}}' is decremented both in the loop header and in the loop body",
    es: "la variable '{{name}}' se decrementa en la cabecera del bucle y también en su cuerpo",
  },
  loopVariableUnchanged: {
    en: "variable '{{name}}' used in loop condition not modified in loop body",
    es: "la variable '{{name}}' está en la condición del bucle, pero no cambia dentro de él",
  },
  loopVariablesUnchanged: {
    en: "variables '{{name}}' and '{{other}}' used in loop condition not modified in loop body",
    es: "las variables '{{name}}' y '{{other}}' están en la condición del bucle, pero no cambian dentro de él",
  },
  ownInitialValue: {
    en: "variable '{{name}}' is uninitialized when used within its own initialization",
    es: "la variable '{{name}}' se usa en su propio valor inicial, cuando aún no tiene ninguno",
  },
  uninitialisedSometimes: {
    en: "variable '{{name}}' is used uninitialized whenever {{when}}",
    es: "la variable '{{name}}' se usa sin tener un valor cuando {{when}}",
  },
  uninitialisedPointed: {
    en: "variable '{{name}}' is uninitialized when passed as a const {{noun}} argument here",
    es: "la variable '{{name}}' se pasa aquí antes de tener un valor",
  },
  uninitialisedField: {
    en: "field '{{name}}' is uninitialized when used here",
    es: "el miembro '{{name}}' se usa aquí antes de tener un valor",
  },
  endlessRecursion: {
    en: "all paths through this function will call itself",
    es: "esta función siempre se llama a sí misma, así que no termina nunca",
  },
  argumentsForNone: {
    en: "too many arguments in call to '{{name}}'",
    es: "sobran argumentos en la llamada a '{{name}}'",
  },
  argumentsMissing: {
    en: "too few arguments in call to '{{name}}'",
    es: "faltan argumentos en la llamada a '{{name}}'",
  },
  libraryRedeclared: {
    en: "incompatible redeclaration of library function '{{name}}'",
    es: "'{{name}}' ya es una función de la biblioteca de C, con otro tipo",
  },
  declaresNothing: {
    en: "declaration does not declare anything",
    es: "esta declaración no declara nada: le falta el nombre",
  },
  typedefWithoutName: {
    en: "typedef requires a name",
    es: "a este typedef le falta el nombre del nuevo tipo",
  },
  invisibleType: {
    en: "declaration of {{type}} will not be visible outside of this function",
    es: "{{type}} no está declarado antes, así que solo existe dentro de esta función",
  },
  externInitialised: {
    en: "'extern' variable has an initializer",
    es: "una variable 'extern' no debería tener un valor inicial",
  },
  oneElementAssumed: {
    en: "tentative array definition assumed to have one element",
    es: "este array no tiene tamaño, así que se le da un solo elemento",
  },
  bracesAroundScalar: {
    en: "braces around scalar initializer",
    es: "sobran llaves alrededor de este valor",
  },
  overriddenValue: {
    en: "initializer overrides prior initialization of this subobject",
    es: "este elemento ya tenía un valor inicial",
  },
  neverDefined: {
    en: "function '{{name}}' has internal linkage but is not defined",
    es: "la función '{{name}}' es static, pero no se define en este archivo",
  },
  functionNotVariable: {
    en: "empty parentheses interpreted as a function declaration",
    es: "con los paréntesis vacíos, esto declara una función, y no un objeto",
  },
  parenthesesAsFunction: {
    en: "parentheses were disambiguated as a function declaration",
    es: "con estos paréntesis, esto declara una función, y no un objeto",
  },
  foldedSize: {
    en: "variable length array folded to constant array as an extension",
    es: "en C estándar una variable const no sirve como tamaño de este array. Usa #define",
  },
  invisibleSpace: {
    en: "treating Unicode character as whitespace",
    es: "aquí hay un espacio especial, que suele venir con el texto pegado",
  },
  lookAlike: {
    en: "treating Unicode character {{character}} as an identifier character rather than as '{{token}}' symbol",
    es: "el carácter {{character}} se parece a '{{token}}', pero no lo es. Vuelve a escribirlo",
  },
  invisibleInName: {
    en: "identifier contains Unicode character {{character}} that is invisible in some environments",
    es: "este nombre lleva el carácter invisible {{character}}. Vuelve a escribirlo",
  },
} as const satisfies Templates;
