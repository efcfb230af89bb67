// Phrases that clang puts inside several of its messages, word for word, for `recognise`.
import type { Templates } from "../template.js";

export const clangParts = {
  passing: {
    en: "passing {{given}} to parameter of type {{wanted}}",
    es: "se pasa {{given}} donde se espera {{wanted}}",
  },
  assigning: {
    en: "assigning to {{wanted}} from {{given}}",
    es: "se asigna {{given}} donde se espera {{wanted}}",
  },
  initialising: {
    en: "initializing {{wanted}} with an expression of type {{given}}",
    es: "el valor inicial es {{given}}, y se espera {{wanted}}",
  },
  returning: {
    en: "returning {{given}} from a function with result type {{wanted}}",
    es: "se devuelve {{given}} donde se espera {{wanted}}",
  },
  isTrue: { en: "true", es: "verdadero" },
  isFalse: { en: "false", es: "falso" },
  isConstant: { en: "a constant", es: "lo mismo" },
  condition: {
    en: "'{{keyword}}' condition is {{result}}",
    es: "la condición del '{{keyword}}' da {{result}}",
  },
  loopEntered: { en: "'{{keyword}}' loop is entered", es: "se entra en el bucle '{{keyword}}'" },
  loopLeft: {
    en: "'{{keyword}}' loop exits because its condition is false",
    es: "el bucle '{{keyword}}' termina porque su condición es falsa",
  },
  caseTaken: { en: "switch {{keyword}} is taken", es: "el switch va a este {{keyword}}" },
  declarationReached: { en: "its declaration is reached", es: "se llega a su declaración" },
  called: { en: "'{{name}}' is called", es: "se llama a '{{name}}'" },
  alias: { en: "{{type}} (aka {{plain}})", es: "{{type}} (es decir, {{plain}})" },
} as const satisfies Templates;
