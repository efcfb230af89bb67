// Pieces that messages of every area are made from.
import type { Templates } from "../template.js";

export const common = {
  text: { en: "{{text}}", es: "{{text}}" },
  theseAre: { en: "{{these}} are: {{words}}.", es: "{{these}} son: {{words}}." },
  thereAreNone: { en: "There are none.", es: "No hay nada entre lo que elegir." },
  didYouMean: { en: 'Did you mean "{{meant}}"?', es: '¿Querías decir "{{meant}}"?' },
  or: { en: " or ", es: " o " },
  aList: { en: "a list", es: "una lista" },
  nothing: { en: "nothing", es: "un valor vacío" },
  aMapping: { en: "a set of keys", es: "un conjunto de claves" },
  didYouMeanThis: { en: "Did you mean {{line}}?", es: "¿Querías decir {{line}}?" },
} as const satisfies Templates;
