// What TypeScript firmware cannot use on the chip, and what to use instead.
import type { Templates } from "../template.js";

export const unsupported = {
  toArray: {
    en: "Make an array first, as in [...map.values()], and use the array's methods.",
    es: "Crea antes un array, como en [...map.values()], y usa los métodos del array.",
  },
  inALoop: { en: "Write a loop that does it.", es: "Escribe un bucle que lo haga." },
  group: {
    en: "Write a loop that adds each item to a Map of arrays.",
    es: "Escribe un bucle que añada cada elemento a un Map de arrays.",
  },
  float16: {
    en: "Use 32-bit floats: Float32Array, getFloat32 or Math.fround.",
    es: "Usa números de coma flotante de 32 bits: Float32Array, getFloat32 o Math.fround.",
  },
  stack: {
    en: "Leave it out: a fault already shows its line.",
    es: "Quítalo: un fallo ya muestra su línea.",
  },
  textEncoder: {
    en: "For ASCII, use Uint8Array.from(text, (c) => c.charCodeAt(0)).",
    es: "Para ASCII, usa Uint8Array.from(text, (c) => c.charCodeAt(0)).",
  },
  textDecoder: {
    en: "For ASCII, use String.fromCharCode(...bytes).",
    es: "Para ASCII, usa String.fromCharCode(...bytes).",
  },
  clone: {
    en: "Copy with { ...object }, [...list] or JSON.parse(JSON.stringify(value)).",
    es: "Copia con { ...object }, [...list] o JSON.parse(JSON.stringify(value)).",
  },
  base64: {
    en: "Work on the bytes in a Uint8Array, or write hex with byte.toString(16).",
    es: "Trabaja con los bytes en un Uint8Array, o escribe en hexadecimal con byte.toString(16).",
  },
  escape: {
    en: "Use encodeURIComponent or decodeURIComponent.",
    es: "Usa encodeURIComponent o decodeURIComponent.",
  },
  url: {
    en: "Take the text apart with split() or a regular expression.",
    es: "Separa el texto con split() o con una expresión regular.",
  },
  crypto: {
    en: "Use Math.random(), which the scenario seeds.",
    es: "Usa Math.random(), que sigue la semilla del escenario.",
  },
  disposable: { en: "Use `using`, or try and finally.", es: "Usa `using`, o try y finally." },
  errorClass: {
    en: "Use Error, or a class that extends it.",
    es: "Usa Error, o una clase que lo extienda.",
  },
  events: {
    en: 'Post to an EventQueue from "irqlab", and handle its events with runLoop.',
    es: 'Publica en una EventQueue de "irqlab", y atiende sus eventos con runLoop.',
  },
  storage: {
    en: "Use hal.retained for what survives a reset.",
    es: "Usa hal.retained para lo que deba sobrevivir a un reinicio.",
  },
  alert: {
    en: "Use hal.print(text), or hal.mark(text).",
    es: "Usa hal.print(text) o hal.mark(text).",
  },
  clock: { en: "Use hal.millis() or hal.micros().", es: "Usa hal.millis() o hal.micros()." },
  outside: {
    en: "Take settings from main's params, and reach the outside by hal.gpio and hal.uart.",
    es: "Toma los ajustes de los params de main, y comunícate con el exterior mediante hal.gpio y hal.uart.",
  },
  difference: {
    en: "For a less b, use new Set([...a].filter((x) => !b.has(x))).",
    es: "Para a menos b, usa new Set([...a].filter((x) => !b.has(x))).",
  },
  subset: {
    en: "Use has() with [...a].every(…) or [...a].some(…).",
    es: "Usa has() con [...a].every(…) o [...a].some(…).",
  },
  getOrInsert: { en: "Use has(), set() and get().", es: "Usa has(), set() y get()." },
  transfer: { en: "Copy the buffer with slice().", es: "Copia el búfer con slice()." },
  notBuiltIn: {
    en: "Firmware cannot use {{what}}: it is not among the chip's built-ins.",
    es: "El firmware no puede usar {{what}}: no viene incorporado en el chip.",
  },
  onIterator: { en: "{{name}}() on an iterator", es: "{{name}}() sobre un iterador" },
  meantMember: {
    en: "Did you mean {{owner}}.{{meant}}?",
    es: "¿Querías decir {{owner}}.{{meant}}?",
  },
  ownFunction: {
    en: "Write a function of your own for it.",
    es: "Escribe tu propia función para ello.",
  },
  waiting: {
    en: "Wait with hal.delay(ms) or hal.sleep(), or let an ISR post to an EventQueue.",
    es: "Espera con hal.delay(ms) o hal.sleep(), o haz que una ISR publique en una EventQueue.",
  },
  noHost: {
    en: "the chip has no operating system, browser or network",
    es: "el chip no tiene sistema operativo, navegador ni red",
  },
  staticImport: {
    en: 'Write import { … } from "./file.js" at the top, and export with `export`.',
    es: 'Escribe `import { … } from "./file.js"` al principio, y exporta con `export`.',
  },
  noWallClock: { en: "the chip has no wall clock", es: "el chip no tiene reloj de fecha y hora" },
  hardwareTimers: {
    en: "the chip's timers are hardware",
    es: "los temporizadores del chip son de hardware",
  },
  setTimeout: {
    en: 'Use hal.timer.once("timer0", ms) with hal.irq.attach("timer0", isr), SoftwareTimers, or hal.delay(ms).',
    es: 'Usa hal.timer.once("timer0", ms) con hal.irq.attach("timer0", isr), SoftwareTimers o hal.delay(ms).',
  },
  setInterval: {
    en: 'Use hal.tick.start(ms) with hal.irq.attach("tick", isr), or SoftwareTimers.',
    es: 'Usa hal.tick.start(ms) con hal.irq.attach("tick", isr), o SoftwareTimers.',
  },
  clearTimeout: {
    en: "Use hal.timer.stop(timer) or hal.tick.stop().",
    es: "Usa hal.timer.stop(timer) o hal.tick.stop().",
  },
  noEventLoop: {
    en: "the only event loop is the one that firmware runs",
    es: "el único bucle de eventos es el que ejecuta el firmware",
  },
  noEventLoopRemedy: {
    en: 'Post to an EventQueue, or request an interrupt with hal.irq.pend("soft0").',
    es: 'Publica en una EventQueue, o pide una interrupción con hal.irq.pend("soft0").',
  },
  noPromises: { en: "nothing would run its callbacks", es: "nada ejecutaría sus callbacks" },
  noEval: {
    en: "code made at run time would take no time on the chip",
    es: "el código creado durante la ejecución no tardaría nada en el chip",
  },
  noEvalRemedy: { en: "Write an ordinary function.", es: "Escribe una función normal." },
  noGlobals: {
    en: "a reset must clear every variable",
    es: "un reinicio debe borrar todas las variables",
  },
  noGlobalsRemedy: {
    en: "Declare a variable at the top of the file, or use hal.retained for what survives a reset.",
    es: "Declara una variable al principio del archivo, o usa hal.retained para lo que deba sobrevivir a un reinicio.",
  },
  buffer: { en: "Use a Uint8Array.", es: "Usa un Uint8Array." },
  esModules: { en: "its files are ES modules", es: "sus archivos son módulos ES" },
  noCollector: {
    en: "a run must not depend on the garbage collector",
    es: "una ejecución no debe depender del recolector de basura",
  },
  noCollectorRemedy: { en: "Keep an ordinary reference.", es: "Guarda una referencia normal." },
  oneCore: { en: "the chip has one core", es: "el chip tiene un solo núcleo" },
  oneCoreRemedy: {
    en: "Guard what an ISR shares with hal.irq.critical(fn).",
    es: "Protege lo que compartes con una ISR mediante hal.irq.critical(fn).",
  },
  noLocale: {
    en: "a run must not depend on the computer's language",
    es: "una ejecución no debe depender del idioma del equipo",
  },
  noLocaleRemedy: { en: "Use toFixed() and padStart().", es: "Usa toFixed() y padStart()." },
  noArguments: {
    en: "there is no function here that has any",
    es: "aquí no hay ninguna función que los tenga",
  },
  noArgumentsRemedy: {
    en: "Use a rest parameter: (...values).",
    es: "Usa un parámetro rest: (...values).",
  },
  analogRead: {
    en: 'hal.adc.read("A0"), which gives volts',
    es: 'hal.adc.read("A0"), que da voltios',
  },
  analogWrite: {
    en: 'hal.pwm.write("D9", duty, hz), with a duty from 0 to 1, and hal.pwm.stop("D9")',
    es: 'hal.pwm.write("D9", ciclo, hz), con un ciclo de trabajo de 0 a 1, y hal.pwm.stop("D9")',
  },
  serial: { en: "hal.print(text), or hal.uart", es: "hal.print(text) o hal.uart" },
  attachInterrupt: {
    en: 'hal.gpio.interruptOn("D2", "falling") and hal.irq.attach("D2", isr)',
    es: 'hal.gpio.interruptOn("D2", "falling") y hal.irq.attach("D2", isr)',
  },
  builtInLed: {
    en: 'the name of the pin that the scenario wires an LED to, such as "D13"',
    es: 'el nombre del pin al que el escenario conecta un LED, como "D13"',
  },
  global: {
    en: "Firmware cannot use {{name}}: {{reason}}.",
    es: "El firmware no puede usar {{name}}: {{reason}}.",
  },
  arduino: {
    en: "{{name}} is not declared: it is Arduino's name, and this chip has a HAL.",
    es: "{{name}} no está declarado: es un nombre de Arduino, y este chip tiene una HAL.",
  },
  use: { en: "Use {{instead}}.", es: "Usa {{instead}}." },
  hal: {
    en: "hal is not declared here: only main is given it.",
    es: "hal no está declarado aquí: solo lo recibe main.",
  },
  halRemedy: {
    en: "Write `export default function main(hal: Hal)`, and pass hal to whatever needs it.",
    es: "Escribe `export default function main(hal: Hal)`, y pasa hal a lo que lo necesite.",
  },
  decimalComma: {
    en: "The comma splits this time into two arguments.",
    es: "La coma parte este tiempo en dos argumentos.",
  },
  splitNumber: {
    en: "The comma splits this number into two values.",
    es: "La coma parte este número en dos valores.",
  },
  undeclared: {
    en: "{{name}} is not declared.",
    es: "{{name}} no está declarado.",
  },
  decimalCommaRemedy: {
    en: "Write a number with no comma, and any decimals after a point: 2.5, or 1500.",
    es: "Escribe el número sin coma, y los decimales después de un punto: 2.5, o 1500.",
  },
  syntax: { en: "Firmware cannot use {{what}}.", es: "El firmware no puede usar {{what}}." },
  async: { en: "async: it is straight-line code", es: "async: su código es secuencial" },
  await: { en: "await: it is straight-line code", es: "await: su código es secuencial" },
  dynamicImport: {
    en: "import(): the chip loads nothing while it runs",
    es: "import(): el chip no carga nada mientras funciona",
  },
  importMeta: {
    en: "import.meta: the chip has no files",
    es: "import.meta: el chip no tiene archivos",
  },
} as const satisfies Templates;
