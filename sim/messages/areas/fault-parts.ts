// What stands in the {{argument}}, {{wanted}}, {{value}} and {{hint}} of a fault.
import type { Templates } from "../template.js";

export const faultParts = {
  // What an argument must be, and what it was.
  duration: {
    en: "a finite number of milliseconds, 0 or more",
    es: "un número finito de milisegundos, 0 o más",
  },
  positiveDuration: {
    en: "a number of milliseconds above 0",
    es: "un número de milisegundos mayor que 0",
  },
  oneCycle: { en: "at least one cycle ({{ms}} ms)", es: "al menos un ciclo ({{ms}} ms)" },
  wholeNumber: {
    en: "a whole number from {{min}} to {{max}}",
    es: "un número entero de {{min}} a {{max}}",
  },
  number: { en: "a number", es: "un número" },
  level: { en: "a number, true or false", es: "un número, true o false" },
  line: {
    en: "one of tick, timer0 to timer3, D0 to D15, adc, uart, worker or soft0 to soft7",
    es: "tick, de timer0 a timer3, de D0 a D15, adc, uart, worker o de soft0 a soft7",
  },
  range: { en: "one of {{first}} to {{last}}", es: "un valor de {{first}} a {{last}}" },
  oneOf: { en: "one of {{options}}", es: "uno de estos valores: {{options}}" },
  aFunction: { en: "a function", es: "una función" },
  anObject: { en: "an object", es: "un objeto" },
  options: { en: "an object such as {{example}}", es: "un objeto como {{example}}" },
  millis: { en: "a reading of {{call}}", es: "una lectura de {{call}}" },
  savedMask: { en: "what {{call}} returned", es: "lo que devolvió {{call}}" },
  text: { en: "a text", es: "un texto" },
  shortText: {
    en: "a text of 1 to {{most}} characters",
    es: "un texto de 1 a {{most}} caracteres",
  },
  window: { en: "less than {{name}}", es: "menor que {{name}}" },
  eventType: { en: "an event type", es: "un tipo de evento" },
  eventTypes: { en: "a list of event types", es: "una lista de tipos de evento" },
  handlers: {
    en: "an object with a function for each event type",
    es: "un objeto con una función para cada tipo de evento",
  },
  priorities: {
    en: "an object that gives event types a number",
    es: "un objeto que dé un número a cada tipo de evento",
  },
  timerId: {
    en: "the number that setting it returned",
    es: "el número que se obtuvo al programarlo",
  },
  source: { en: 'an interrupt line, such as "uart"', es: 'una línea de interrupción, como "uart"' },
  queue: { en: "an EventQueue", es: "una EventQueue" },
  targetQueue: { en: "the queue to post to", es: "la cola en la que publicar" },
  callbackOrType: { en: "a function or an event type", es: "una función o un tipo de evento" },
  refreshRate: { en: "60, 90 or 120", es: "60, 90 o 120" },

  // Arguments that are told in words. The others are named as in the code.
  typeOfEvent: { en: "an event's type", es: "el tipo de un evento" },
  queueName: { en: "a queue's name", es: "el nombre de una cola" },
  queueCapacity: { en: "a queue's capacity", es: "la capacidad de una cola" },
  tracedPriority: { en: "a traced priority", es: "la prioridad que se da a la traza" },
  sortKey: {
    en: "a traced queue's sort key",
    es: "la clave de ordenación de una cola de la traza",
  },
  ofTracedQueue: { en: "a traced queue's {{field}}", es: "el {{field}} de una cola de la traza" },
  ofScheduledEvent: {
    en: "a scheduled event's {{field}}",
    es: "el {{field}} de un evento programado",
  },
  unscheduled: {
    en: "why an event is no longer scheduled",
    es: "el motivo por el que un evento deja de estar programado",
  },

  // Hints for a name that the HAL lacks.
  meant: { en: "Did you mean {{member}}?", es: "¿Querías decir {{member}}?" },
  elsewhere: {
    en: "hal{{owner}} has: {{members}}. There is a {{member}}.",
    es: "hal{{owner}} tiene: {{members}}. Existe {{member}}.",
  },
  members: { en: "hal{{owner}} has: {{members}}.", es: "hal{{owner}} tiene: {{members}}." },
  numberRange: { en: "a number from {{min}} to {{max}}", es: "un número de {{min}} a {{max}}" },

  // In C. The range comes last, as it fits any text with " to " in it.
  sortKeyType: { en: "a hal_sort_key_t", es: "un hal_sort_key_t" },

  tracedQueue: { en: "a traced queue", es: "una cola de hal_trace" },
  constants: { en: "{{first}} to {{last}}", es: "un valor de {{first}} a {{last}}" },
} as const satisfies Templates;
