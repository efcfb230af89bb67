// What a feedback page says, in each language.

const en = {
  kind: "Feedback",
  score: (points: string, total: string) => `${points} of ${total} points`,
  summary: "Summary",
  headings: ["Test", "Points", "Result"],
  rule: "A test earns its points when all that it asks for holds with every seed.",
  "no firmware": "There was no firmware to run",
  "does not compile": "The firmware does not compile",
  stopped: "The run was stopped",
  modelFailed: "A part of the lab failed, and not your firmware. Your teacher will review this",
  notJudged: "Not graded yet",
  measuredWith: (seed: number) => `Measured with seed ${seed}.`,
  heldWith: (count: number, seed: number) =>
    `It holds with all ${count} seeds. Measured with seed ${seed}.`,
  faulted: "The firmware had a fault, which fails the test whatever was measured.",
  explored: (count: string) => `It also holds with ${count} other timings of the stimuli.`,
  moved: (device: string, from: string, to: string) =>
    `It holds with the usual timing, but not if the stimulus on ${device} comes at ${to} in place of ${from}. That run is shown here.`,
  changedProvided: "These files are your teacher's, so your changes to them were not used",
  answers: "Your written answers",
  answersNote: "They earn no points here: your teacher reads them.",
  noAnswer: "No answer",
  signals: "The signals around it. The time of the failure is marked in red.",
  masked: "interrupts masked",
  hint: "Hint",
  gradedFile: "Graded file",
  provisional: "These points are provisional: your teacher will review them.",
  unsaved: "These files have edits that were never saved. Only what was saved has been graded",
};

const es: typeof en = {
  kind: "Corrección",
  score: (points, total) => `${points} de ${total} puntos`,
  summary: "Resumen",
  headings: ["Prueba", "Puntos", "Resultado"],
  rule: "Una prueba da sus puntos cuando todo lo que pide se cumple con todas las semillas.",
  "no firmware": "No había ningún firmware que ejecutar",
  "does not compile": "El firmware no compila",
  stopped: "La ejecución se detuvo",
  modelFailed: "Falló un componente de la práctica, y no tu firmware. Tu docente lo revisará",
  notJudged: "Aún sin corregir",
  measuredWith: (seed) => `Medido con la semilla ${seed}.`,
  heldWith: (count, seed) => `Se cumple con las ${count} semillas. Medido con la semilla ${seed}.`,
  faulted:
    "El firmware tuvo un fallo, y por eso no cumple la prueba, se midiera lo que se midiera.",
  explored: (count) => `También se cumple con los estímulos en otros ${count} instantes.`,
  moved: (device, from, to) =>
    `Se cumple con los tiempos habituales, pero no si el estímulo de ${device} llega a los ${to} en vez de a los ${from}. Aquí se muestra esa ejecución.`,
  changedProvided: "Estos archivos son de tu docente, así que no se han usado tus cambios",
  answers: "Tus respuestas escritas",
  answersNote: "Aquí no puntúan: las lee tu docente.",
  noAnswer: "Sin respuesta",
  signals: "Las señales en torno a ese momento. El fallo está marcado en rojo.",
  masked: "enmascaradas",
  hint: "Pista",
  gradedFile: "Archivo corregido",
  provisional: "Esta puntuación es provisional: tu docente la revisará.",
  unsaved: "Estos archivos tienen cambios que no se guardaron. Solo se ha corregido lo guardado",
};

export const FEEDBACK_WORDS = { en, es };
