// Mistakes in an exercise.
import type { Templates } from "../template.js";

export const exercise = {
  eventAsKey: {
    en: "YAML reads this as a key and a value, not as an event.",
    es: "YAML lee esto como una clave y un valor, no como un evento.",
  },
  eventAsKeyRemedy: { en: "Write {{meant}}.", es: "Escribe {{meant}}." },
  notEvent: {
    en: "Expected an event, but found {{value}}.",
    es: "Se esperaba un evento, pero se encontró {{value}}.",
  },
  notEventRemedy: {
    en: 'Write its type and then its data, as in L21 or "P:SUBIR". Text with {} or a comma goes in quotes.',
    es: 'Escribe su tipo y después su dato, como en L21 o "P:SUBIR". Un texto con {} o con una coma va entre comillas.',
  },
  eventTooLong: {
    en: "The event is longer than the limit of {{eventLength}} characters.",
    es: "El evento supera el límite de {{eventLength}} caracteres.",
  },
  notTest: {
    en: "Expected a test of the event's data, but found {{value}}.",
    es: "Se esperaba una condición sobre el dato del evento, pero se encontró {{value}}.",
  },
  notTestRemedy: {
    en: 'Write one of {{operators}} and a value, in quotes, as in if: ">= 30".',
    es: 'Escribe uno de {{operators}} y un valor, entre comillas, como en if: ">= 30".',
  },
  comparesNumbers: {
    en: "{{operator}} compares numbers, and {{compared}} is not one.",
    es: "{{operator}} compara números, y {{compared}} no lo es.",
  },
  comparesNumbersRemedy: {
    en: 'Give one number with no unit, as in "{{operator}} 30". For text, use = or !=.',
    es: 'Da un solo número sin unidad, como en "{{operator}} 30". Para textos, usa = o !=.',
  },
  aPost: { en: "a post", es: "una publicación" },
  postEvent: {
    en: 'what it posts, as in event: "E:temperatura {}".',
    es: 'lo que publica, como en event: "E:temperatura {}".',
  },
  emptyLine: { en: "The line is empty.", es: "La línea está vacía." },
  emptyLineRemedy: {
    en: 'Give it a text, or remove "says".',
    es: 'Dale un texto, o quita "says".',
  },
  severalLines: { en: "A handler says one line.", es: "Un manejador dice una sola línea." },
  severalLinesRemedy: { en: "Join the lines into one.", es: "Une las líneas en una." },
  lineTooLong: {
    en: "The line is longer than the limit of {{lineLength}} characters.",
    es: "La línea supera el límite de {{lineLength}} caracteres.",
  },
  unknownHole: { en: "{{hole}} stands for nothing.", es: "{{hole}} no representa nada." },
  unknownHoleRemedy: {
    en: "Write {} for the event's data.",
    es: "Escribe {} para el dato del evento.",
  },
  anEvent: { en: "an event", es: "un evento" },
  badType: {
    en: "{{type}} cannot be an event's type.",
    es: "{{type}} no puede ser un tipo de evento.",
  },
  badTypeRemedy: {
    en: "A type is a word of at most {{typeLength}} characters that starts with a letter, such as L or cafe. Its data goes in the steps or arrivals.",
    es: "Un tipo es una palabra de {{typeLength}} caracteres como máximo que empieza por una letra, como L o cafe. Su dato va en los pasos o en las llegadas.",
  },
  reservedType: {
    en: '"{{handle}}" is the step that handles an event.',
    es: '"{{handle}}" es el paso que atiende un evento.',
  },
  reservedTypeRemedy: { en: "Give this event another name.", es: "Da otro nombre a este evento." },
  indistinct: {
    en: "{{type}} and {{first}} would be the same in a student's answer.",
    es: "{{type}} y {{first}} serían iguales en la respuesta de un estudiante.",
  },
  indistinctRemedy: {
    en: "Rename one of them. Letter case, accents and spaces do not count there.",
    es: "Cambia el nombre de uno de los dos. Ahí no cuentan las mayúsculas, las tildes ni los espacios.",
  },
  theEvents: { en: "The events", es: "Los eventos" },
  unknownEventRemedy: {
    en: '{{hint}} Add a new one under "events".',
    es: '{{hint}} Añade uno nuevo en "events".',
  },
  unknownEvent: { en: "There is no event {{typed}}.", es: "No existe el evento {{typed}}." },
  braces: {
    en: "The braces in {{text}} stand for nothing.",
    es: "Las llaves de {{text}} no representan nada.",
  },
  writeHole: {
    en: "Write {} for the handled event's data.",
    es: "Escribe {} para el dato del evento atendido.",
  },
  writeData: { en: "Write the data itself, as in L21.", es: "Escribe el dato mismo, como en L21." },
  severalEvents: {
    en: "{{text}} looks like more than one event.",
    es: "{{text}} parece más de un evento.",
  },
  severalEventsRemedy: {
    en: "Make each an item of the list: between [ and ], put a comma after each.",
    es: "Haz de cada uno un elemento de la lista: entre [ y ], pon una coma después de cada uno.",
  },
  notStep: { en: "{{text}} is not a step.", es: "{{text}} no es un paso." },
  notStepRemedy: {
    en: 'Write "{{handle}}", once for each event to handle.',
    es: 'Escribe "{{handle}}", una vez por cada evento que haya que atender.',
  },
  noEvents: { en: "There are no events.", es: "No hay ningún evento." },
  noEventsRemedy: {
    en: 'Name each type, as in L: { says: "Lectura {}" } or cafe: {}.',
    es: 'Nombra cada tipo, como en L: { says: "Lectura {}" } o cafe: {}.',
  },
  shortWithRange: {
    en: "A short form cannot follow a range.",
    es: "Una forma corta no puede seguir a un rango.",
  },
  shortWithRangeRemedy: { en: 'Remove "short", or the range.', es: 'Quita "short", o el rango.' },
  shortWithoutData: {
    en: "Only one of {{event}} and {{short}} has the data.",
    es: "Solo uno de {{event}} y {{short}} lleva el dato.",
  },
  shortWithoutDataRemedy: {
    en: "Put {} in both or in neither, so that a short form stands for one event.",
    es: "Pon {} en los dos o en ninguno, para que una forma corta represente un solo evento.",
  },
  anArrival: { en: "an arrival", es: "una llegada" },
  arrivalAt: { en: "when it arrives, as in at: 0ms.", es: "cuándo llega, como en at: 0ms." },
  arrivalPost: { en: "the event, as in post: L21.", es: "el evento, como en post: L21." },
  aQueueEntry: { en: "an entry of queueWhen", es: "una entrada de queueWhen" },
  queueFor: { en: "the queue for those values.", es: "la cola para esos valores." },
  anExercise: { en: "an exercise", es: "un ejercicio" },
  events: {
    en: 'each type and its handler, as in events: { L: { says: "Lectura {}" } }.',
    es: 'cada tipo con su manejador, como en events: { L: { says: "Lectura {}" } }.',
  },
  tooLong: {
    en: "The work lasts longer than the limit of {{durationMs}}.",
    es: "El trabajo dura más que el límite de {{durationMs}}.",
  },
  tooLongRemedy: {
    en: "Use shorter costs and intervals.",
    es: "Usa costes e intervalos más cortos.",
  },
  stepsOrArrivals: {
    en: '"steps" post and handle events one at a time. With "arrivals", the loop runs by itself.',
    es: '"steps" publica y atiende los eventos de uno en uno. Con "arrivals", el bucle funciona solo.',
  },
  both: {
    en: 'An exercise has "steps" or "arrivals", not both.',
    es: 'Un ejercicio tiene "steps" o "arrivals", no las dos claves.',
  },
  bothRemedy: { en: "Remove one. {{choice}}", es: "Quita una. {{choice}}" },
  neither: {
    en: 'The exercise has neither "steps" nor "arrivals".',
    es: 'El ejercicio no tiene "steps" ni "arrivals".',
  },
  neitherRemedy: { en: "Add one. {{choice}}", es: "Añade una de las dos claves. {{choice}}" },
  noPosts: { en: "No step posts an event.", es: "Ningún paso publica un evento." },
  noPostsRemedy: {
    en: "Add some, as in steps: [L21, handle].",
    es: "Añade alguno, como en steps: [L21, handle].",
  },
  noArrivals: { en: "Nothing arrives.", es: "No llega nada." },
  noArrivalsRemedy: {
    en: "Add some, as in { at: 0ms, post: L21 }.",
    es: "Añade alguna llegada, como { at: 0ms, post: L21 }.",
  },
  everyWithoutCount: { en: "It would repeat for ever.", es: "Se repetiría sin fin." },
  everyWithoutCountRemedy: {
    en: 'Add "count", which says how many times.',
    es: 'Añade "count", que dice cuántas veces.',
  },
  countWithoutEveryRemedy: {
    en: 'Add "every", the interval. With every: 0ms they all arrive at once.',
    es: 'Añade "every", el intervalo. Con every: 0ms llegan todos a la vez.',
  },
  countWithoutEvery: { en: "Nothing says when it repeats.", es: "Nada indica cuándo se repite." },
  strayKey: { en: "{{stray}} belongs to an exercise.", es: "{{stray}} pertenece a un ejercicio." },
  strayKeyRemedy: {
    en: 'Put it under a line "exercise:", indented by two spaces.',
    es: 'Ponlo debajo de una línea "exercise:", con una sangría de dos espacios.',
  },
  noFirmware: {
    en: '"firmware" is missing from a scenario.',
    es: 'Falta "firmware" en un escenario.',
  },
  noFirmwareRemedy: {
    en: "Add it: the firmware's file, from this file's folder, as in firmware: main.ts.",
    es: "Añade esa clave: el archivo del firmware, desde la carpeta de este archivo, como en firmware: main.ts.",
  },
  withFirmware: {
    en: 'A scenario has "firmware" or "exercise", not both.',
    es: 'Un escenario tiene "firmware" o "exercise", no las dos claves.',
  },
  withTiming: {
    en: "An exercise always has ideal timing.",
    es: "Un ejercicio siempre tiene temporización ideal.",
  },
  withClock: {
    en: "The clock changes nothing in an exercise.",
    es: "El reloj no cambia nada en un ejercicio.",
  },
  withDevices: {
    en: "An exercise's events come from no device.",
    es: "Los eventos de un ejercicio no vienen de ningún dispositivo.",
  },
  conflictRemedy: {
    en: 'Remove "{{key}}", or write firmware in place of "exercise".',
    es: 'Quita "{{key}}", o escribe un firmware en lugar de "exercise".',
  },
  policy: { en: "policy for a full queue", es: "una política para la cola llena" },
  backPressure: {
    en: "Back-pressure makes a sender wait, and an exercise has no sender that can.",
    es: "La contrapresión hace esperar al emisor, y en un ejercicio no hay ningún emisor que pueda esperar.",
  },
  backPressureRemedy: {
    en: 'Use "reject-newest" or "drop-oldest". The lab back-pressure shows it with firmware.',
    es: 'Usa "reject-newest" o "drop-oldest". La práctica back-pressure la muestra con firmware.',
  },
  theQueue: { en: "the queue", es: "la cola" },
  notQueue: {
    en: 'Expected the queue\'s options or "{{direct}}", but found {{value}}.',
    es: 'Se esperaban las opciones de la cola o "{{direct}}", pero se encontró {{value}}.',
  },
  notQueueRemedy: {
    en: 'Write "fifo" for a FIFO, { priorities: { E: 2 } } for priorities, or "{{direct}}" for no queue.',
    es: 'Escribe "fifo" para una FIFO, { priorities: { E: 2 } } para usar prioridades o "{{direct}}" para no tener cola.',
  },
  needsPriorities: {
    en: '"{{key}}" changes nothing in a FIFO.',
    es: '"{{key}}" no cambia nada en una FIFO.',
  },
  needsPrioritiesRemedy: {
    en: 'Add "priorities", or remove it.',
    es: 'Añade "priorities", o quita esta clave.',
  },
  agingWithSteps: {
    en: "Aging counts time, and steps have no times.",
    es: "El envejecimiento cuenta el tiempo, y los pasos no tienen tiempos.",
  },
  agingWithStepsRemedy: {
    en: 'Use "arrivals" in place of "steps", or "maxUrgentInARow" in place of "agingMs".',
    es: 'Usa "arrivals" en lugar de "steps", o "maxUrgentInARow" en lugar de "agingMs".',
  },
  noCapacity: {
    en: "With a capacity of 0, an event has nowhere to wait between two steps.",
    es: "Con una capacidad de 0, un evento no tiene dónde esperar entre dos pasos.",
  },
  noCapacityRemedy: {
    en: 'Use "arrivals" in place of "steps", a capacity of 1 or more, or queue: {{direct}}.',
    es: 'Usa "arrivals" en lugar de "steps", una capacidad de 1 o más, o queue: {{direct}}.',
  },
  rangeBackwards: {
    en: "The range {{typed}} runs backwards.",
    es: "El rango {{typed}} va al revés.",
  },
  rangeBackwardsRemedy: { en: "Put the smaller number first.", es: "Pon primero el número menor." },
  rangeNotWhole: {
    en: "The ends of the range {{typed}} are not whole numbers.",
    es: "Los extremos del rango {{typed}} no son números enteros.",
  },
  rangeNotWholeRemedy: {
    en: "Use whole numbers, as in 18..35. For a time, a smaller unit helps: 500ms..1500ms.",
    es: "Usa números enteros, como en 18..35. Para un tiempo, sirve una unidad menor: 500ms..1500ms.",
  },
  rangeOpen: {
    en: "The range {{value}} lacks an end.",
    es: "Al rango {{value}} le falta un extremo.",
  },
  rangeOpenRemedy: {
    en: "Give both ends, as in 2..5 or 10ms..30ms.",
    es: "Da los dos extremos, como en 2..5 o 10ms..30ms.",
  },
  notRange: {
    en: "{{text}} is not a range of numbers.",
    es: "{{text}} no es un rango de números.",
  },
  notRangeRemedy: {
    en: "Write the type once, and then two whole numbers, as in L18..35.",
    es: "Escribe el tipo una vez, y después dos números enteros, como en L18..35.",
  },
  tooManyPosts: {
    en: "The exercise can make more than the limit of {{mostPosts}} posts, chunks included.",
    es: "El ejercicio puede superar el límite de {{mostPosts}} publicaciones, contando los trozos.",
  },
  tooManyPostsRemedy: {
    en: "Use fewer arrivals, posts or chunks. For a long run, write firmware.",
    es: "Usa menos llegadas, publicaciones o trozos. Para una ejecución larga, escribe un firmware.",
  },
  dataNotNumber: {
    en: 'The data of {{name}} is not a number, but {{type}} has if: "{{operator}} {{value}}".',
    es: 'El dato de {{name}} no es un número, pero {{type}} tiene if: "{{operator}} {{value}}".',
  },
  writeRange: {
    en: "Write a range with two dots: {{start}}{{from}}..{{to}}.",
    es: "Escribe un rango con dos puntos seguidos: {{start}}{{from}}..{{to}}.",
  },
  writeNumber: {
    en: "Give it one number with no unit, as in {{start}}{{value}}, or use another type for this event.",
    es: "Dale un solo número sin unidad, como en {{start}}{{value}}, o usa otro tipo para este evento.",
  },
  postTooLong: {
    en: "This post makes {{name}}, which is longer than the limit of {{eventLength}} characters.",
    es: "Esta publicación produce {{name}}, que supera el límite de {{eventLength}} caracteres.",
  },
  postTooLongRemedy: {
    en: "If an event posts itself with more text each time, it never ends. Remove that post, or shorten it.",
    es: "Si un evento se publica a sí mismo con más texto cada vez, no termina nunca. Quita esa publicación, o acórtala.",
  },
  sameDataRemedy: {
    en: "Spell them alike, or give one other data. Letter case and accents do not count there.",
    es: "Escríbelos igual, o da otro dato a uno de ellos. Ahí no cuentan las mayúsculas ni las tildes.",
  },
  chainRemedy: {
    en: 'Remove this post, or give it an "if" that ends the chain.',
    es: 'Quita esta publicación, o dale un "if" que termine la cadena.',
  },
  chainTooLong: {
    en: "Posts lead to further posts more than the limit of {{longestChain}} times in a row.",
    es: "Unas publicaciones llevan a otras más veces seguidas que el límite de {{longestChain}}.",
  },
  endlessChain: {
    en: "{{event}} posts itself for ever: {{chain}}.",
    es: "{{event}} se publica a sí mismo sin fin: {{chain}}.",
  },
} as const satisfies Templates;
