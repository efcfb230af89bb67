// What clang says of the types in calls, assignments and operations.
import type { Templates } from "../../template.js";

export const expressions = {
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
  overMostArgument: {
    en: "too many arguments to function call, expected at most single argument '{{name}}', have {{given}} arguments",
    es: "sobran argumentos en la llamada: se esperaba como máximo '{{name}}' y hay {{given}}",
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
  notAssignable: {
    en: "expression is not assignable",
    es: "no se puede asignar un valor a esta expresión",
  },
  constant: {
    en: "cannot assign to variable '{{name}}' with const-qualified type {{type}}",
    es: "no se puede asignar a '{{name}}', porque su tipo es {{type}}",
  },
  wrongArgument: {
    en: "passing {{given}} to parameter of incompatible type {{wanted}}",
    es: "se pasa un valor de tipo {{given}} donde se espera {{wanted}}",
  },
  wrongEnum: {
    en: "implicit conversion from enumeration type {{given}} to different enumeration type {{wanted}}",
    es: "se usa un valor de {{given}} donde se espera uno de {{wanted}}",
  },
  wrongAssignment: {
    en: "assigning to {{wanted}} from incompatible type {{given}}",
    es: "se asigna un valor de tipo {{given}} donde se espera {{wanted}}",
  },
  pointerAndInteger: {
    en: "comparison between pointer and integer ({{left}} and {{right}})",
    es: "se compara un puntero con un entero ({{left}} y {{right}})",
  },
  wrongOperands: {
    en: "invalid operands to binary expression ({{left}} and {{right}})",
    es: "este operador no admite los tipos {{left}} y {{right}}",
  },
  chainedComparison: {
    en: "chained comparison {{form}} does not behave the same as a mathematical expression",
    es: "la comparación encadenada {{form}} no funciona como en matemáticas",
  },
  wrongFunction: {
    en: "incompatible function pointer types {{conversion}}",
    es: "las funciones son de tipos distintos: {{conversion}}",
  },
  pointerAsInteger: {
    en: "incompatible pointer to integer conversion {{conversion}}",
    es: "un puntero no sirve como entero: {{conversion}}",
  },
  integerAsPointer: {
    en: "incompatible integer to pointer conversion {{conversion}}",
    es: "un entero no sirve como puntero: {{conversion}}",
  },
  wrongPointer: {
    en: "incompatible pointer types {{conversion}}",
    es: "los punteros son de tipos distintos: {{conversion}}",
  },
  lostQualifier: {
    en: "{{conversion}} discards qualifiers",
    es: "se pierde un const o un volatile: {{conversion}}",
  },
  otherSign: {
    en: "{{conversion}} converts between pointers to integer types with different sign",
    es: "un puntero apunta a enteros con signo, y el otro a enteros sin signo: {{conversion}}",
  },
  otherCharSign: {
    en: "{{conversion}} converts between pointers to integer types where one is of the unique plain 'char' type and the other is not",
    es: "un puntero apunta a 'char', y el otro a bytes de otro tipo: {{conversion}}",
  },
  wrongInitialValue: {
    en: "initializing {{wanted}} with an expression of incompatible type {{given}}",
    es: "una variable de tipo {{wanted}} no puede empezar con un valor de tipo {{given}}",
  },
  wrongResult: {
    en: "returning {{given}} from a function with incompatible result type {{wanted}}",
    es: "se devuelve un valor de tipo {{given}} donde se espera {{wanted}}",
  },
  resultInVoid: {
    en: "void function '{{name}}' should not return a value",
    es: "la función '{{name}}' es void, así que no debe devolver un valor",
  },
  noResult: {
    en: "non-void function '{{name}}' should return a value",
    es: "la función '{{name}}' no es void, así que su return necesita un valor",
  },
  underLeastArgument: {
    en: "too few arguments to function call, at least argument '{{name}}' must be specified",
    es: "falta en la llamada al menos el argumento '{{name}}'",
  },
  voidArgument: {
    en: "argument type {{type}} is incomplete",
    es: "no se puede pasar como argumento un valor de tipo {{type}}",
  },
  notCallable: {
    en: "called object type {{type}} is not a function or function pointer",
    es: "se llama a algo de tipo {{type}}, que no es una función",
  },
  arrowOnStruct: {
    en: "member reference type {{type}} is not a pointer; did you mean to use '.'?",
    es: "{{type}} no es un puntero. ¿Querías escribir '.' en vez de '->'?",
  },
  arrowOnOther: {
    en: "member reference type {{type}} is not a pointer",
    es: "'->' necesita un puntero, y {{type}} no lo es",
  },
  dotOnPointer: {
    en: "member reference type {{type}} is a pointer; did you mean to use '->'?",
    es: "{{type}} es un puntero. ¿Querías escribir '->' en vez de '.'?",
  },
  noMembers: {
    en: "member reference base type {{type}} is not a structure or union",
    es: "{{type}} no es un struct, así que no tiene miembros",
  },
  memberOfFunction: {
    en: "base of member reference is a function; perhaps you meant to call it with no arguments?",
    es: "lo que hay antes del '.' es una función. ¿Faltan los paréntesis de la llamada?",
  },
  notAnArray: {
    en: "subscripted value is not an array, pointer, or vector",
    es: "se usan corchetes con algo que no es un array ni un puntero",
  },
  fractionalIndex: {
    en: "array subscript is not an integer",
    es: "el índice de un array debe ser un entero",
  },
  indexOfFunction: {
    en: "subscript of pointer to function type {{type}}",
    es: "se usan corchetes con una función, de tipo {{type}}. Una llamada lleva paréntesis",
  },
  functionArithmetic: {
    en: "arithmetic on a pointer to the function type {{type}}",
    es: "se calcula con una función, de tipo {{type}}, y no con su resultado",
  },
  notAPointer: {
    en: "indirection requires pointer operand ({{type}} invalid)",
    es: "un '*' delante de un valor necesita un puntero, y {{type}} no lo es",
  },
  noAddress: {
    en: "cannot take the address of an rvalue of type {{type}}",
    es: "'&' necesita una variable, y esto es solo un valor de tipo {{type}}",
  },
  arrayAssigned: {
    en: "array type {{type}} is not assignable",
    es: "no se puede asignar con '=' a un array, como este {{type}}",
  },
  functionAssigned: {
    en: "non-object type {{type}} is not assignable",
    es: "no se puede asignar un valor a una función, como esta de tipo {{type}}",
  },
  readOnly: {
    en: "read-only variable is not assignable",
    es: "no se puede asignar a algo que es const",
  },
  constantMember: {
    en: "cannot assign to non-static data member '{{name}}' with const-qualified type {{type}}",
    es: "no se puede asignar al miembro '{{name}}', porque su tipo es {{type}}",
  },
  castAssigned: {
    en: "assignment to cast is illegal, lvalue casts are not supported",
    es: "no se puede asignar al resultado de una conversión",
  },
  needsInteger: {
    en: "statement requires expression of integer type ({{type}} invalid)",
    es: "aquí hace falta un entero, y no un valor de tipo {{type}}",
  },
  needsScalar: {
    en: "statement requires expression of scalar type ({{type}} invalid)",
    es: "una condición debe ser un número o un puntero, y no un valor de tipo {{type}}",
  },
  needsNumber: {
    en: "operand of type {{type}} where arithmetic or pointer type is required",
    es: "aquí hace falta un número o un puntero, y no un valor de tipo {{type}}",
  },
  usedAsNumber: {
    en: "used type {{type}} where arithmetic or pointer type is required",
    es: "aquí hace falta el tipo de un número o de un puntero, y no {{type}}",
  },
  wrongOperand: {
    en: "invalid argument type {{type}} to unary expression",
    es: "este operador no admite el tipo {{type}}",
  },
  noIncrement: {
    en: "cannot increment value of type {{type}}",
    es: "no se puede incrementar un valor de tipo {{type}}",
  },
  noDecrement: {
    en: "cannot decrement value of type {{type}}",
    es: "no se puede decrementar un valor de tipo {{type}}",
  },
  wrongBranches: {
    en: "incompatible operand types ({{left}} and {{right}})",
    es: "los dos resultados de '?' son de tipos incompatibles, {{left}} y {{right}}",
  },
  pointerCast: {
    en: "pointer cannot be cast to type {{type}}",
    es: "un puntero no se puede convertir a {{type}}",
  },
  castToPointer: {
    en: "operand of type {{type}} cannot be cast to a pointer type",
    es: "un valor de tipo {{type}} no se puede convertir en un puntero",
  },
  orderedPointer: {
    en: "ordered comparison between pointer and integer ({{left}} and {{right}})",
    es: "se mira si un puntero es mayor o menor que un entero ({{left}} y {{right}})",
  },
  orderedPointerAndZero: {
    en: "ordered comparison between pointer and zero ({{left}} and {{right}})",
    es: "se mira si un puntero es mayor o menor que cero ({{left}} y {{right}})",
  },
  orderedPointerExtension: {
    en: "ordered comparison between pointer and zero ({{left}} and {{right}}) is an extension",
    es: "se mira si un puntero es mayor o menor que cero ({{left}} y {{right}})",
  },
  distinctPointers: {
    en: "comparison of distinct pointer types ({{left}} and {{right}})",
    es: "se comparan punteros de tipos distintos ({{left}} y {{right}})",
  },
  noMember: {
    en: "no member named '{{name}}' in {{type}}",
    es: "no hay ningún miembro '{{name}}' en {{type}}",
  },
} as const satisfies Templates;
