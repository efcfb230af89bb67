import { dictionary } from "../../i18n/language.js";

export const t = dictionary({
  en: {
    overTime: "Checks and deadlines",
    standings: { holds: "holds so far", violated: "violated", untried: "not tried yet" },
    deadline: (name: string, limit: string) => `${name} within ${limit}`,
    worst: (time: string) => `The longest took ${time}.`,
    violatedCheck: "Check violated",
    missedDeadline: "Deadline missed",
    show: "Show in the timeline",
    replay: "Replay to there",
    aboutReplay: "Restarts the run without your live inputs, and pauses just after that moment.",
    more: (count: number) => `and ${count} more`,
    noViolation: "No violation.",
    wholeLines: (lines: string) => `whole lines, in this order: ${lines}`,
    onlyLines: (lines: string) => `only these lines, in this order: ${lines}`,
  },
  es: {
    overTime: "Comprobaciones y plazos",
    standings: { holds: "se cumple por ahora", violated: "incumplida", untried: "aún sin probar" },
    deadline: (name, limit) => `${name} en ${limit}`,
    worst: (time) => `Lo más que tardó fue ${time}.`,
    violatedCheck: "Comprobación incumplida",
    missedDeadline: "Plazo incumplido",
    show: "Ver en el cronograma",
    replay: "Repetir hasta ahí",
    aboutReplay:
      "Reinicia la ejecución sin tus entradas en vivo, y la pausa justo después de ese momento.",
    more: (count) => `y ${count} más`,
    noViolation: "Se cumplió siempre.",
    wholeLines: (lines) => `líneas completas, en este orden: ${lines}`,
    onlyLines: (lines) => `solo estas líneas, en este orden: ${lines}`,
  },
});
