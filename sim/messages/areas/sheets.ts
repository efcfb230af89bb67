// Exercises that cannot be made into sheets.
import type { Templates } from "../template.js";

export const sheets = {
  tooManyRows: {
    en: "The sheet of variant {{seed}} would have more than the limit of {{mostRows}} rows.",
    es: "La hoja de la variante {{seed}} superaría el límite de {{mostRows}} filas.",
  },
  tooManyRowsRemedy: {
    en: "Use fewer arrivals or posts.",
    es: "Usa menos llegadas o publicaciones.",
  },
  notExercise: {
    en: "This scenario has firmware, and only an exercise has a sheet.",
    es: "Este escenario tiene firmware, y solo un ejercicio tiene hoja.",
  },
  notExerciseRemedy: {
    en: 'Write "exercise" in place of "firmware". The lab exercise-boiler is an example.',
    es: 'Escribe "exercise" en lugar de "firmware". La práctica exercise-boiler es un ejemplo.',
  },
  tooManyVariants: {
    en: "{{count}} variants are over the limit of {{mostVariants}}.",
    es: "Hay {{count}} variantes, y el límite es {{mostVariants}}.",
  },
} as const satisfies Templates;
