// clang's warnings about pointers, arrays, texts and formats.
import type { Templates } from "../../template.js";

export const memoryWarnings = {
  textPlusNumber: {
    en: "adding {{type}} to a string does not append to the string",
    es: "sumar un {{type}} a un texto no lo añade al texto",
  },
  comparedWithLiteral: {
    en: "result of comparison against a string literal is unspecified (use an explicit string comparison function instead)",
    es: "así se comparan las direcciones de los textos, y no sus letras. Usa strcmp()",
  },
  multiCharacter: {
    en: "multi-character character constant",
    es: "hay varios caracteres entre comillas simples. Un texto va entre comillas dobles",
  },
  wrongFormat: {
    en: "format specifies type {{wanted}} but the argument has type {{given}}",
    es: "el formato espera el tipo {{wanted}}, pero el argumento es de tipo {{given}}",
  },
  tooFewForFormat: {
    en: "more '%' conversions than data arguments",
    es: "el formato tiene más conversiones '%' que argumentos",
  },
  pastTheEnd: {
    en: "array index {{index}} is past the end of the array (that has type {{type}})",
    es: "el índice {{index}} queda fuera del array, que es de tipo {{type}}",
  },
  localReturned: {
    en: "address of stack memory associated with {{ignored}} '{{name}}' returned",
    es: "se devuelve la dirección de '{{name}}', que deja de existir al terminar la función",
  },
  localReferenceReturned: {
    en: "reference to stack memory associated with {{ignored}} '{{name}}' returned",
    es: "se devuelve una referencia a '{{name}}', que deja de existir al terminar la función",
  },
  nullDereference: {
    en: "indirection of non-volatile null pointer will be deleted, not trap",
    es: "se accede a través de un puntero nulo",
  },
  nullArgument: {
    en: "null passed to a callee that requires a non-null argument",
    es: "se pasa un puntero nulo a una función que no lo admite",
  },
  notFromHeap: {
    en: "attempt to call {{name}} on non-heap object '{{other}}'",
    es: "se llama a {{name}} con '{{other}}', que no se reservó con malloc",
  },
  beforeTheStart: {
    en: "array index {{index}} is before the beginning of the array",
    es: "el índice {{index}} queda antes del principio del array",
  },
  sizeOfParameter: {
    en: "sizeof on array function parameter will return size of {{given}} instead of {{wanted}}",
    es: "un array que es un parámetro es un puntero, así que sizeof da el tamaño de {{given}}, y no el de {{wanted}}",
  },
  sizeOfPointer: {
    en: "'{{code}}' will return the size of the pointer, not the array itself",
    es: "'{{code}}' usa el tamaño del puntero, y no el del array",
  },
  sizeOfPointerArgument: {
    en: "'{{name}}' call operates on objects of type {{wanted}} while the size is based on a different type {{given}}",
    es: "'{{name}}' trabaja con datos de tipo {{wanted}}, pero el tamaño que recibe es el de {{given}}",
  },
  overflowBySize: {
    en: "'{{name}}' will always overflow; destination buffer has size {{size}}, but size argument is {{needed}}",
    es: "'{{name}}' escribe fuera del destino: su tamaño es {{size}}, y se le piden {{needed}} bytes",
  },
  overflowByText: {
    en: "'{{name}}' will always overflow; destination buffer has size {{size}}, but the source string has length {{needed}} (including NUL byte)",
    es: "'{{name}}' escribe fuera del destino: su tamaño es {{size}}, y el texto ocupa {{needed}} con su '\\0' final",
  },
  overflowByFormat: {
    en: "'{{name}}' will always overflow; destination buffer has size {{size}}, but format string expands to at least {{needed}}",
    es: "'{{name}}' escribe fuera del destino: su tamaño es {{size}}, y el texto ocupa al menos {{needed}}",
  },
  sizeTooLarge: {
    en: "'{{name}}' size argument is too large; destination buffer has size {{size}}, but size argument is {{needed}}",
    es: "el destino de '{{name}}' tiene tamaño {{size}}, pero se le dice que tiene {{needed}}",
  },
  truncatedText: {
    en: "'{{name}}' will always be truncated; specified size is {{size}}, but format string expands to at least {{needed}}",
    es: "'{{name}}' corta el texto: el tamaño dado es {{size}}, y el texto ocupa al menos {{needed}}",
  },
  unknownEscape: {
    en: "unknown escape sequence '{{token}}'",
    es: "'{{token}}' no es una secuencia de escape. Para una barra, escribe \\\\",
  },
  longCharacter: {
    en: "character constant too long for its type",
    es: "hay demasiados caracteres entre comillas simples. Un texto va entre comillas dobles",
  },
  charPlusText: {
    en: "adding {{type}} to a string pointer does not append to the string",
    es: "sumar un {{type}} a un puntero a texto no lo añade al texto",
  },
  tooManyForFormat: {
    en: "data argument not used by format string",
    es: "el formato no tiene una conversión '%' para este argumento",
  },
  incompleteFormat: {
    en: "incomplete format specifier",
    es: "a este '%' le falta su letra. Para imprimir el signo, escribe %%",
  },
  unknownFormat: {
    en: "invalid conversion specifier '{{token}}'",
    es: "'{{token}}' no es una letra válida tras el '%' de un formato",
  },
  formatFlag: {
    en: "flag '{{token}}' results in undefined behavior with '{{other}}' conversion specifier",
    es: "'{{token}}' no se puede usar con la conversión '%{{other}}'",
  },
  formatLength: {
    en: "length modifier '{{token}}' results in undefined behavior or no effect with '{{other}}' conversion specifier",
    es: "'{{token}}' no se puede usar con la conversión '%{{other}}'",
  },
  formatPrecision: {
    en: "precision used with '{{other}}' conversion specifier, resulting in undefined behavior",
    es: "la conversión '%{{other}}' no admite un número de decimales",
  },
  wrongEnumFormat: {
    en: "format specifies type {{wanted}} but the argument has underlying type {{given}}",
    es: "el formato espera el tipo {{wanted}}, pero el argumento es un enum de tipo {{given}}",
  },
} as const satisfies Templates;
