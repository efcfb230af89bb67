// What clang says only of C++, and so of sketches.
import type { Templates } from "../../template.js";

export const cpp = {
  noMatchingCall: {
    en: "no matching function for call to '{{name}}'",
    es: "los argumentos de esta llamada no son los que admite '{{name}}'",
  },
  noMatchingMethod: {
    en: "no matching member function for call to '{{name}}'",
    es: "los argumentos de esta llamada no son los que admite el método '{{name}}'",
  },
  noTypeInCpp: {
    en: "a type specifier is required for all declarations",
    es: "falta el tipo, como int o void, o esto es una sentencia fuera de una función",
  },
  dotOnType: { en: "cannot use dot operator on a type", es: "no se puede usar '.' tras un tipo" },
  wrongLvalue: {
    en: "cannot initialize a variable of type {{wanted}} with an lvalue of type {{given}}",
    es: "una variable de tipo {{wanted}} no puede empezar con un valor de tipo {{given}}",
  },
  wrongRvalue: {
    en: "cannot initialize a variable of type {{wanted}} with an rvalue of type {{given}}",
    es: "una variable de tipo {{wanted}} no puede empezar con un valor de tipo {{given}}",
  },
  methodNotCalled: {
    en: "reference to non-static member function must be called",
    es: "se nombra un método sin llamarlo",
  },
  methodNotCalledSuggested: {
    en: "reference to non-static member function must be called; did you mean to call it with no arguments?",
    es: "se nombra un método sin llamarlo. ¿Faltan los paréntesis?",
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
  privateMember: {
    en: "'{{name}}' is a {{keyword}} member of {{type}}",
    es: "'{{name}}' es un miembro {{keyword}} de {{type}}, y no se puede usar desde fuera",
  },
  privateConstructor: {
    en: "calling a {{keyword}} constructor of class {{type}}",
    es: "el constructor de {{type}} es {{keyword}}, y no se puede usar desde fuera",
  },
  noMatchingConstructor: {
    en: "no matching constructor for initialization of {{type}}",
    es: "ningún constructor de {{type}} admite estos argumentos",
  },
  deletedConstructor: {
    en: "call to implicitly-deleted default constructor of {{type}}",
    es: "no se puede crear un {{type}} sin argumentos, porque uno de sus miembros los necesita",
  },
  ambiguousConstructor: {
    en: "call to constructor of {{type}} is ambiguous",
    es: "estos argumentos sirven para más de un constructor de {{type}}",
  },
  constructorResult: {
    en: "constructor cannot have a return type",
    es: "un constructor no lleva un tipo delante, ni siquiera void",
  },
  uninitialisedConstant: {
    en: "constructor for {{type}} must explicitly initialize the {{noun}} member '{{name}}'",
    es: "el constructor de {{type}} debe dar su valor inicial al miembro '{{name}}'",
  },
  uninitialisedObject: {
    en: "constructor for {{type}} must explicitly initialize the member '{{name}}' which does not have a default constructor",
    es: "el constructor de {{type}} debe pasar sus argumentos al constructor del miembro '{{name}}'",
  },
  uninitialisedBase: {
    en: "constructor for {{type}} must explicitly initialize the base class {{base}} which does not have a default constructor",
    es: "el constructor de {{type}} debe pasar sus argumentos al constructor de la clase base {{base}}",
  },
  noSuchInitialiser: {
    en: "member initializer '{{name}}' does not name a non-static data member or base class",
    es: "'{{name}}' no es un miembro de esta clase ni su clase base",
  },
  staticInitialised: {
    en: "non-const static data member must be initialized out of line",
    es: "un miembro static que no es const recibe su valor inicial fuera de la clase",
  },
  noObject: {
    en: "call to non-static member function without an object argument",
    es: "un método se llama sobre un objeto, y no sobre su clase",
  },
  memberInStatic: {
    en: "invalid use of member '{{name}}' in static member function",
    es: "un método static no tiene objeto, así que no puede usar el miembro '{{name}}'",
  },
  memberWithoutObject: {
    en: "invalid use of non-static data member '{{name}}'",
    es: "el miembro '{{name}}' solo se puede usar a través de un objeto",
  },
  strayThis: {
    en: "invalid use of 'this' outside of a non-static member function",
    es: "'this' solo existe dentro de un método que no sea static",
  },
  assignedInConstMethod: {
    en: "cannot assign to non-static data member within const member function '{{name}}'",
    es: "el método '{{name}}' es const, así que no puede cambiar los miembros",
  },
  unmarkedMethod: {
    en: "'this' argument to member function '{{name}}' has type {{type}}, but function is not marked {{keyword}}",
    es: "el método '{{name}}' no es {{keyword}}, así que no se puede llamar sobre un {{type}}",
  },
  undeclaredMethod: {
    en: "out-of-line definition of '{{name}}' does not match any declaration in {{type}}",
    es: "{{type}} no declara ningún '{{name}}' con estos parámetros",
  },
  otherMethodResult: {
    en: "return type of out-of-line definition of '{{name}}' differs from that in the declaration",
    es: "'{{name}}' se declaró con otro tipo de resultado",
  },
  extraQualification: {
    en: "extra qualification on member '{{name}}'",
    es: "dentro de su clase, '{{name}}' se escribe sin el nombre de la clase ni '::'",
  },
  memberRedeclared: {
    en: "class member cannot be redeclared",
    es: "este miembro ya está declarado en la clase",
  },
  abstractClass: {
    en: "variable type {{type}} is an abstract class",
    es: "no se puede crear un objeto de {{type}}, porque es una clase abstracta",
  },
  notAScope: {
    en: "'{{name}}' is not a class, namespace, or enumeration",
    es: "'{{name}}' no es una clase, un namespace ni un enum, así que no admite '::'",
  },
  noMemberInNamespace: {
    en: "no member named '{{name}}' in namespace '{{other}}'",
    es: "no hay ningún '{{name}}' en el namespace '{{other}}'",
  },
  noGlobal: {
    en: "no member named '{{name}}' in the global namespace",
    es: "no hay ningún '{{name}}' global",
  },
  expectedNamespace: {
    en: "expected namespace name",
    es: "se esperaba el nombre de un namespace",
  },
  impliedNamespace: {
    en: "using directive refers to implicitly-defined namespace '{{name}}'",
    es: "aquí no hay nada en el namespace '{{name}}'",
  },
  expectedClass: { en: "expected class name", es: "se esperaba el nombre de una clase" },
  noTemplate: { en: "no template named '{{name}}'", es: "no se conoce la plantilla '{{name}}'" },
  notAValue: {
    en: "'{{name}}' does not refer to a value",
    es: "'{{name}}' es un tipo, y aquí se esperaba un valor",
  },
  typeInExpression: {
    en: "expected '(' for function-style cast or type construction",
    es: "aquí hay un tipo donde se esperaba un valor",
  },
  definedInResult: {
    en: "'{{name}}' cannot be defined in the result type of a function",
    es: "no se puede definir '{{name}}' en el tipo de una función. ¿Falta un ';' tras su '}'?",
  },
  onlyResultDiffers: {
    en: "functions that differ only in their return type cannot be overloaded",
    es: "ya hay una función con este nombre y estos parámetros, que devuelve otro tipo",
  },
  ambiguousCall: {
    en: "call to '{{name}}' is ambiguous",
    es: "estos argumentos sirven para más de una función '{{name}}'",
  },
  ambiguousMethod: {
    en: "call to member function '{{name}}' is ambiguous",
    es: "estos argumentos sirven para más de un método '{{name}}'",
  },
  ambiguousName: {
    en: "reference to '{{name}}' is ambiguous",
    es: "'{{name}}' puede referirse a más de una cosa",
  },
  ambiguousOperator: {
    en: "use of overloaded operator '{{token}}' is ambiguous (with operand types {{left}} and {{right}})",
    es: "hay más de un operador '{{token}}' para los tipos {{left}} y {{right}}",
  },
  ambiguousConversion: {
    en: "conversion from {{given}} to {{wanted}} is ambiguous",
    es: "hay más de una forma de convertir de {{given}} a {{wanted}}",
  },
  overloadNotCalled: {
    en: "reference to overloaded function could not be resolved; did you mean to call it?",
    es: "se nombra una función sin llamarla. ¿Faltan los paréntesis y sus argumentos?",
  },
  overloadNotCalledBare: {
    en: "reference to overloaded function could not be resolved; did you mean to call it with no arguments?",
    es: "se nombra una función sin llamarla. ¿Faltan los paréntesis?",
  },
  missingDefault: {
    en: "missing default argument on parameter '{{name}}'",
    es: "el parámetro '{{name}}' necesita un valor por defecto, porque uno anterior lo tiene",
  },
  defaultTwiceGiven: {
    en: "redefinition of default argument",
    es: "el valor por defecto de un parámetro se escribe solo en la primera declaración",
  },
  constantWithoutValue: {
    en: "default initialization of an object of const type {{type}}",
    es: "una constante, de tipo {{type}}, necesita un valor inicial",
  },
  referenceWithoutValue: {
    en: "declaration of reference variable '{{name}}' requires an initializer",
    es: "la referencia '{{name}}' necesita una variable a la que referirse",
  },
  autoWithoutValue: {
    en: "declaration of variable '{{name}}' with deduced type 'auto' requires an initializer",
    es: "'{{name}}' es 'auto', así que necesita un valor inicial",
  },
  referenceToTemporary: {
    en: "non-const lvalue reference to type {{wanted}} cannot bind to a temporary of type {{given}}",
    es: "una referencia a {{wanted}} necesita una variable, y esto es solo un valor de tipo {{given}}",
  },
  referenceToOther: {
    en: "non-const lvalue reference to type {{wanted}} cannot bind to a value of unrelated type {{given}}",
    es: "una referencia a {{wanted}} no puede referirse a una variable de tipo {{given}}",
  },
  wrongResultValue: {
    en: "cannot initialize return object of type {{wanted}} with an {{noun}} of type {{given}}",
    es: "se devuelve un valor de tipo {{given}} donde se espera {{wanted}}",
  },
  wrongParameterValue: {
    en: "cannot initialize a parameter of type {{wanted}} with an {{noun}} of type {{given}}",
    es: "se pasa un valor de tipo {{given}} donde se espera {{wanted}}",
  },
  wrongElementValue: {
    en: "cannot initialize an array element of type {{wanted}} with an {{noun}} of type {{given}}",
    es: "un elemento de tipo {{wanted}} no puede empezar con un valor de tipo {{given}}",
  },
  wrongMemberValue: {
    en: "cannot initialize a member subobject of type {{wanted}} with an {{noun}} of type {{given}}",
    es: "un miembro de tipo {{wanted}} no puede empezar con un valor de tipo {{given}}",
  },
  noResultConversion: {
    en: "no viable conversion from returned value of type {{given}} to function return type {{wanted}}",
    es: "el valor que se devuelve, de tipo {{given}}, no se puede convertir a {{wanted}}",
  },
  noConversionOperator: {
    en: "cannot convert {{given}} to {{wanted}} without a conversion operator",
    es: "no se puede convertir de {{given}} a {{wanted}}",
  },
  castNotAllowed: {
    en: "{{noun}} cast from {{given}} to {{wanted}} is not allowed",
    es: "no se puede convertir de {{given}} a {{wanted}}",
  },
  noMatchingCast: {
    en: "no matching conversion for {{noun}} cast from {{given}} to {{wanted}}",
    es: "no se puede convertir de {{given}} a {{wanted}}",
  },
  pointerCastLoses: {
    en: "cast from pointer to smaller type {{type}} loses information",
    es: "un puntero no cabe en el tipo {{type}}",
  },
  notACondition: {
    en: "value of type {{type}} is not contextually convertible to 'bool'",
    es: "un valor de tipo {{type}} no sirve como condición",
  },
  noOperator: {
    en: "no viable overloaded '{{token}}'",
    es: "el operador '{{token}}' no admite estos tipos",
  },
  noSubscript: {
    en: "type {{type}} does not provide a subscript operator",
    es: "un valor de tipo {{type}} no admite corchetes",
  },
  noCallOperator: {
    en: "type {{type}} does not provide a call operator",
    es: "un valor de tipo {{type}} no se puede llamar como una función",
  },
  noRange: {
    en: "invalid range expression of type {{type}}; no viable '{{name}}' function available",
    es: "un for no puede recorrer un valor de tipo {{type}}",
  },
  rangeOfParameter: {
    en: "cannot build range expression with array function parameter '{{name}}' since parameter with array type {{given}} is treated as pointer type {{type}}",
    es: "un for no puede recorrer el parámetro '{{name}}', porque es un puntero, {{type}}, y no se conoce su tamaño",
  },
  variableCase: {
    en: "case value is not a constant expression",
    es: "el valor de un case debe ser una constante, y no una variable",
  },
  constantConversion: {
    en: "conversion from {{given}} to {{wanted}} is not allowed in a converted constant expression",
    es: "aquí debe ir una constante de tipo {{wanted}}, y no de tipo {{given}}",
  },
  notConstexpr: {
    en: "constexpr variable '{{name}}' must be initialized by a constant expression",
    es: "'{{name}}' es constexpr, así que su valor debe conocerse al compilar",
  },
  narrowedConstant: {
    en: "constant expression evaluates to {{value}} which cannot be narrowed to type {{type}}",
    es: "el valor {{value}} no cabe en el tipo {{type}}",
  },
  narrowedType: {
    en: "type {{given}} cannot be narrowed to {{wanted}} in initializer list",
    es: "entre llaves, un valor de tipo {{given}} no se convierte en {{wanted}}",
  },
  boolDecrement: {
    en: "cannot decrement expression of type bool",
    es: "no se puede decrementar un bool",
  },
  enumDecrement: {
    en: "cannot decrement expression of enum type {{type}}",
    es: "no se puede decrementar un valor del enum {{type}}",
  },
  objectForFormat: {
    en: "cannot pass {{noun}} object of type {{given}} to variadic function; expected type from format string was {{wanted}}",
    es: "el formato espera el tipo {{wanted}}, pero el argumento es un objeto de tipo {{given}}",
  },
  voidForFormat: {
    en: "cannot pass expression of type {{given}} to variadic function; expected type from format string was {{wanted}}",
    es: "el formato espera el tipo {{wanted}}, pero el argumento es de tipo {{given}}",
  },
  notDeletable: {
    en: "cannot delete expression of type {{type}}",
    es: "delete necesita un puntero, y {{type}} no lo es",
  },
  noExceptions: {
    en: "cannot use '{{keyword}}' with exceptions disabled",
    es: "no se puede usar '{{keyword}}', porque el firmware no tiene excepciones",
  },
  notCaptured: {
    en: "variable '{{name}}' cannot be implicitly captured in a lambda with no capture-default specified",
    es: "la lambda usa la variable '{{name}}', pero no la captura entre sus corchetes",
  },
  noConversion: {
    en: "no viable conversion from {{given}} to {{wanted}}",
    es: "no se puede convertir de {{given}} a {{wanted}}",
  },
} as const satisfies Templates;
