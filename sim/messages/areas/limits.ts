// Limits of the simulator that a run has passed.
import type { Templates } from "../template.js";

export const limits = {
  memory: {
    en: "out of memory: firmware may use at most {{memoryMb}} MB",
    es: "memoria agotada: el firmware puede usar como máximo {{memoryMb}} MB",
  },
  memoryRemedy: {
    en: "Look for a list that only ever grows, or a huge array. A real chip has a few kilobytes.",
    es: "Busca una lista que solo crezca, o un array enorme. Un chip real tiene unos pocos kilobytes.",
  },
  timeStandsStill: {
    en: "time stands still: millions of statements, interrupts or boots ran in one instant",
    es: "el tiempo no avanza: se ejecutaron millones de sentencias, interrupciones o arranques en un mismo instante",
  },
  timeStandsStillRemedy: {
    en: 'Under ideal timing only {{busy}}, {{delay}} and {{sleep}} let time pass. Call one of them here, or use "timing: realistic".',
    es: 'Con temporización ideal solo {{busy}}, {{delay}} y {{sleep}} dejan pasar el tiempo. Llama aquí a una de ellas, o usa "timing: realistic".',
  },
  stuck: {
    en: "one statement ran for more than {{stuckSeconds}} s of processor time",
    es: "una sola sentencia ocupó el procesador más de {{stuckSeconds}} s",
  },
  stuckRemedy: {
    en: "Look for a regular expression that backtracks without end, or work on a huge value.",
    es: "Busca una expresión regular que retroceda sin fin, o una operación sobre un valor enorme.",
  },
  time: {
    en: "the run took more than {{seconds}} s of processor time, which is the sandbox's limit",
    es: "la ejecución ocupó el procesador más de {{seconds}} s, que es el límite del entorno aislado",
  },
  timeRemedy: {
    en: "Firmware that sleeps when it has nothing to do runs far quicker than a loop that polls.",
    es: "Un firmware que duerme cuando no tiene nada que hacer se simula mucho más rápido que un bucle que sondea.",
  },
  output: {
    en: "the run's output is larger than {{outputLimitMb}} MB, which is the sandbox's limit",
    es: "la salida de la ejecución supera los {{outputLimitMb}} MB, que es el límite del entorno aislado",
  },
  outputRemedy: { en: "Write fewer or shorter marks.", es: "Escribe menos marcas, o más cortas." },
  stack: { en: "the sandbox ran out of stack", es: "el entorno aislado se quedó sin pila" },
  stackRemedy: {
    en: "Look for a value or a regular expression that is nested thousands of levels deep.",
    es: "Busca un valor o una expresión regular con miles de niveles de anidamiento.",
  },
} as const satisfies Templates;
