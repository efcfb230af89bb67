// What clang says of #include, #define and #if.
import type { Templates } from "../../template.js";

export const preprocessor = {
  badDirective: {
    en: "invalid preprocessing directive",
    es: "lo que sigue a # no es una directiva, como #include o #define",
  },
  badDirectiveSuggested: {
    en: "invalid preprocessing directive, did you mean '{{other}}'?",
    es: "esta directiva no existe. ¿Querías decir '{{other}}'?",
  },
  expectedFile: {
    en: 'expected "FILENAME" or <FILENAME>',
    es: "el archivo de un #include va entre comillas dobles, o entre < y >",
  },
  emptyFile: { en: "empty filename", es: "falta el nombre del archivo" },
  afterDirective: {
    en: "extra tokens at end of #{{keyword}} directive",
    es: "sobra algo al final de este #{{keyword}}",
  },
  includeLoop: {
    en: "#include nested too deeply",
    es: "hay archivos que se incluyen unos a otros sin fin",
  },
  angledOwnFile: {
    en: "'{{name}}' file not found with <angled> include; use \"quotes\" instead",
    es: "'{{name}}' es un archivo tuyo: inclúyelo entre comillas dobles, y no entre < y >",
  },
  notFoundSuggested: {
    en: "'{{name}}' file not found, did you mean '{{other}}'?",
    es: "no se encuentra el archivo '{{name}}'. ¿Querías decir '{{other}}'?",
  },
  noMacroName: { en: "macro name missing", es: "falta el nombre de la macro" },
  badMacroName: {
    en: "macro name must be an identifier",
    es: "el nombre de una macro empieza por una letra o por _",
  },
  macroSpace: {
    en: "ISO C99 requires whitespace after the macro name",
    es: "falta un espacio tras el nombre de la macro, y un #define no lleva '='",
  },
  macroSpaceInCpp: {
    en: "whitespace recommended after macro name",
    es: "falta un espacio tras el nombre de la macro",
  },
  macroTwice: {
    en: "'{{name}}' macro redefined",
    es: "la macro '{{name}}' ya estaba definida con otro valor",
  },
  macroParameter: {
    en: "invalid token in macro parameter list",
    es: "los parámetros de una macro solo pueden ser nombres. ¿Falta un espacio antes del '('?",
  },
  macroComma: {
    en: "expected comma in macro parameter list",
    es: "los parámetros de una macro son nombres sin tipo, separados por comas",
  },
  overMacroArguments: {
    en: "too many arguments provided to function-like macro invocation",
    es: "sobran argumentos en la llamada a esta macro",
  },
  underMacroArguments: {
    en: "too few arguments provided to function-like macro invocation",
    es: "faltan argumentos en la llamada a esta macro",
  },
  openMacroCall: {
    en: "unterminated function-like macro invocation",
    es: "a la llamada a esta macro le falta su ')'",
  },
  openIf: {
    en: "unterminated conditional directive",
    es: "a este #if, #ifdef o #ifndef le falta su #endif",
  },
  strayDirective: {
    en: "#{{keyword}} without #if",
    es: "este #{{keyword}} no tiene un #if delante",
  },
  afterElse: {
    en: "#{{keyword}} after #else",
    es: "no puede ir un #{{keyword}} después de #else",
  },
  noCondition: { en: "expected value in expression", es: "falta un valor en la condición" },
  badOperator: {
    en: "token is not a valid binary operator in a preprocessor subexpression",
    es: "la condición de un #if no admite este operador. Para comparar, escribe '=='",
  },
  badCondition: {
    en: "invalid token at start of a preprocessor expression",
    es: "la condición de un #if no puede empezar así",
  },
  headerGuard: {
    en: "'{{name}}' is used as a header guard here, followed by #define of a different macro",
    es: "el #ifndef comprueba '{{name}}', pero el #define que le sigue define otro nombre",
  },
} as const satisfies Templates;
