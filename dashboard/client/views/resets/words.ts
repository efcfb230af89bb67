import { formatNumber } from "../../i18n/format.js";
import { dictionary } from "../../i18n/language.js";

export const t = dictionary({
  en: {
    none: "No resets or faults so far.",
    provoke: "Inject a handler that outlasts the watchdog, and its post-mortem appears here.",
    resets: "Resets",
    faults: "Faults",
    postMortem: "Post-mortem",
    earlier: (count: number) => `Earlier ones, not listed: ${formatNumber(count)}.`,
    heading: (cause: string, moment: string) => `${cause} reset at ${moment}`,
    external: "The reset pin was pulled low.",
    software: "The firmware called hal.reset().",
    early: (gap: string) =>
      `The watchdog was fed ${gap} after its last feed, before its window had opened.`,
    unfed: (gap: string) => `The watchdog went ${gap} without a feed.`,
    hung: "The CPU was hanging after a fault.",
    slept: (length: string) =>
      `The CPU slept for ${length} of that, and the watchdog counts on during sleep. Wake the loop with a tick, and feed the watchdog each time.`,
    usedCpu: (routine: string, length: string) =>
      `The ${routine} had the CPU for ${length} of that.`,
    injected: "An injected stall had the CPU. No line of the firmware caused this reset.",
    heldAt: "The injected stall held the CPU at a line that is not to blame:",
    lastFeed: "Last feed",
    notRunning: "The watchdog was not running",
    reset: "Reset",
    sinceFeed: "What ran since the last feed",
    sinceBoot: "What ran since boot",
    running: "Running at that moment",
    held: "What the queue held",
    heldNothing: "Nothing was waiting.",
    waited: (length: string) => `still waiting after ${length}`,
    oldestOnly: (count: number) => `These are the oldest ${count}.`,
    toFeed: "Rewind to the last feed",
    toBefore: "Rewind to just before",
    rewoundReset:
      "Rewound: this reset has not happened yet. Step towards it, or change something and resume.",
    faultsHang: "After a fault the CPU hangs until a reset.",
    message: "Message",
  },
  es: {
    none: "Aún no hay reinicios ni fallos.",
    provoke: "Inyecta un manejador que dure más que el watchdog y aquí aparecerá su análisis.",
    resets: "Reinicios",
    faults: "Fallos",
    postMortem: "Análisis del reinicio",
    earlier: (count) => `Anteriores que no se muestran: ${formatNumber(count)}.`,
    heading: (cause, moment) => `Reinicio por ${cause.toLowerCase()} en ${moment}`,
    external: "El pin de reinicio pasó a nivel bajo.",
    software: "El firmware llamó a hal.reset().",
    early: (gap) =>
      `El watchdog se alimentó ${gap} después de la vez anterior, antes de que se abriera su ventana.`,
    unfed: (gap) => `El watchdog pasó ${gap} sin ser alimentado.`,
    hung: "La CPU estaba bloqueada tras un fallo.",
    slept: (length) =>
      `La CPU estuvo en reposo ${length} de ese tiempo, y el watchdog sigue contando en reposo. Despierta el bucle con un tick, y alimenta el watchdog cada vez.`,
    usedCpu: (routine, length) =>
      `${routine.startsWith("ISR") ? "La" : "El"} ${routine} ocupó la CPU ${length} de ese tiempo.`,
    injected: "Una demora inyectada ocupó la CPU. Ninguna línea del firmware causó este reinicio.",
    heldAt: "La demora inyectada detuvo la CPU en una línea que no tiene la culpa:",
    lastFeed: "Última alimentación",
    notRunning: "El watchdog estaba apagado",
    reset: "Reinicio",
    sinceFeed: "Qué se ejecutó desde la última alimentación",
    sinceBoot: "Qué se ejecutó desde el arranque",
    running: "En ejecución en ese instante",
    held: "Qué había en la cola",
    heldNothing: "No había nada en espera.",
    waited: (length) => `seguía en espera tras ${length}`,
    oldestOnly: (count) => `Estos son los ${count} más antiguos.`,
    toFeed: "Rebobinar a la última alimentación",
    toBefore: "Rebobinar a justo antes",
    rewoundReset:
      "Rebobinado: este reinicio aún no ha ocurrido. Avanza paso a paso, o cambia algo y continúa.",
    faultsHang: "Tras un fallo, la CPU queda bloqueada hasta un reinicio.",
    message: "Mensaje",
  },
});
