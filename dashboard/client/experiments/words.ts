import { dictionary } from "../language.js";

export const t = dictionary({
  en: {
    title: "Try this: inject a long handler",
    settings: "Settings of this lab",
    which: "What to slow down",
    howLong: "For how long, in milliseconds",
    lasting: "for",
    inject: "Inject",
    main: "main program",
    handler: (type: string) => `${type} handler`,
    isr: (line: string) => `${line} ISR`,
    watch: "Then watch the queue, the latency and the watchdog.",
    injected: (moment: string, length: string) =>
      `Injected at ${moment}: its next run takes ${length} more.`,
    options: {
      enqueue: "Enqueue only",
      heavy: "Heavy",
      fifo: "FIFO",
      priority: "Priority",
      queue: "Queue",
      direct: "Direct calls",
      handler: "Handler",
      worker: "Worker",
      none: "None",
      aging: "Aging",
      cap: "Cap",
      true: "Yes",
      false: "No",
    },
  },
  es: {
    title: "Prueba esto: inyecta un manejador largo",
    settings: "Ajustes de esta práctica",
    which: "Qué demorar",
    howLong: "Durante cuánto tiempo, en milisegundos",
    lasting: "durante",
    inject: "Inyectar",
    main: "programa principal",
    handler: (type) => `manejador de ${type}`,
    isr: (line) => `ISR de ${line}`,
    watch: "Luego observa la cola, la latencia y el watchdog.",
    injected: (moment, length) =>
      `Inyectado en ${moment}: su próxima ejecución dura ${length} más.`,
    options: {
      enqueue: "Solo encola",
      heavy: "Pesada",
      fifo: "FIFO",
      priority: "Prioridad",
      queue: "Cola",
      direct: "Llamadas directas",
      handler: "Manejador",
      worker: "Trabajador",
      none: "Ninguno",
      aging: "Envejecimiento",
      cap: "Tope",
      true: "Sí",
      false: "No",
    },
  },
});

/** What a stall aims at, in words. */
export function describeTarget(name: string): string {
  if (name === "main") return t().main;
  return name.startsWith("irq:") ? t().isr(name.slice(4)) : t().handler(name);
}
