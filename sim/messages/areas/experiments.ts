// What compare, sweep and explore say: their mistakes, and their summaries in a terminal.
import type { Templates } from "../template.js";

export const experiments = {
  variedTwice: {
    en: "--vary {{twice}} is given twice.",
    es: "--vary {{twice}} aparece dos veces.",
  },
  oneVariant: {
    en: "There is only one variant to compare.",
    es: "Solo hay una variante que comparar.",
  },
  valuesTogether: {
    en: "Give a path's values together, as in --vary params.isr=enqueue,heavy.",
    es: "Da juntos los valores de una ruta, como en --vary params.isr=enqueue,heavy.",
  },
  tooManyVariants: {
    en: "That makes {{count}} variants, over the limit of {{mostCompared}}.",
    es: "Eso da {{count}} variantes, y el límite es {{mostCompared}}.",
  },
  tooManyVariantsRemedy: {
    en: 'Vary less at a time, or use "irqlab sweep".',
    es: 'Varía menos cosas a la vez, o usa "irqlab sweep".',
  },
  runsLimit: { en: "--runs: The limit is {{mostRuns}}.", es: "--runs: El límite es {{mostRuns}}." },
  runsLimitRemedy: { en: "Narrow the window.", es: "Estrecha la ventana." },
  emptyWindow: {
    en: "The window from {{from}} to {{toMs}} is empty.",
    es: "La ventana de {{from}} a {{toMs}} está vacía.",
  },
  emptyWindowRemedy: {
    en: "--from must come before --to, and before the run ends at {{durationMs}}.",
    es: "--from debe ser anterior a --to, y al final de la ejecución, en {{durationMs}}.",
  },
  noSuchStep: {
    en: "--step {{missing}}: The timeline has no such step.",
    es: '--step {{missing}}: Ese paso no existe en "timeline".',
  },
  noStimulus: {
    en: "The scenario has no stimulus to slide.",
    es: "El escenario no tiene ningún estímulo que desplazar.",
  },
  tooManyRuns: {
    en: "That is {{count}} runs, over the limit of {{mostRuns}}.",
    es: "Son {{count}} ejecuciones, y el límite es {{mostRuns}}.",
  },
  tooManyRunsRemedy: {
    en: "Take longer steps, or fewer seeds.",
    es: "Da pasos más largos, o usa menos semillas.",
  },
  notVary: { en: "Expected a path and its values.", es: "Se esperaba una ruta y sus valores." },
  notVaryRemedy: {
    en: "For example: params.isr=enqueue,heavy, or timeline.0.for=100ms..900ms:100ms.",
    es: "Por ejemplo: params.isr=enqueue,heavy, o timeline.0.for=100ms..900ms:100ms.",
  },
  tooManyValues: {
    en: "That is {{count}} values, over the limit of {{most}}.",
    es: "Son {{count}} valores, y el límite es {{most}}.",
  },
  tooManyValuesRemedy: {
    en: "Take longer steps, and then look closer where something changes.",
    es: "Da pasos más largos, y después mira de cerca donde algo cambie.",
  },
  emptyValue: { en: "One of the values is empty.", es: "Uno de los valores está vacío." },
  emptyValueRemedy: { en: "Put one comma between two.", es: "Pon una sola coma entre cada dos." },
  ambiguousList: {
    en: '"{{split}}" is ambiguous: its comma could mark decimals or part two values.',
    es: '"{{split}}" es ambiguo: su coma puede marcar decimales o separar dos valores.',
  },
  ambiguousListRemedy: {
    en: "Write {{split}}, or give each value its unit.",
    es: "Escribe {{split}}, o da a cada valor su unidad.",
  },
  notRange: { en: "A range is from..to:step.", es: "Un rango se escribe desde..hasta:paso." },
  notRangeRemedy: {
    en: "For example: 100ms..900ms:100ms, or 1..8:1.",
    es: "Por ejemplo: 100ms..900ms:100ms, o 1..8:1.",
  },
  zeroStep: { en: "The step is 0.", es: "El paso es 0." },
  zeroStepRemedy: {
    en: "Make it more, or the range would never end.",
    es: "Hazlo mayor, o el rango no terminaría nunca.",
  },
  notNumber: { en: '"{{typed}}" is not a number.', es: '"{{typed}}" no es un número.' },
  notNumberRemedy: { en: "Write it as 5, 0.5 or 20ms.", es: "Escríbelo como 5, 0.5 o 20ms." },
  ambiguousNumber: {
    en: '"{{typed}}" is ambiguous: its comma could mark thousands or decimals.',
    es: '"{{typed}}" es ambiguo: su coma puede separar miles o decimales.',
  },
  ambiguousNumberRemedy: { en: "Use a point.", es: "Usa un punto." },
  mixedUnits: { en: "The units do not go together.", es: "Las unidades no concuerdan." },
  mixedUnitsRemedy: {
    en: "Give all three a unit, as in 500ms..2s:100ms.",
    es: "Da una unidad a los tres números, como en 500ms..2s:100ms.",
  },
  outExists: {
    en: "--out {{asked}}: That is already there, and exploring never overwrites.",
    es: "--out {{asked}}: Eso ya existe, y una exploración nunca sobrescribe.",
  },
} as const satisfies Templates;
