// Why the chip was reset, word for word as the report has it, for `recognise`.
import type { Templates } from "../template.js";

export const resets = {
  external: { en: "The reset pin was pulled low.", es: "El pin de reinicio se puso en bajo." },
  software: { en: "Firmware called {{call}}.", es: "El firmware llamó a {{call}}." },
  window: {
    en: "The watchdog was fed {{unfedMs}} after its last feed or start, before its window opened.",
    es: "El watchdog fue alimentado {{unfedMs}} después de su última alimentación o de su inicio, antes de abrirse su ventana.",
  },
  hanging: {
    en: "The watchdog went {{unfedMs}} without a feed: the CPU was hanging after a fault.",
    es: "El watchdog pasó {{unfedMs}} sin ser alimentado: la CPU estaba colgada tras un fallo.",
  },
  injected: {
    en: "The watchdog went {{unfedMs}} without a feed, because of an injected stall. No line of the firmware caused it.",
    es: "El watchdog pasó {{unfedMs}} sin ser alimentado, por una demora inyectada. No lo causó ninguna línea del firmware.",
  },
  returned: {
    en: "The watchdog went {{unfedMs}} without a feed: main had returned, so no loop was left to feed it.",
    es: "El watchdog pasó {{unfedMs}} sin ser alimentado: main había terminado, así que no quedaba ningún bucle que lo alimentara.",
  },
  slept: {
    en: "The watchdog went {{unfedMs}} without a feed: the CPU slept for {{longestMs}} of it, and the watchdog counts on during sleep. Wake the loop with a tick, and feed the watchdog each time.",
    es: "El watchdog pasó {{unfedMs}} sin ser alimentado: la CPU durmió {{longestMs}} de ese tiempo, y el watchdog sigue contando mientras duerme. Despierta el bucle con un tick, y alimenta el watchdog cada vez.",
  },
  main: {
    en: "The watchdog went {{unfedMs}} without a feed: the main program had the CPU for {{longestMs}} of it.",
    es: "El watchdog pasó {{unfedMs}} sin ser alimentado: el programa principal ocupó la CPU {{longestMs}} de ese tiempo.",
  },
  handler: {
    en: 'The watchdog went {{unfedMs}} without a feed: the "{{type}}" handler had the CPU for {{longestMs}} of it.',
    es: "El watchdog pasó {{unfedMs}} sin ser alimentado: el manejador de «{{type}}» ocupó la CPU {{longestMs}} de ese tiempo.",
  },
  isr: {
    en: "The watchdog went {{unfedMs}} without a feed: the {{line}} ISR had the CPU for {{longestMs}} of it.",
    es: "El watchdog pasó {{unfedMs}} sin ser alimentado: la ISR de {{line}} ocupó la CPU {{longestMs}} de ese tiempo.",
  },
} as const satisfies Templates;
