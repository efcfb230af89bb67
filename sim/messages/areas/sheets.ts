// Exercises that cannot be made into sheets, and sheets that were handed in and need review.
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
  sameAnswers: {
    en: "All {{all}} variants have the same answers.",
    es: "Las {{all}} variantes tienen las mismas respuestas.",
  },
  fewAnswers: {
    en: "The {{all}} variants have only {{different}} different sets of answers.",
    es: "Las {{all}} variantes solo tienen {{different}} conjuntos distintos de respuestas.",
  },
  widenTimes: {
    en: 'Add or widen a range in a "cost", "at" or "every", such as 20ms..30ms. A range in the data changes no time unless an "if" tests it.',
    es: 'Añade o amplía un rango en un "cost", "at" o "every", como 20ms..30ms. Un rango en el dato no cambia ningún tiempo, salvo que un "if" lo compruebe.',
  },
  widenData: {
    en: 'Add or widen a range such as L18..35, or add "shuffle: true".',
    es: 'Añade o amplía un rango como L18..35, o añade "shuffle: true".',
  },
  noAnswers: { en: "It has no answers on a sheet.", es: "No tiene ninguna respuesta en una hoja." },
  severalAnswers: {
    en: "It has answers in several folders or zips, and none was marked.",
    es: "Tiene respuestas en varias carpetas o zips, y no se ha corregido ninguna.",
  },
  otherSheet: {
    en: "It has more answers to another sheet: of another exercise or variant, or from before the exercise changed.",
    es: "Tiene más respuestas en otra hoja: de otro ejercicio o variante, o de antes de que cambiara el ejercicio.",
  },
  otherChoice: {
    en: "The sheet with the student's seed and the exercise's params is blank, so one with other params or the exercise's own seed was marked.",
    es: "La hoja con la semilla del estudiante y los parámetros del ejercicio está en blanco, así que se ha corregido una con otros parámetros o con la semilla del ejercicio.",
  },
  provisional: {
    en: "These points are provisional: your teacher has to check what you handed in.",
    es: "Esta nota es provisional: tu docente tiene que revisar lo que entregaste.",
  },
} as const satisfies Templates;
