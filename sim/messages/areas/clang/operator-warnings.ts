// clang's warnings about arithmetic, comparisons and conditions.
import type { Templates } from "../../template.js";

export const operatorWarnings = {
  assignedInCondition: {
    en: "using the result of an assignment as a condition without parentheses",
    es: "se usa como condición el resultado de una asignación",
  },
  unusedComparison: {
    en: "equality comparison result unused",
    es: "el resultado de la comparación no se usa. ¿Querías escribir '='?",
  },
  changedValue: {
    en: "implicit conversion from {{given}} to {{wanted}} changes value from {{before}} to {{after}}",
    es: "al convertir de {{given}} a {{wanted}}, el valor pasa de {{before}} a {{after}}",
  },
  unusedResult: { en: "expression result unused", es: "el resultado de esta expresión no se usa" },
  unusedLeftOfComma: {
    en: "left operand of comma operator has no effect",
    es: "lo que hay a la izquierda de la coma no tiene ningún efecto",
  },
  unusedInequality: {
    en: "inequality comparison result unused",
    es: "el resultado de la comparación '!=' no se usa",
  },
  unusedRelation: {
    en: "relational comparison result unused",
    es: "el resultado de la comparación no se usa",
  },
  unusedCall: {
    en: "ignoring return value of function declared with {{keyword}} attribute",
    es: "no se usa el resultado de esta función, que es para lo que sirve",
  },
  divisionByZero: {
    en: "division by zero is undefined",
    es: "se divide entre cero, y el resultado no está definido",
  },
  remainderByZero: {
    en: "remainder by zero is undefined",
    es: "se calcula el resto de dividir entre cero, que no está definido",
  },
  overflow: {
    en: "overflow in expression; result is {{value}} with type {{type}}",
    es: "el resultado no cabe en el tipo {{type}}, y se queda en {{value}}",
  },
  outOfRange: {
    en: "implicit conversion of out of range value from {{given}} to {{wanted}} is undefined",
    es: "este valor de tipo {{given}} no cabe en {{wanted}}",
  },
  truncatedBitField: {
    en: "implicit truncation from {{given}} to bit-field changes value from {{before}} to {{after}}",
    es: "el valor no cabe en el campo de bits, y pasa de {{before}} a {{after}}",
  },
  caseOverflow: {
    en: "overflow converting case value to switch condition type ({{before}} to {{after}})",
    es: "el valor de este case no cabe en el tipo del switch, y pasa de {{before}} a {{after}}",
  },
  wideShift: {
    en: "shift count >= width of type",
    es: "se desplazan tantos bits como tiene el tipo, o más",
  },
  negativeShift: { en: "shift count is negative", es: "se desplaza un número negativo de bits" },
  shiftOfNegative: {
    en: "shifting a negative signed value is undefined",
    es: "el resultado de desplazar un valor negativo no está definido",
  },
  shiftOverflow: {
    en: "signed shift result ({{value}}) requires {{needed}} bits to represent, but {{type}} only has {{size}} bits",
    es: "el resultado del desplazamiento, {{value}}, necesita {{needed}} bits, y {{type}} solo tiene {{size}}",
  },
  xorAsPower: {
    en: "result of '{{code}}' is {{value}}; did you mean '{{other}}' ({{power}})?",
    es: "'^' no es la potencia, y '{{code}}' vale {{value}}. ¿Querías escribir '{{other}}', que vale {{power}}?",
  },
  xorAsTen: {
    en: "result of '{{code}}' is {{value}}; did you mean '{{other}}'?",
    es: "'^' no es la potencia, y '{{code}}' vale {{value}}. ¿Querías escribir '{{other}}'?",
  },
  reversedCompound: {
    en: "use of unary operator that may be intended as compound assignment ({{token}})",
    es: "esto es un '=' seguido de un signo. ¿Querías escribir '{{token}}'?",
  },
  selfAssignment: {
    en: "explicitly assigning value of variable of type {{type}} to itself",
    es: "se asigna una variable a sí misma",
  },
  selfAssignedField: { en: "assigning field to itself", es: "se asigna un miembro a sí mismo" },
  operatorPrecedence: {
    en: "operator '{{token}}' has lower precedence than '{{other}}'; '{{other}}' will be evaluated first",
    es: "'{{other}}' se evalúa antes que '{{token}}'",
  },
  precedence: {
    en: "{{token}} has lower precedence than {{other}}; {{other}} will be evaluated first",
    es: "'{{other}}' se evalúa antes que '{{token}}'",
  },
  mixedOperators: {
    en: "'{{token}}' within '{{other}}'",
    es: "se mezclan '{{token}}' y '{{other}}' sin paréntesis, y '{{token}}' se evalúa antes",
  },
  constantOperand: {
    en: "use of logical '{{token}}' with constant operand",
    es: "un lado de '{{token}}' es una constante, y no una condición",
  },
  bitwiseOnBooleans: {
    en: "use of bitwise '{{token}}' with boolean operands",
    es: "se usa '{{token}}', que opera con bits, entre dos condiciones",
  },
  notOnLeftOfComparison: {
    en: "logical not is only applied to the left hand side of this comparison",
    es: "el '!' solo niega el lado izquierdo de esta comparación",
  },
  notOnLeftOfBitwise: {
    en: "logical not is only applied to the left hand side of this bitwise operator",
    es: "el '!' solo niega el lado izquierdo de esta operación de bits",
  },
  invertedBoolean: {
    en: "bitwise negation of a boolean expression always evaluates to 'true'; did you mean logical negation?",
    es: "'~' sobre un valor booleano siempre da 'true'. ¿Querías escribir '!'?",
  },
  invertedCondition: {
    en: "bitwise negation of a boolean expression; did you mean logical negation?",
    es: "se usa '~' sobre un valor booleano. ¿Querías escribir '!'?",
  },
  extraParentheses: {
    en: "equality comparison with extraneous parentheses",
    es: "esta comparación lleva un par de paréntesis de más",
  },
  constantAndBoolean: {
    en: "result of comparison of constant {{value}} with boolean expression is always {{result}}",
    es: "comparar un valor booleano con {{value}} siempre da {{result}}",
  },
  constantOutOfRange: {
    en: "result of comparison of constant {{value}} with expression of type {{type}} is always {{result}}",
    es: "comparar un valor de tipo {{type}} con {{value}} siempre da {{result}}",
  },
  selfComparison: {
    en: "self-comparison always evaluates to {{result}}",
    es: "se compara algo consigo mismo, lo que siempre da {{result}}",
  },
  arrayComparison: {
    en: "array comparison always evaluates to {{result}}",
    es: "se comparan las direcciones de dos arrays, y no su contenido, lo que siempre da {{result}}",
  },
  twoArrays: {
    en: "comparison between two arrays compare their addresses and will be deprecated in c++20; to compare array addresses, use unary '+' to decay operands to pointers",
    es: "se comparan las direcciones de dos arrays, y no su contenido",
  },
  bitwiseComparison: {
    en: "bitwise comparison always evaluates to {{result}}",
    es: "esta comparación de bits siempre da {{result}}",
  },
  bitwiseOr: {
    en: "bitwise or with non-zero value always evaluates to true",
    es: "un '|' con un valor distinto de cero siempre da verdadero",
  },
  disjointComparisons: {
    en: "non-overlapping comparisons always evaluate to {{result}}",
    es: "estas comparaciones no pueden cumplirse a la vez, así que siempre dan {{result}}",
  },
  overlappingComparisons: {
    en: "overlapping comparisons always evaluate to {{result}}",
    es: "juntas, estas comparaciones siempre dan {{result}}",
  },
  constantAsCondition: {
    en: "converting the {{ignored}} to a boolean always evaluates to {{result}}",
    es: "como condición, esto siempre da {{result}}",
  },
  enumAsCondition: {
    en: "converting the enum constant to a boolean",
    es: "se usa como condición una constante de un enum",
  },
  shiftAsCondition: {
    en: "converting the result of '<<' to a boolean; did you mean '{{code}}'?",
    es: "se usa como condición el resultado de '<<'. ¿Querías escribir '<', o '{{code}}'?",
  },
  functionAsCondition: {
    en: "address of function '{{name}}' will always evaluate to 'true'",
    es: "la función '{{name}}' no se llama: se usa su dirección, que siempre cuenta como verdadera",
  },
  arrayAsCondition: {
    en: "address of array '{{name}}' will always evaluate to 'true'",
    es: "se usa la dirección del array '{{name}}', que siempre cuenta como verdadera",
  },
  addressAsCondition: {
    en: "address of '{{name}}' will always evaluate to 'true'",
    es: "se usa la dirección de '{{name}}', que siempre cuenta como verdadera",
  },
  functionEqualsNull: {
    en: "comparison of function '{{name}}' equal to a null pointer is always false",
    es: "la función '{{name}}' no se llama: se compara su dirección, que nunca es 0",
  },
  functionIsNotNull: {
    en: "comparison of function '{{name}}' not equal to a null pointer is always true",
    es: "la función '{{name}}' no se llama: se compara su dirección, que nunca es 0",
  },
  arrayEqualsNull: {
    en: "comparison of array '{{name}}' equal to a null pointer is always false",
    es: "se compara la dirección del array '{{name}}', que nunca es 0",
  },
  arrayIsNotNull: {
    en: "comparison of array '{{name}}' not equal to a null pointer is always true",
    es: "se compara la dirección del array '{{name}}', que nunca es 0",
  },
  differentEnums: {
    en: "comparison of different enumeration types ({{left}} and {{right}})",
    es: "se comparan valores de dos enum distintos ({{left}} y {{right}})",
  },
  changedTwice: {
    en: "multiple unsequenced modifications to '{{name}}'",
    es: "'{{name}}' cambia dos veces en la misma expresión, y el orden no está definido",
  },
  changedAndRead: {
    en: "unsequenced modification and access to '{{name}}'",
    es: "'{{name}}' cambia y se lee en la misma expresión, y el orden no está definido",
  },
  integerAbs: {
    en: "using integer absolute value function '{{name}}' when argument is of floating point type",
    es: "'{{name}}' es para enteros, y pierde los decimales de este valor. Usa fabs()",
  },
  unsignedAbs: {
    en: "taking the absolute value of unsigned type {{type}} has no effect",
    es: "el valor absoluto no cambia nada, porque un {{type}} nunca es negativo",
  },
  nullAsNumber: {
    en: "implicit conversion of NULL constant to {{type}}",
    es: "se usa NULL, que es un puntero, como un valor de tipo {{type}}",
  },
  nullCompared: {
    en: "comparison between NULL and non-pointer ({{left}} and {{right}})",
    es: "se compara NULL con algo que no es un puntero ({{left}} y {{right}})",
  },
  pointerToSmallInteger: {
    en: "cast to smaller integer type {{wanted}} from {{given}}",
    es: "un puntero, {{given}}, no cabe en el tipo {{wanted}}",
  },
  smallIntegerToPointer: {
    en: "cast to {{wanted}} from smaller integer type {{given}}",
    es: "se convierte un entero pequeño, {{given}}, en un puntero, {{wanted}}",
  },
} as const satisfies Templates;
