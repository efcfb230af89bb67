// What clang says most often, word for word, for `recognise`.
import type { Templates } from "../template.js";

export const clang = {
  expectedAfterExpression: {
    en: "expected ';' after expression",
    es: "falta ';' después de la expresión",
  },
  expectedAfterDeclaration: {
    en: "expected ';' at end of declaration",
    es: "falta ';' al final de la declaración",
  },
  expectedAfterMember: {
    en: "expected ';' at end of declaration list",
    es: "falta ';' al final de la lista de declaraciones",
  },
  expectedAfterGlobal: {
    en: "expected ';' after top level declarator",
    es: "falta ';' después de la declaración",
  },
  expectedAfterStatement: {
    en: "expected ';' after {{keyword}} statement",
    es: "falta ';' después de la sentencia {{keyword}}",
  },
  expectedInFor: {
    en: "expected ';' in 'for' statement specifier",
    es: "falta un ';' en la cabecera del 'for'",
  },
  expectedExpression: { en: "expected expression", es: "se esperaba una expresión" },
  expectedName: { en: "expected identifier or '('", es: "se esperaba un nombre o '('" },
  expectedBody: {
    en: "expected function body after function declarator",
    es: "se esperaba el cuerpo de la función, o un ';'",
  },
  expectedAfter: {
    en: "expected '{{token}}' after {{what}}",
    es: "se esperaba '{{token}}' después de {{what}}",
  },
  expectedToken: { en: "expected '{{token}}'", es: "se esperaba '{{token}}'" },
  extraBrace: { en: "extraneous closing brace ('}')", es: "sobra una llave de cierre ('}')" },
  undeclaredSuggested: {
    en: "use of undeclared identifier '{{name}}'; did you mean '{{other}}'?",
    es: "'{{name}}' no está declarado. ¿Querías decir '{{other}}'?",
  },
  undeclared: { en: "use of undeclared identifier '{{name}}'", es: "'{{name}}' no está declarado" },
  undeclaredFunction: {
    en: "call to undeclared function '{{name}}'; ISO C99 and later do not support implicit function declarations",
    es: "la función '{{name}}' no está declarada antes de esta llamada",
  },
  undeclaredLibrary: {
    en: "call to undeclared library function '{{name}}' with type '{{type}}'; ISO C99 and later do not support implicit function declarations",
    es: "la función de biblioteca '{{name}}', de tipo '{{type}}', no está declarada antes de esta llamada",
  },
  unknownTypeSuggested: {
    en: "unknown type name '{{name}}'; did you mean '{{other}}'?",
    es: "no se conoce el tipo '{{name}}'. ¿Querías decir '{{other}}'?",
  },
  unknownType: { en: "unknown type name '{{name}}'", es: "no se conoce el tipo '{{name}}'" },
  noType: {
    en: "type specifier missing, defaults to 'int'; ISO C99 and later do not support implicit int",
    es: "falta el tipo, como int o void, o esto es una sentencia fuera de una función",
  },
  noSingleArgument: {
    en: "too few arguments to function call, single argument '{{name}}' was not specified",
    es: "falta en la llamada su único argumento, '{{name}}'",
  },
  overSingleArgument: {
    en: "too many arguments to function call, expected single argument '{{name}}', have {{given}} arguments",
    es: "sobran argumentos en la llamada: se esperaba solo '{{name}}' y hay {{given}}",
  },
  underLeastArguments: {
    en: "too few arguments to function call, expected at least {{expected}}, have {{given}}",
    es: "faltan argumentos en la llamada: se esperaban al menos {{expected}} y hay {{given}}",
  },
  overMostArguments: {
    en: "too many arguments to function call, expected at most {{expected}}, have {{given}}",
    es: "sobran argumentos en la llamada: se esperaban como máximo {{expected}} y hay {{given}}",
  },
  tooFewArguments: {
    en: "too few arguments to function call, expected {{expected}}, have {{given}}",
    es: "faltan argumentos en la llamada: se esperaban {{expected}} y hay {{given}}",
  },
  tooManyArguments: {
    en: "too many arguments to function call, expected {{expected}}, have {{given}}",
    es: "sobran argumentos en la llamada: se esperaban {{expected}} y hay {{given}}",
  },
  redefinition: { en: "redefinition of '{{name}}'", es: "'{{name}}' ya estaba definido" },
  conflictingTypes: {
    en: "conflicting types for '{{name}}'",
    es: "'{{name}}' se declaró antes con otro tipo",
  },
  noMember: {
    en: "no member named '{{name}}' in {{type}}",
    es: "no hay ningún miembro '{{name}}' en {{type}}",
  },
  notAssignable: {
    en: "expression is not assignable",
    es: "no se puede asignar un valor a esta expresión",
  },
  constant: {
    en: "cannot assign to variable '{{name}}' with const-qualified type {{type}}",
    es: "no se puede asignar a '{{name}}', porque su tipo es {{type}}",
  },
  notConstant: {
    en: "initializer element is not a compile-time constant",
    es: "el valor inicial de una variable global o static debe ser una constante",
  },
  nestedFunction: {
    en: "function definition is not allowed here",
    es: "aquí no se puede definir una función. ¿Falta una '}' más arriba?",
  },
  wrongFunction: {
    en: "incompatible function pointer types passing {{given}} to parameter of type {{wanted}}",
    es: "se pasa una función de tipo {{given}} donde se espera {{wanted}}",
  },
  pointerAsInteger: {
    en: "incompatible pointer to integer conversion passing {{given}} to parameter of type {{wanted}}",
    es: "se pasa un puntero, {{given}}, donde se espera un entero, {{wanted}}",
  },
  integerAsPointer: {
    en: "incompatible integer to pointer conversion passing {{given}} to parameter of type {{wanted}}",
    es: "se pasa un entero, {{given}}, donde se espera un puntero, {{wanted}}",
  },
  wrongArgument: {
    en: "passing {{given}} to parameter of incompatible type {{wanted}}",
    es: "se pasa un valor de tipo {{given}} donde se espera {{wanted}}",
  },
  noMatchingCall: {
    en: "no matching function for call to '{{name}}'",
    es: "los argumentos de esta llamada no son los que admite '{{name}}'",
  },
  noMatchingMethod: {
    en: "no matching member function for call to '{{name}}'",
    es: "los argumentos de esta llamada no son los que admite el método '{{name}}'",
  },
  jumpToCase: {
    en: "cannot jump from switch statement to this case label",
    es: "el switch no puede saltar a este case",
  },
  unexpectedCharacter: {
    en: "unexpected character {{character}}",
    es: "no se esperaba el carácter {{character}}",
  },
  characterInName: {
    en: "character {{character}} not allowed in an identifier",
    es: "un nombre no puede llevar el carácter {{character}}",
  },
  wrongEnum: {
    en: "implicit conversion from enumeration type {{given}} to different enumeration type {{wanted}}",
    es: "se usa un valor de {{given}} donde se espera uno de {{wanted}}",
  },
  noTypeInCpp: {
    en: "a type specifier is required for all declarations",
    es: "falta el tipo, como int o void, o esto es una sentencia fuera de una función",
  },
  dotOnType: {
    en: "cannot use dot operator on a type",
    es: "no se puede usar '.' tras un tipo",
  },
  expectedDeclaration: {
    en: "expected unqualified-id",
    es: "se esperaba un nombre",
  },
  unexpectedSemicolon: {
    en: "unexpected ';' before '{{token}}'",
    es: "sobra un ';' antes de '{{token}}'",
  },
  otherKind: {
    en: "redefinition of '{{name}}' as different kind of symbol",
    es: "'{{name}}' ya estaba definido como otra cosa",
  },
  wrongLvalue: {
    en: "cannot initialize a variable of type {{wanted}} with an lvalue of type {{given}}",
    es: "una variable de tipo {{wanted}} no puede empezar con un valor de tipo {{given}}",
  },
  wrongRvalue: {
    en: "cannot initialize a variable of type {{wanted}} with an rvalue of type {{given}}",
    es: "una variable de tipo {{wanted}} no puede empezar con un valor de tipo {{given}}",
  },
  wrongAssignment: {
    en: "assigning to {{wanted}} from incompatible type {{given}}",
    es: "se asigna un valor de tipo {{given}} donde se espera {{wanted}}",
  },
  noConversion: {
    en: "no viable conversion from {{given}} to {{wanted}}",
    es: "no se puede convertir de {{given}} a {{wanted}}",
  },
  pointerAndInteger: {
    en: "comparison between pointer and integer ({{left}} and {{right}})",
    es: "se compara un puntero con un entero ({{left}} y {{right}})",
  },
  wrongOperands: {
    en: "invalid operands to binary expression ({{left}} and {{right}})",
    es: "este operador no admite los tipos {{left}} y {{right}}",
  },
  methodNotCalled: {
    en: "reference to non-static member function must be called",
    es: "se nombra un método sin llamarlo",
  },
  methodNotCalledSuggested: {
    en: "reference to non-static member function must be called; did you mean to call it with no arguments?",
    es: "se nombra un método sin llamarlo. ¿Faltan los paréntesis?",
  },
  chainedComparison: {
    en: "chained comparison {{form}} does not behave the same as a mathematical expression",
    es: "la comparación encadenada {{form}} no funciona como en matemáticas",
  },
  wrongSwitch: {
    en: "switch condition type {{type}} requires explicit conversion to 'bool'",
    es: "un switch no admite el tipo {{type}}",
  },
  notConvertible: {
    en: "value of type {{given}} is not implicitly convertible to {{wanted}}",
    es: "un valor de tipo {{given}} no se convierte en {{wanted}}",
  },
  enumIncrement: {
    en: "cannot increment expression of enum type {{type}}",
    es: "no se puede incrementar un valor del enum {{type}}",
  },
  sizedByVariable: {
    en: "variable-sized object may not be initialized",
    es: "un array cuyo tamaño es una variable no puede tener valores iniciales",
  },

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
  assignedInCondition: {
    en: "using the result of an assignment as a condition without parentheses",
    es: "se usa como condición el resultado de una asignación",
  },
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
  uninitialisedSometimes: {
    en: "variable '{{name}}' is used uninitialized whenever '{{keyword}}' condition is false",
    es: "la variable '{{name}}' se usa sin tener un valor cuando la condición del '{{keyword}}' es falsa",
  },
  wrongFormat: {
    en: "format specifies type {{wanted}} but the argument has type {{given}}",
    es: "el formato espera el tipo {{wanted}}, pero el argumento es de tipo {{given}}",
  },
  tooFewForFormat: {
    en: "more '%' conversions than data arguments",
    es: "el formato tiene más conversiones '%' que argumentos",
  },
  emptyBody: {
    en: "{{keyword}} statement has empty body",
    es: "la sentencia {{keyword}} tiene el cuerpo vacío. ¿Sobra un ';'?",
  },
  unusedComparison: {
    en: "equality comparison result unused",
    es: "el resultado de la comparación no se usa. ¿Querías escribir '='?",
  },
  pastTheEnd: {
    en: "array index {{index}} is past the end of the array (that has type {{type}})",
    es: "el índice {{index}} queda fuera del array, que es de tipo {{type}}",
  },
  changedValue: {
    en: "implicit conversion from {{given}} to {{wanted}} changes value from {{before}} to {{after}}",
    es: "al convertir de {{given}} a {{wanted}}, el valor pasa de {{before}} a {{after}}",
  },
} as const satisfies Templates;
