import { formatNumber } from "../../i18n/format.js";
import { dictionary } from "../../i18n/language.js";

export const t = dictionary({
  en: {
    watchdog: "Watchdog",
    off: "Not running",
    unfed: (timeout: string) => `unfed, of ${timeout}`,
    nearTimeout: "About to time out",
    longest: (gap: string) => `Longest gap: ${gap}`,
    lost: "Lost in all",
    resets: "Resets",
    noResets: "None so far.",
    all: (count: number) => `See all ${formatNumber(count)}`,
    postMortem: "Post-mortem",
    findings: (count: number) => (count === 1 ? "1 finding" : `${count} findings`),
    faulted: "The firmware faulted",
    responses: "Slowest answer",
    frames: "Frames:",
    drawn: "drawn",
    missed: "missed",
    notResponding: "Not responding (ANR)",
    unanswered: (count: number) =>
      `an input went 5 s without an answer.${count > 1 ? ` It has happened ${formatNumber(count)} times.` : ""}`,
    announce: (moment: string, cause: string, routine: string) =>
      `Reset at ${moment}. Cause: ${cause}. Running: ${routine}.`,
  },
  es: {
    watchdog: "Watchdog",
    off: "Apagado",
    unfed: (timeout) => `sin alimentar, de ${timeout}`,
    nearTimeout: "Por vencer",
    longest: (gap) => `Mayor intervalo: ${gap}`,
    lost: "Perdidos en total",
    resets: "Reinicios",
    noResets: "Ninguno por ahora.",
    all: (count) => `Ver los ${formatNumber(count)}`,
    postMortem: "Análisis",
    findings: (count) => (count === 1 ? "1 hallazgo" : `${count} hallazgos`),
    faulted: "El firmware falló",
    responses: "Respuesta más lenta",
    frames: "Fotogramas:",
    drawn: "dibujados",
    missed: "perdidos",
    notResponding: "No responde (ANR)",
    unanswered: (count) =>
      `una entrada pasó 5 s sin respuesta.${count > 1 ? ` Ha ocurrido ${formatNumber(count)} veces.` : ""}`,
    announce: (moment, cause, routine) =>
      `Reinicio en ${moment}. Causa: ${cause}. En ejecución: ${routine}.`,
  },
});
