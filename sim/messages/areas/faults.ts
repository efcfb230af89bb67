// The faults of the chip and of the library, word for word as the report has them, for `recognise`.
// The first that fits is taken, so a longer form comes before one that it starts like.
import type { Templates } from "../template.js";

export const faults = {
  undeclared: {
    en: "uncaught ReferenceError: {{name}} is not defined. Check its spelling, and declare or import it: the chip has no globals of Node or of a browser.",
    es: "excepción no capturada ReferenceError: {{name}} no está definido. Comprueba cómo se escribe, y decláralo o impórtalo: el chip no tiene las variables globales de Node ni de un navegador.",
  },
  usedMissingMember: {
    en: "uncaught {{error}}. Before that, firmware read {{member}}, which does not exist. {{hint}}",
    es: "excepción no capturada {{error}}. Antes, el firmware leyó {{member}}, que no existe. {{hint}}",
  },
  thrownValue: { en: "uncaught exception: {{text}}", es: "excepción no capturada: {{text}}" },
  uncaught: { en: "uncaught {{error}}", es: "excepción no capturada {{error}}" },
  missingMember: {
    en: "hal.{{member}} does not exist. {{hint}}",
    es: "hal.{{member}} no existe. {{hint}}",
  },
  badArgument: {
    en: "{{argument}} must be {{wanted}}, not {{value}}",
    es: "{{argument}} debe ser {{wanted}}, y no {{value}}",
  },
  unknownOption: {
    en: "{{call}}: unknown option {{option}}. It takes {{options}}.",
    es: "{{call}}: no existe la opción {{option}}. Admite {{options}}.",
  },
  noIsr: {
    en: "line {{line}} is enabled but has no ISR. Use hal.irq.attach() first.",
    es: "la línea {{line}} está habilitada pero no tiene ISR. Usa antes hal.irq.attach().",
  },
  analogPin: {
    en: "{{call}} is analog. Read it with {{read}}.",
    es: "{{call}} es analógico. Léelo con {{read}}.",
  },
  stackOverflow: {
    en: "stack overflow: calls are nested more than {{depth}} deep. Look for a function that calls itself without end.",
    es: "desbordamiento de pila: hay más de {{depth}} llamadas anidadas. Busca una función que se llame a sí misma sin fin.",
  },
  tooManyNames: {
    en: "more than {{most}} event types and queues. Put what varies in the data.",
    es: "hay más de {{most}} tipos de evento y colas. Pon en el dato lo que varía.",
  },
  tooManyJobs: {
    en: "hal.worker.start: {{most}} jobs are already running or uncollected",
    es: "hal.worker.start: ya hay {{most}} trabajos en marcha o sin recoger",
  },
  mainNotFunction: {
    en: "the default export must be a function: export default function main(hal) {}",
    es: "la exportación por defecto debe ser una función: export default function main(hal) {}",
  },
  dataAsFirmware: {
    en: "the firmware's file is data, and has no code to run",
    es: "el archivo del firmware contiene datos, y no tiene código que ejecutar",
  },
  noHandlerAmong: {
    en: 'the event "{{type}}" has no handler. There are handlers for {{types}}. Correct the name, or add a function to the handlers.',
    es: 'el evento "{{type}}" no tiene manejador. Hay manejadores para {{types}}. Corrige el nombre, o añade una función a los manejadores.',
  },
  noHandler: {
    en: 'the event "{{type}}" has no handler. Correct the name, or add a function to the handlers.',
    es: 'el evento "{{type}}" no tiene manejador. Corrige el nombre, o añade una función a los manejadores.',
  },
  backPressureSource: {
    en: 'EventQueue: overflow "back-pressure" and a source, such as "uart", go together',
    es: 'EventQueue: overflow "back-pressure" y un source, como "uart", van siempre juntos',
  },
  backPressureCapacity: {
    en: "EventQueue: back-pressure needs a capacity of 1 or more",
    es: "EventQueue: la contrapresión necesita una capacidad de 1 o más",
  },
  workerInUse: {
    en: "a Looper or NodeLoop is using hal.worker. Start this job through it.",
    es: "un Looper o un NodeLoop está usando hal.worker. Inicia este trabajo a través de él.",
  },
  looperRunning: {
    en: "Looper.loop: it is already running. Post a message instead.",
    es: "Looper.loop: ya está en marcha. Publica un mensaje en su lugar.",
  },
  nodeLoopRunning: {
    en: "NodeLoop.run: it is already running.",
    es: "NodeLoop.run: ya está en marcha.",
  },
  nodeLoopFull: {
    en: "NodeLoop.{{method}}: {{capacity}} callbacks already wait, its capacity.",
    es: "NodeLoop.{{method}}: ya esperan {{capacity}} callbacks, que es su capacidad.",
  },
} as const satisfies Templates;
