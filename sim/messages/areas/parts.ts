import type { Templates } from "../template.js";

export const parts = {
  pulseOrder: {
    en: "minPulse ({{min}}) is not shorter than maxPulse ({{max}}).",
    es: "minPulse ({{min}}) no es más corto que maxPulse ({{max}}).",
  },
  pulseOrderRemedy: {
    en: "Give the pulse for 0° as minPulse, and the pulse for 180° as maxPulse.",
    es: "Escribe el pulso de 0° en minPulse, y el de 180° en maxPulse.",
  },
  lcdSize: {
    en: "No HD44780 module has {{rows}} rows of {{columns}} characters.",
    es: "Ningún módulo HD44780 tiene {{rows}} filas de {{columns}} caracteres.",
  },
  lcdSizeRemedy: {
    en: "Use 1 or 2 rows of up to 40 columns, or 4 rows of up to 20.",
    es: "Usa 1 o 2 filas de hasta 40 columnas, o 4 filas de hasta 20.",
  },
} as const satisfies Templates;
