// What the command line's parser says, word for word, for `recognise`.
import type { Templates } from "../template.js";

export const commander = {
  unknownOption: {
    en: "error: unknown option '{{option}}'",
    es: "error: no existe la opción '{{option}}'",
  },
  missingArgument: {
    en: "error: missing required argument '{{name}}'",
    es: "error: falta el argumento '{{name}}'",
  },
  missingValue: {
    en: "error: option '{{option}}' argument missing",
    es: "error: falta el valor de la opción '{{option}}'",
  },
  missingOption: {
    en: "error: required option '{{option}}' not specified",
    es: "error: falta la opción '{{option}}', que es obligatoria",
  },
  badChoice: {
    en: "error: option '{{option}}' argument '{{value}}' is invalid. Allowed choices are {{choices}}.",
    es: "error: '{{value}}' no es un valor válido para '{{option}}'. Las opciones son {{choices}}.",
  },
  badValue: {
    en: "error: option '{{option}}' argument '{{value}}' is invalid. {{remedy}}",
    es: "error: '{{value}}' no es un valor válido para '{{option}}'. {{remedy}}",
  },
  conflict: {
    en: "error: option '{{option}}' cannot be used with option '{{other}}'",
    es: "error: la opción '{{option}}' no se puede usar con '{{other}}'",
  },
  tooMany: {
    en: "error: too many arguments for '{{command}}'. Expected {{expected}} {{noun}} but got {{count}}.",
    es: "error: sobran argumentos. '{{command}}' admite {{expected}}, y recibió {{count}}.",
  },
} as const satisfies Templates;
