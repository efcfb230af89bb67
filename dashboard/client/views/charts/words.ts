import { dictionary } from "../../i18n/language.js";

export const t = dictionary({
  en: {
    timeRange: "Time shown",
    depth: "Queue depth",
    latency: "Latency",
    response: "Response time",
    losses: "Lost",
    cpu: "CPU load",
    capacity: (slots: string) => `capacity ${slots}`,
    oldest: "still waiting",
    isr: "ISRs",
    main: "main program",
    reset: "reset",
    summaries: { max: "highest shown", sum: "total shown", mean: "mean shown" },
    at: (moment: string) => `at ${moment}`,
    noQueue: "This firmware has no queue.",
    noEvents: "No handler has started in this time.",
    noResponses: "No stimulus was answered in this time.",
    picture: (title: string, timeRange: string, resets: number) =>
      `Chart of the last ${timeRange}: ${title}. Resets marked: ${resets}.`,
  },
  es: {
    timeRange: "Tiempo visible",
    depth: "Ocupación de la cola",
    latency: "Latencia",
    response: "Tiempo de respuesta",
    losses: "Pérdidas",
    cpu: "Carga de la CPU",
    capacity: (slots) => `capacidad ${slots}`,
    oldest: "aún en espera",
    isr: "ISR",
    main: "programa principal",
    reset: "reinicio",
    summaries: { max: "máximo visible", sum: "total visible", mean: "media visible" },
    at: (moment) => `en ${moment}`,
    noQueue: "Este firmware no tiene cola.",
    noEvents: "No empezó ningún manejador en este tiempo.",
    noResponses: "No hubo respuesta a ningún estímulo en este tiempo.",
    picture: (title, timeRange, resets) =>
      `Gráfica: ${title}, durante ${timeRange}. Reinicios marcados: ${resets}.`,
  },
});
