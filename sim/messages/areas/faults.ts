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
    en: "line {{line}} is enabled but has no ISR. Use {{attach}} first.",
    es: "la línea {{line}} está habilitada pero no tiene ISR. Usa antes {{attach}}.",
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
    en: "{{call}}: {{most}} jobs are already running or uncollected",
    es: "{{call}}: ya hay {{most}} trabajos en marcha o sin recoger",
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

  // C, C++ and Arduino sketches.
  badRead: {
    en: "bad pointer: a read of address {{address}}, where this chip has no memory. It has no registers at addresses either: use the HAL.",
    es: "puntero no válido: se leyó la dirección {{address}}, donde este chip no tiene memoria. Tampoco tiene registros en direcciones de memoria: usa la HAL.",
  },
  badWrite: {
    en: "bad pointer: a write to address {{address}}, where this chip has no memory. It has no registers at addresses either: use the HAL.",
    es: "puntero no válido: se escribió en la dirección {{address}}, donde este chip no tiene memoria. Tampoco tiene registros en direcciones de memoria: usa la HAL.",
  },
  nullRead: {
    en: "null pointer: a read of address {{address}}. Look for a pointer that was never set, or a function that returned NULL.",
    es: "puntero nulo: se leyó la dirección {{address}}. Busca un puntero al que nunca se dio valor, o una función que devolvió NULL.",
  },
  nullWrite: {
    en: "null pointer: a write to address {{address}}. Look for a pointer that was never set, or a function that returned NULL.",
    es: "puntero nulo: se escribió en la dirección {{address}}. Busca un puntero al que nunca se dio valor, o una función que devolvió NULL.",
  },
  nullCall: {
    en: "null pointer: a call through a function pointer that was never set.",
    es: "puntero nulo: se llamó a un puntero a función al que nunca se dio valor.",
  },
  pastObject: {
    en: "buffer overrun: this pointer or index has left the array or variable that it belongs to.",
    es: "desbordamiento de búfer: este puntero o índice se ha salido del array o de la variable a la que pertenece.",
  },
  badIndex: {
    en: "buffer overrun: in {{expression}}, index {{index}} is outside the array, whose indexes are 0 to {{last}}.",
    es: "desbordamiento de búfer: en {{expression}}, el índice {{index}} está fuera del array, cuyos índices van de 0 a {{last}}.",
  },
  tooLong: {
    en: "buffer overrun: {{call}} writes {{needed}} bytes to a buffer of {{room}}.",
    es: "desbordamiento de búfer: {{call}} escribe {{needed}} bytes en un búfer de {{room}}.",
  },
  stackFull: {
    en: "stack overflow: the stack has {{kilobytes}} kB. Look for a function that calls itself without end, or a large local array, which could be static.",
    es: "desbordamiento de pila: la pila tiene {{kilobytes}} kB. Busca una función que se llame a sí misma sin fin, o un array local grande, que podría ser static.",
  },
  divisionByZero: {
    en: "division by zero. Check the divisor before you divide or take a remainder.",
    es: "división entre cero. Comprueba el divisor antes de dividir o de calcular un resto.",
  },
  unreachable: {
    en: "the program reached code that the compiler took to be impossible. Look for undefined behaviour, such as a variable that is read before it is set.",
    es: "el programa llegó a un código que el compilador consideró imposible. Busca un comportamiento indefinido, como una variable que se lee antes de darle valor.",
  },
  badCall: {
    en: "bad function pointer: it does not point to a function with these parameters and this result. Look for a cast, or for a write past an array that has changed the pointer.",
    es: "puntero a función no válido: no apunta a una función con estos parámetros y este resultado. Busca una conversión de tipo, o una escritura fuera de un array que haya cambiado el puntero.",
  },
  openHandler: {
    en: "an ISR returned without hal_trace_handler_end()",
    es: "una ISR terminó sin llamar a hal_trace_handler_end()",
  },
  tooManyHandlers: {
    en: "more than {{most}} handlers have started and not ended",
    es: "hay más de {{most}} manejadores empezados y sin terminar",
  },
  noOpenHandler: {
    en: "hal_trace_handler_end: no handler has started",
    es: "hal_trace_handler_end: no ha empezado ningún manejador",
  },
  noParam: {
    en: '{{call}}: the scenario\'s params have no "{{name}}"',
    es: '{{call}}: el escenario no tiene el parámetro "{{name}}"',
  },
  typeWithoutHandler: {
    en: "an event has no handler. Give its type a .handler.",
    es: "un evento no tiene manejador. Da un .handler a su tipo.",
  },
  queueNotReady: {
    en: "{{call}}: call event_queue_init() first",
    es: "{{call}}: llama antes a event_queue_init()",
  },
  noSlots: {
    en: "event_queue_init: .slots must be an array of event_t",
    es: "event_queue_init: .slots debe ser un array de event_t",
  },
  noCapacity: {
    en: "event_queue_init: .capacity is 0 or missing. To let no event wait, give it 1, and post only while your own flag says that no handler is running.",
    es: "event_queue_init: .capacity es 0 o falta. Para que ningún evento espere, ponle 1 y publica solo mientras una bandera tuya indique que no hay ningún manejador en marcha.",
  },
  badCapacity: {
    en: "event_queue_init: .capacity must be from 1 to 65535",
    es: "event_queue_init: .capacity debe estar entre 1 y 65535",
  },
  noTypes: {
    en: "event_queue_init: .types and .type_count must give at least one event type",
    es: "event_queue_init: .types y .type_count deben dar al menos un tipo de evento",
  },
  unnamedType: {
    en: "event_queue_init: a type has no .name",
    es: "event_queue_init: a un tipo le falta su .name",
  },
  unknownType: {
    en: "{{call}}: the type is not in the queue's .types",
    es: "{{call}}: el tipo no está entre los .types de la cola",
  },
  heapFull: {
    en: "out of memory: the heap has no room for this new",
    es: "memoria agotada: no queda sitio en el heap para este new",
  },
  pureVirtual: {
    en: "a pure virtual function was called",
    es: "se llamó a una función virtual pura",
  },
  noSuchPin: {
    en: "{{call}}: pin {{pin}} does not exist. An Uno has 0 to 13, and A0 to A5.",
    es: "{{call}}: el pin {{pin}} no existe. Un Uno tiene del 0 al 13, y de A0 a A5.",
  },
  noServoPin: {
    en: "{{call}}: pin {{pin}} cannot drive a servo in irqlab. Use one of 0 to 13.",
    es: "{{call}}: el pin {{pin}} no puede mover un servo en irqlab. Usa uno del 0 al 13.",
  },
  notAnalog: {
    en: "analogRead: pin {{pin}} is not analog. An Uno has A0 to A5.",
    es: "analogRead: el pin {{pin}} no es analógico. Un Uno tiene de A0 a A5.",
  },
  badBaud: {
    en: "Serial.begin: the baud rate must be from 50 to 2000000.",
    es: "Serial.begin: los baudios deben estar entre 50 y 2000000.",
  },
  badWatchdogTimeout: {
    en: "wdt_enable: the timeout must be one of WDTO_15MS to WDTO_8S.",
    es: "wdt_enable: el tiempo debe ser una de las constantes de WDTO_15MS a WDTO_8S.",
  },
  abort: { en: "abort() was called", es: "se llamó a abort()" },
  assertion: {
    en: "assertion failed: {{condition}}",
    es: "no se cumple una aserción: {{condition}}",
  },
} as const satisfies Templates;
