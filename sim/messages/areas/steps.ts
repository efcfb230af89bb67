// Mistakes in a scenario's timeline, and in live inputs.
import type { Templates } from "../template.js";

export const steps = {
  at: { en: "when it happens, as in at: 100ms.", es: "cuándo ocurre, como en at: 100ms." },
  kindOfArrivals: { en: "kind of arrivals", es: "un tipo de llegadas" },
  meantForever: { en: 'Did you mean "forever"?', es: '¿Querías decir "forever"?' },
  unknownLine: {
    en: "The chip has no interrupt line {{line}}.",
    es: "El chip no tiene la línea de interrupción {{line}}.",
  },
  pins: { en: "Pins go from D0 to D15.", es: "Los pines van de D0 a D15." },
  to: { en: "the new value, as in to: 31.", es: "el nuevo valor, como en to: 31." },
  changesAtOnce: { en: "{{set}} changes at once.", es: "{{set}} cambia de golpe." },
  changesAtOnceRemedy: { en: 'Leave out "over".', es: 'Quita "over".' },
  notFlagOrNumber: {
    en: "Expected true, false or a number in {{unit}}, but found {{to}}.",
    es: "Se esperaba true, false o un número en {{unit}}, pero se encontró {{to}}.",
  },
  by: { en: "how many detents, as in by: -3.", es: "cuántos pasos, como en by: -3." },
  turnByZero: { en: "A turn by 0 does nothing.", es: "Un giro de 0 no hace nada." },
  turnByZeroRemedy: { en: "Write by: 1 or by: -1.", es: "Escribe by: 1 o by: -1." },
  turnTooFast: {
    en: "The turn is too fast: each of its edges needs a clock cycle.",
    es: "El giro es demasiado rápido: cada uno de sus flancos necesita un ciclo de reloj.",
  },
  turnTooFastRemedy: {
    en: "Give it {{leastMs}} at least. A hand takes about {{detentMs}}ms a detent.",
    es: "Dale al menos {{leastMs}}. Una mano tarda unos {{detentMs}}ms por paso.",
  },
  textOrBytes: {
    en: 'A send step takes either "text" or "bytes".',
    es: 'Un paso send lleva "text" o "bytes", solo uno de los dos.',
  },
  textOrBytesRemedy: {
    en: 'Write text: "hi" or bytes: [1, 2].',
    es: 'Escribe text: "hola" o bytes: [1, 2].',
  },
  textTooLong: {
    en: "The text is over the limit of {{sentBytes}} bytes.",
    es: "El texto supera el límite de {{sentBytes}} bytes.",
  },
  stallFor: {
    en: "how much extra work, as in for: 800ms.",
    es: "cuánto trabajo de más, como en for: 800ms.",
  },
  kindOfReset: { en: "kind of reset", es: "un tipo de reinicio" },
  ofKind: { en: "a {{keys}} step", es: "un paso {{keys}}" },
  needsEvery: { en: '"{{key}}" needs "every".', es: '"{{key}}" necesita "every".' },
  needsEveryRemedy: {
    en: "Say how often the step repeats, as in every: 10ms.",
    es: "Indica cada cuánto se repite el paso, como en every: 10ms.",
  },
  underOneCycle: {
    en: "{{every}} is under one clock cycle.",
    es: "{{every}} es menos de un ciclo de reloj.",
  },
  underOneCycleRemedy: { en: "The least is {{cycleMs}}.", es: "El mínimo es {{cycleMs}}." },
  notAccepted: {
    en: '{{device}} is of type {{type}}, which does not take "{{action}}".',
    es: '{{device}} es de tipo {{type}}, que no admite "{{action}}".',
  },
  notAcceptedRemedy: {
    en: 'Did you mean "{{instead}}: {{device}}"?',
    es: '¿Querías decir "{{instead}}: {{device}}"?',
  },
  onlyFirmware: {
    en: "Only the firmware can switch it.",
    es: "Solo el firmware puede accionarlo.",
  },
  aStepSuchAs: {
    en: "a step, such as { at: 1s, press: up }",
    es: "un paso, como { at: 1s, press: up }",
  },
  twoActions: {
    en: 'A step does one thing, not "{{action}}" and "{{second}}".',
    es: 'Un paso hace una sola cosa, no "{{action}}" y "{{second}}".',
  },
  twoActionsRemedy: { en: "Make it two steps.", es: "Divídelo en dos pasos." },
  aStep: { en: "a step", es: "un paso" },
  noAction: { en: "The step does not say what happens.", es: "El paso no dice qué ocurre." },
  noActionRemedy: { en: "Add one of: {{actions}}.", es: "Añade una de estas claves: {{actions}}." },
  anInput: { en: "an input, such as { press: up }", es: "una entrada, como { press: up }" },
  liveInputWithTime: { en: "A live input happens now.", es: "Una entrada en vivo ocurre ahora." },
  liveInputWithTimeRemedy: { en: 'Leave out "at".', es: 'Quita "at".' },
} as const satisfies Templates;
