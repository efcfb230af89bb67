// What clang says of punctuation, statements and literals.
import type { Templates } from "../../template.js";

export const syntax = {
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
  extraBrace: { en: "extraneous closing brace ('}')", es: "sobra una llave de cierre ('}')" },
  nestedFunction: {
    en: "function definition is not allowed here",
    es: "aquí no se puede definir una función. ¿Falta una '}' más arriba?",
  },
  unexpectedCharacter: {
    en: "unexpected character {{character}}",
    es: "no se esperaba el carácter {{character}}",
  },
  characterInName: {
    en: "character {{character}} not allowed in an identifier",
    es: "un nombre no puede llevar el carácter {{character}}",
  },
  unexpectedSemicolon: {
    en: "unexpected ';' before '{{token}}'",
    es: "sobra un ';' antes de '{{token}}'",
  },
  jumpToCase: {
    en: "cannot jump from switch statement to this case label",
    es: "el switch no puede saltar a este case",
  },
  expectedDeclaration: { en: "expected unqualified-id", es: "se esperaba un nombre" },
  expectedStatement: { en: "expected statement", es: "se esperaba una sentencia" },
  expectedIdentifier: { en: "expected identifier", es: "se esperaba un nombre" },
  expectedType: { en: "expected a type", es: "se esperaba un tipo" },
  expectedParameter: {
    en: "expected parameter declarator",
    es: "se esperaba un parámetro con su tipo, o esto es una llamada fuera de una función",
  },
  expectedMember: {
    en: "expected member name or ';' after declaration specifiers",
    es: "después del tipo se esperaba el nombre de un miembro, o un ';'",
  },
  expectedWhile: {
    en: "expected 'while' in do/while loop",
    es: "a este bucle 'do' le falta su 'while'",
  },
  expectedEnumerator: {
    en: "expected '= constant-expression' or end of enumerator definition",
    es: "en un enum, tras un nombre va una coma, un '=' con su valor o la '}' final",
  },
  expectedField: {
    en: "expected a field designator, such as '.field = 4'",
    es: "se esperaba el nombre de un miembro, como en '.campo = 4'",
  },
  expectedEquals: {
    en: "expected '=' or another designator",
    es: "falta el '=' tras el nombre del miembro",
  },
  expectedGlobal: { en: "expected external declaration", es: "se esperaba una declaración" },
  expectedEither: {
    en: "expected '{{token}}' or '{{other}}'",
    es: "se esperaba '{{token}}' o '{{other}}'",
  },
  expectedBefore: {
    en: "expected '{{token}}' before '{{other}}'",
    es: "se esperaba '{{token}}' antes de '{{other}}'",
  },
  enumeratorComma: {
    en: "missing ',' between enumerators",
    es: "falta una coma entre dos nombres del enum",
  },
  initialiserComma: {
    en: "missing ',' between base or member initializers",
    es: "falta una coma entre los valores iniciales de dos miembros",
  },
  extraAfterCondition: {
    en: "extraneous ')' after condition, expected a statement",
    es: "sobra un ')' después de la condición",
  },
  extraBeforeSemicolon: {
    en: "extraneous '{{token}}' before ';'",
    es: "sobra un '{{token}}' antes del ';'",
  },
  typeAsValue: {
    en: "unexpected type name '{{name}}': expected expression",
    es: "'{{name}}' es un tipo, y aquí se esperaba un valor",
  },
  typeInParentheses: {
    en: "expected parentheses around type name in {{keyword}} expression",
    es: "en {{keyword}}, un tipo va entre paréntesis",
  },
  notAfterDeclarator: {
    en: "invalid '{{token}}' at end of declaration; did you mean '='?",
    es: "una declaración no admite '{{token}}'. ¿Querías escribir '='?",
  },
  bracketsBeforeName: {
    en: "brackets are not allowed here; to declare an array, place the brackets after the {{noun}}",
    es: "los corchetes de un array van después de su nombre, y no después del tipo",
  },
  strayBreak: {
    en: "'break' statement not in loop or switch statement",
    es: "este 'break' no está dentro de un bucle ni de un switch",
  },
  strayContinue: {
    en: "'continue' statement not in loop statement",
    es: "este 'continue' no está dentro de un bucle",
  },
  strayCase: {
    en: "'{{keyword}}' statement not in switch statement",
    es: "este '{{keyword}}' no está dentro de un switch",
  },
  strayWhile: {
    en: "while loop outside of a function",
    es: "este bucle while está fuera de toda función",
  },
  caseTwice: {
    en: "duplicate case value '{{name}}'",
    es: "el switch ya tiene un case para '{{name}}'",
  },
  sameCases: {
    en: "duplicate case value: '{{name}}' and '{{other}}' both equal '{{code}}'",
    es: "el switch tiene dos case con el mismo valor: '{{name}}' y '{{other}}' valen '{{code}}'",
  },
  defaultTwice: {
    en: "multiple default labels in one switch",
    es: "un switch solo puede tener un default",
  },
  noCaseKeyword: {
    en: "expected 'case' keyword before expression",
    es: "falta la palabra 'case' delante de este valor",
  },
  noLabel: {
    en: "use of undeclared label '{{name}}'",
    es: "no hay ninguna etiqueta '{{name}}' en esta función",
  },
  labelTwice: {
    en: "redefinition of label '{{name}}'",
    es: "la etiqueta '{{name}}' ya existe en esta función",
  },
  jumpToLabel: {
    en: "cannot jump from this goto statement to its label",
    es: "este goto no puede saltar a su etiqueta, porque se saltaría una declaración",
  },
  integerSuffix: {
    en: "invalid suffix '{{name}}' on integer constant",
    es: "un número entero no puede terminar en '{{name}}'",
  },
  floatSuffix: {
    en: "invalid suffix '{{name}}' on floating constant",
    es: "un número con decimales no puede terminar en '{{name}}'",
  },
  unknownSuffix: {
    en: "no matching literal operator for call to 'operator\"\"{{name}}' with {{ignored}}",
    es: "un valor no puede terminar en '{{name}}'",
  },
  octalDigit: {
    en: "invalid digit '{{token}}' in octal constant",
    es: "un número que empieza por 0 es octal, y no puede llevar la cifra '{{token}}'",
  },
  binaryDigit: {
    en: "invalid digit '{{token}}' in binary constant",
    es: "un número binario no puede llevar la cifra '{{token}}'",
  },
  decimalDigit: {
    en: "invalid digit '{{token}}' in decimal constant",
    es: "un número decimal no puede llevar '{{token}}'",
  },
  noExponent: {
    en: "exponent has no digits",
    es: "a este número le faltan las cifras del exponente, tras la 'e'",
  },
  hugeInteger: {
    en: "integer literal is too large to be represented in any integer type",
    es: "este número no cabe en ningún tipo entero",
  },
  openText: {
    en: "missing terminating '\"' character",
    es: "a un texto le faltan las comillas de cierre",
  },
  openCharacter: {
    en: "missing terminating ' character",
    es: "falta la comilla simple de cierre",
  },
  emptyCharacter: {
    en: "empty character constant",
    es: "entre comillas simples debe ir un carácter",
  },
  wideCharacter: {
    en: "character too large for enclosing character literal type",
    es: "este carácter no cabe en un char: las letras con tilde y la ñ ocupan dos bytes",
  },
  noHexDigits: {
    en: "\\{{token}} used with no following hex digits",
    es: "tras \\{{token}} deben ir cifras hexadecimales. Para una barra, escribe \\\\",
  },
  openComment: { en: "unterminated /* comment", es: "a un comentario /* le falta su */" },
  expectedAfter: {
    en: "expected '{{token}}' after {{what}}",
    es: "se esperaba '{{token}}' después de {{what}}",
  },
  expectedToken: { en: "expected '{{token}}'", es: "se esperaba '{{token}}'" },
} as const satisfies Templates;
