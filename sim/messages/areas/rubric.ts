// Mistakes in a rubric.
import type { Templates } from "../template.js";

export const rubric = {
  aRubric: { en: "a rubric", es: "una rúbrica" },
  scenarios: {
    en: "a list of what to run and check.",
    es: "una lista de lo que hay que ejecutar y comprobar.",
  },
  noScenario: { en: '"scenario" is missing.', es: 'Falta "scenario".' },
  noScenarioRemedy: {
    en: "Add a scenario's file or a lab's name, here or at the top. Or put this file in a lab's teacher/.",
    es: "Añade el archivo de un escenario o el nombre de una práctica, aquí o al principio. O pon este archivo en la carpeta teacher/ de una práctica.",
  },
  isScenario: {
    en: "This is a scenario, not a rubric.",
    es: "Esto es un escenario, no una rúbrica.",
  },
  isScenarioRemedy: {
    en: 'A rubric lists scenarios, under "scenarios".',
    es: 'Una rúbrica tiene una lista de escenarios, en "scenarios".',
  },
  empty: { en: "There is nothing to grade.", es: "No hay nada que calificar." },
} as const satisfies Templates;
