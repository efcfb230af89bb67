import { dictionary } from "../i18n/language.js";

export const t = dictionary({
  en: {
    lesson: "Lesson",
    predict: "Predict:",
    result: "Result:",
    start: "See what happens",
    again: "Start again",
    parts: "Parts",
    unit: "Lessons of the unit",
    place: (place: number, count: number) => `${place} of ${count}`,
    previous: (title: string) => `Previous: ${title}`,
    next: (title: string) => `Next: ${title}`,
  },
  es: {
    lesson: "Lección",
    predict: "Predice:",
    result: "Resultado:",
    start: "Ver qué pasa",
    again: "Volver a empezar",
    parts: "Componentes",
    unit: "Lecciones de la unidad",
    place: (place, count) => `${place} de ${count}`,
    previous: (title) => `Anterior: ${title}`,
    next: (title) => `Siguiente: ${title}`,
  },
});
