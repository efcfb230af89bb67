// What to do about the syntax errors that beginners make most. The parser says only where it stopped.
import type { Templates } from "../template.js";

export const syntaxRemedies = {
  curlyQuotes: {
    en: 'Word processors and PDFs make curly quotes. Type them again as straight ones: "text".',
    es: 'Los procesadores de texto y los PDF ponen comillas tipográficas. Vuelve a escribirlas rectas: "texto".',
  },
  typographicSign: {
    en: "Code has no such sign. Type {{plain}} instead.",
    es: "Ese signo no existe en el código. Escribe {{plain}} en su lugar.",
  },
  hashComment: {
    en: "A comment starts with //, and not with #.",
    es: "Un comentario empieza por //, y no por #.",
  },
  unit: {
    en: "In firmware a number has no unit. Times are in milliseconds: 500, or 2000 for 2 s.",
    es: "En el firmware los números no llevan unidad. Los tiempos van en milisegundos: 500, o 2000 para 2 s.",
  },
  thousandsComma: {
    en: "A number has no thousands comma. Write {{whole}}, and not {{written}}.",
    es: "Los números no llevan coma de millares. Escribe {{whole}}, y no {{written}}.",
  },
  decimalComma: {
    en: "In code, decimals go after a point. Write {{decimal}}, and not {{written}}.",
    es: "En el código los decimales van tras un punto. Escribe {{decimal}}, y no {{written}}.",
  },
  eitherComma: {
    en: "A number has no comma. For {{written}}, write {{whole}}, or {{decimal}} if those are decimals.",
    es: "Los números no llevan coma. En vez de {{written}}, escribe {{whole}}, o {{decimal}} si son decimales.",
  },
  cDeclaration: {
    en: "This looks like C. In TypeScript, write `{{instead}}` in place of `{{written}}`.",
    es: "Esto parece C. En TypeScript, escribe `{{instead}}` en lugar de `{{written}}`.",
  },
  quotes: {
    en: 'Write "{{name}}", in quotes: the HAL takes this name as a text.',
    es: 'Escribe "{{name}}", entre comillas: la HAL recibe este nombre como un texto.',
  },
  otherWord: {
    en: "TypeScript has no `{{word}}`. Write `{{instead}}`.",
    es: "En TypeScript no existe `{{word}}`. Escribe `{{instead}}`.",
  },
  condition: {
    en: "A condition goes in round brackets: `{{keyword}} (count > 0) { … }`.",
    es: "La condición va entre paréntesis: `{{keyword}} (count > 0) { … }`.",
  },
  notClosed: {
    en: "Check the end of line {{line}}: a {{bracket}} or a comma may be missing there.",
    es: "Revisa el final de la línea {{line}}: puede que falte ahí un {{bracket}} o una coma.",
  },
  await: {
    en: "Remove await. The chip runs straight-line code, and hal.delay(ms) waits by itself.",
    es: "Quita await. El chip ejecuta código secuencial, y hal.delay(ms) ya espera por sí solo.",
  },
} as const satisfies Templates;
