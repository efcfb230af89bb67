import { formatNumber } from "../../format.js";
import { dictionary } from "../../language.js";

export const t = dictionary({
  en: {
    watchdog: "Watchdog",
    off: "Not running",
    unfed: (timeout: string) => `unfed, of ${timeout}`,
    biting: "About to bite",
    longest: (gap: string) => `Longest gap: ${gap}`,
    lost: "Lost in all",
    resets: "Resets",
    noResets: "None so far.",
    all: (count: number) => `See all ${formatNumber(count)}`,
    postMortem: "Post-mortem",
    findings: (count: number) => (count === 1 ? "1 finding" : `${count} findings`),
    faulted: "The firmware faulted",
    announce: (moment: string, cause: string, task: string) =>
      `Reset at ${moment}. Cause: ${cause}. Running: ${task}.`,
  },
  es: {
    watchdog: "Watchdog",
    off: "Apagado",
    unfed: (timeout) => `sin alimentar, de ${timeout}`,
    biting: "Por vencer",
    longest: (gap) => `Mayor intervalo: ${gap}`,
    lost: "Perdidos en total",
    resets: "Reinicios",
    noResets: "Ninguno por ahora.",
    all: (count) => `Ver los ${formatNumber(count)}`,
    postMortem: "Análisis",
    findings: (count) => (count === 1 ? "1 hallazgo" : `${count} hallazgos`),
    faulted: "El firmware falló",
    announce: (moment, cause, task) =>
      `Reinicio en ${moment}. Causa: ${cause}. En ejecución: ${task}.`,
  },
});
