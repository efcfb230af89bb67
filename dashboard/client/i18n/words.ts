import { formatNumber } from "./format.js";
import { label } from "./labels.js";
import { dictionary } from "./language.js";

/** The words that several folders share. */
export const common = dictionary({
  en: {
    main: "main program",
    sleep: "sleep",
    timer: "timer",
    worker: "worker",
    isr: (line: string) => `${line} ISR`,
    handler: (type: string) => `${type} handler`,
    lostAt: { latch: "at a latch", queue: "in a queue", reset: "in a reset", uart: "in the UART" },
    causes: {
      "power-on": "Power-on",
      watchdog: "Watchdog",
      external: "Reset pin",
      software: "Software",
    },
    fates: {
      handled: "handled",
      dropped: "dropped",
      rejected: "rejected",
      coalesced: "merged",
      cancelled: "cancelled",
      lostOnReset: "lost in a reset",
    },
    notStarted: "The run has not started. Make your prediction, and then start it.",
    event: "Event",
    when: "When",
    waited: "So far",
    soFar: (length: string) => `${length} so far`,
    stillWaiting: (length: string) => `still waiting after ${length}`,
    injected: "injected stall",
    slot: "Slot",
    sourceLine: "Source line",
    seeInTimeline: "See in the timeline",
    more: (count: number) => `and ${formatNumber(count)} more`,
  },
  es: {
    main: "programa principal",
    sleep: "reposo",
    timer: "temporizador",
    worker: "trabajador",
    isr: (line) => `ISR de ${line}`,
    handler: (type) => `manejador de ${type}`,
    lostAt: {
      latch: "en un latch",
      queue: "en una cola",
      reset: "en un reinicio",
      uart: "en la UART",
    },
    causes: {
      "power-on": "Encendido",
      watchdog: "Watchdog",
      external: "Pin de reinicio",
      software: "Software",
    },
    fates: {
      handled: "atendido",
      dropped: "descartado",
      rejected: "rechazado",
      coalesced: "fusionado",
      cancelled: "cancelado",
      lostOnReset: "perdido al reiniciar",
    },
    notStarted: "La ejecución aún no ha empezado. Haz tu predicción y ponla en marcha.",
    event: "Evento",
    when: "Cuándo",
    waited: "Lleva",
    soFar: (length) => `${length} hasta ahora`,
    stillWaiting: (length) => `sigue en espera tras ${length}`,
    injected: "demora inyectada",
    slot: "Casilla",
    sourceLine: "Línea de código",
    seeInTimeline: "Ver en el cronograma",
    more: (count) => `y ${formatNumber(count)} más`,
  },
});

/** Translates a report's name for a routine: an event type, "irq:LINE", "main" or "sleep". */
export function describeRoutine(routine: string): string {
  if (routine === "main" || routine === "sleep") return common()[routine];
  return routine.startsWith("irq:")
    ? common().isr(routine.slice(4))
    : common().handler(label().event(routine));
}
