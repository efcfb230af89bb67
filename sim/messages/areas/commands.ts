// What the commands say about their arguments, and about what they have done.
import type { Templates } from "../template.js";

export const commands = {
  warning: { en: "Warning: {{warning}}", es: "Aviso: {{warning}}" },
  skipped: {
    en: "Skipped {{path}}: it is not firmware.",
    es: "Se omite {{path}}: no es firmware.",
  },
  grading: { en: "Grading", es: "Calificando" },
  doneOf: { en: "{{done}} of {{total}}", es: "{{done}} de {{total}}" },
  running: { en: "Running", es: "Ejecutando" },
  progressAt: { en: "at {{atMs}}", es: "en {{atMs}}" },
} as const satisfies Templates;
