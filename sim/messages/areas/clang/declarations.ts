// What clang says of names, their declarations and their initial values.
import type { Templates } from "../../template.js";

export const declarations = {
  undeclared: {
    en: "use of undeclared identifier '{{name}}'",
    es: "'{{name}}' no está declarado",
  },
  undeclaredFunction: {
    en: "call to undeclared function '{{name}}'; ISO C99 and later do not support implicit function declarations",
    es: "la función '{{name}}' no está declarada antes de esta llamada",
  },
  undeclaredLibrary: {
    en: "call to undeclared library function '{{name}}' with type {{type}}; ISO C99 and later do not support implicit function declarations",
    es: "la función de biblioteca '{{name}}', de tipo {{type}}, no está declarada antes de esta llamada",
  },
  unknownType: { en: "unknown type name '{{name}}'", es: "no se conoce el tipo '{{name}}'" },
  noType: {
    en: "type specifier missing, defaults to 'int'; ISO C99 and later do not support implicit int",
    es: "falta el tipo, como int o void, o esto es una sentencia fuera de una función",
  },
  redefinition: { en: "redefinition of '{{name}}'", es: "'{{name}}' ya estaba definido" },
  conflictingTypes: {
    en: "conflicting types for '{{name}}'",
    es: "'{{name}}' se declaró antes con otro tipo",
  },
  notConstant: {
    en: "initializer element is not a compile-time constant",
    es: "el valor inicial de una variable global o static debe ser una constante",
  },
  otherKind: {
    en: "redefinition of '{{name}}' as different kind of symbol",
    es: "'{{name}}' ya estaba definido como otra cosa",
  },
  sizedByVariable: {
    en: "variable-sized object may not be initialized",
    es: "un array cuyo tamaño es una variable no puede tener valores iniciales",
  },
  otherType: {
    en: "redefinition of '{{name}}' with a different type: {{given}} vs {{wanted}}",
    es: "'{{name}}' se define aquí como {{given}}, y ya estaba definido como {{wanted}}",
  },
  otherDeclaredType: {
    en: "redeclaration of '{{name}}' with a different type: {{given}} vs {{wanted}}",
    es: "'{{name}}' se declara aquí como {{given}}, y ya estaba declarado como {{wanted}}",
  },
  typedefTwice: {
    en: "typedef redefinition with different types ({{given}} vs {{wanted}})",
    es: "este typedef da el tipo {{given}} a un nombre que ya era {{wanted}}",
  },
  parameterTwice: {
    en: "redefinition of parameter '{{name}}'",
    es: "ya hay un parámetro llamado '{{name}}'",
  },
  enumeratorTwice: {
    en: "redefinition of enumerator '{{name}}'",
    es: "'{{name}}' ya está en un enum",
  },
  memberTwice: { en: "duplicate member '{{name}}'", es: "ya hay un miembro llamado '{{name}}'" },
  specifierTwice: {
    en: "duplicate '{{name}}' declaration specifier",
    es: "'{{name}}' está escrito dos veces",
  },
  twoTypes: {
    en: "cannot combine with previous '{{name}}' declaration specifier",
    es: "esta palabra no puede ir después de '{{name}}'",
  },
  noSign: {
    en: "'{{name}}' cannot be signed or unsigned",
    es: "'{{name}}' no puede ser signed ni unsigned",
  },
  noSuchType: { en: "'{{name}}' is invalid", es: "'{{name}}' no es un tipo válido" },
  noTag: {
    en: "must use '{{keyword}}' tag to refer to type '{{name}}'",
    es: "este tipo se escribe '{{keyword}} {{name}}'",
  },
  wrongTag: {
    en: "use of '{{name}}' with tag type that does not match previous declaration",
    es: "'{{name}}' se declaró como otra cosa: revisa si es struct, union o enum",
  },
  untypedParameter: {
    en: "parameter '{{name}}' was not declared, defaults to 'int'; ISO C99 and later do not support implicit int",
    es: "al parámetro '{{name}}' le falta su tipo",
  },
  untypedParameters: {
    en: "a parameter list without types is only allowed in a function definition",
    es: "a los parámetros les faltan sus tipos, o esto es una llamada fuera de una función",
  },
  untypedMember: { en: "type name requires a specifier or qualifier", es: "falta el tipo" },
  voidParameter: {
    en: "argument may not have 'void' type",
    es: "un parámetro no puede ser de tipo 'void'",
  },
  voidAmongParameters: {
    en: "'void' must be the first and only parameter if specified",
    es: "'void' significa que no hay parámetros, así que no puede ir con otros",
  },
  defaultInC: {
    en: "C does not support default arguments",
    es: "en C un parámetro no puede tener un valor por defecto",
  },
  voidVariable: {
    en: "variable has incomplete type 'void'",
    es: "una variable no puede ser de tipo 'void'. Si es una función, le faltan los paréntesis",
  },
  incompleteVariable: {
    en: "variable has incomplete type {{type}}",
    es: "el tipo de esta variable, {{type}}, no está definido todavía",
  },
  neverCompleted: {
    en: "tentative definition has type {{type}} that is never completed",
    es: "el tipo de esta variable, {{type}}, no se define en ningún sitio",
  },
  incompleteField: {
    en: "field has incomplete type {{type}}",
    es: "el tipo de este miembro, {{type}}, no está completo todavía",
  },
  incompleteElement: {
    en: "array has incomplete element type {{type}}",
    es: "no se conoce el tamaño de los elementos de este array, de tipo {{type}}",
  },
  incompleteDefinition: {
    en: "incomplete definition of type {{type}}",
    es: "el tipo {{type}} no está definido todavía",
  },
  incompleteResult: {
    en: "incomplete result type {{type}} in function definition",
    es: "el tipo que devuelve la función, {{type}}, no está definido todavía",
  },
  incompleteSize: {
    en: "invalid application of '{{keyword}}' to an incomplete type {{type}}",
    es: "no se puede usar '{{keyword}}' con {{type}}, porque no se conoce su tamaño",
  },
  functionAsField: {
    en: "field '{{name}}' declared as a function",
    es: "en C un struct no puede contener una función, como '{{name}}'",
  },
  staticAfter: {
    en: "static declaration of '{{name}}' follows non-static declaration",
    es: "'{{name}}' es static aquí, pero antes se declaró sin static",
  },
  staticBefore: {
    en: "non-static declaration of '{{name}}' follows static declaration",
    es: "'{{name}}' no es static aquí, pero antes se declaró con static",
  },
  staticInBlock: {
    en: "function declared in block scope cannot have 'static' storage class",
    es: "no se puede declarar una función static dentro de otra. ¿Falta una '}' más arriba?",
  },
  externWithValue: {
    en: "declaration of block scope identifier with linkage cannot have an initializer",
    es: "dentro de una función, una variable extern no puede tener un valor inicial",
  },
  notInitialisable: {
    en: "illegal initializer (only variables can be initialized)",
    es: "solo una variable puede tener un valor inicial",
  },
  returnsArray: {
    en: "function cannot return array type {{type}}",
    es: "una función no puede devolver un array, como {{type}}",
  },
  returnsFunction: {
    en: "function cannot return function type {{type}}",
    es: "una función no puede devolver una función, como {{type}}",
  },
  mainResult: { en: "'main' must return 'int'", es: "'main' debe devolver un 'int'" },
  noSize: {
    en: "definition of variable with array type needs an explicit size or an initializer",
    es: "un array necesita un tamaño entre sus corchetes, o valores iniciales",
  },
  negativeSize: {
    en: "'{{name}}' declared as an array with a negative size",
    es: "el array '{{name}}' tiene un tamaño negativo",
  },
  fractionalSize: {
    en: "size of array has non-integer type {{type}}",
    es: "el tamaño de un array debe ser un entero, y este es de tipo {{type}}",
  },
  hugeArray: {
    en: "array is too large ({{count}} elements)",
    es: "el array es demasiado grande: tiene {{count}} elementos",
  },
  variableSize: {
    en: "variable length array declaration not allowed at file scope",
    es: "el tamaño de un array global debe ser una constante, y no una variable",
  },
  variableStaticSize: {
    en: "variable length array declaration cannot have '{{keyword}}' storage duration",
    es: "el tamaño de un array '{{keyword}}' debe ser una constante, y no una variable",
  },
  variableFieldSize: {
    en: "fields must have a constant size: 'variable length array in structure' extension will never be supported",
    es: "el tamaño de un array dentro de un struct debe ser una constante, y no una variable",
  },
  arrayNeedsList: {
    en: "array initializer must be an initializer list",
    es: "los valores iniciales de un array van entre llaves",
  },
  arrayNeedsText: {
    en: "array initializer must be an initializer list or string literal",
    es: "los valores iniciales de este array van entre llaves, o son un texto entre comillas dobles",
  },
  arrayNeedsWideText: {
    en: "array initializer must be an initializer list or wide string literal",
    es: "los valores iniciales de este array van entre llaves, como en {1, 2, 3}",
  },
  textInWideArray: {
    en: "initializing wide char array with non-wide string literal",
    es: "un texto se guarda en un array de char, y este es de otro tipo",
  },
  longText: {
    en: "initializer-string for char array is too long",
    es: "el texto no cabe en el array",
  },
  longTextSized: {
    en: "initializer-string for char array is too long, array size is {{size}} but initializer has size {{needed}} (including the null terminating character)",
    es: "el texto no cabe en el array, de tamaño {{size}}: ocupa {{needed}} con su '\\0' final",
  },
  excessForScalar: {
    en: "excess elements in scalar initializer",
    es: "hay varios valores iniciales para una variable que no es un array",
  },
  excessForText: {
    en: "excess elements in char array initializer",
    es: "un array de char guarda un solo texto, y aquí hay varios",
  },
  excessValues: {
    en: "excess elements in {{keyword}} initializer",
    es: "hay más valores iniciales de los que caben en este {{keyword}}",
  },
  noSuchField: {
    en: "field designator '{{name}}' does not refer to any field in type {{type}}",
    es: "no hay ningún miembro '{{name}}' en {{type}}",
  },
  fieldOfOther: {
    en: "field designator cannot initialize a non-struct, non-union type {{type}}",
    es: "{{type}} no es un struct, así que no tiene miembros a los que dar valor",
  },
  designatorPastEnd: {
    en: "array designator index ({{index}}) exceeds array bounds ({{size}})",
    es: "el índice {{index}} queda fuera del array, de tamaño {{size}}",
  },
  notIntegerConstant: {
    en: "expression is not an integer constant expression",
    es: "aquí debe ir un entero constante, y no una variable",
  },
  integerConstantType: {
    en: "integer constant expression must have integer type, not {{type}}",
    es: "aquí debe ir un entero constante, y no un valor de tipo {{type}}",
  },
} as const satisfies Templates;
