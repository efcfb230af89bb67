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
  variants: { en: "{{name}}: {{count}} variants", es: "{{name}}: {{count}} variantes" },
  findings: { en: "Findings", es: "Hallazgos" },
  fails: { en: "  Fails {{path}}", es: "  No cumple {{path}}" },
  fault: { en: "  Fault: {{message}}", es: "  Fallo: {{message}}" },
  replay: { en: "Replay it with: {{command}}", es: "Repítelo con: {{command}}" },
  replaySlowest: {
    en: "Replay the slowest with: {{command}}",
    es: "Repite el más lento con: {{command}}",
  },
  all: { en: "all {{of}}", es: "{{of}} de {{of}}" },
  interruptLanding: {
    en: ", {{line}} interrupt landing at {{where}}",
    es: ", al caer la interrupción de {{line}} en {{where}}",
  },
  laterInterruptLanding: {
    en: ", its later {{line}} interrupt landing at {{where}}",
    es: ", al caer su posterior interrupción de {{line}} en {{where}}",
  },
  faultAt: { en: "fault at {{where}}: {{text}}", es: "fallo en {{where}}: {{text}}" },
  startUp: { en: "as firmware is still starting", es: "porque el firmware aún está arrancando" },
  neighbour: {
    en: "being too close to the device's next or last stimulus",
    es: "por estar demasiado cerca del estímulo anterior o siguiente del dispositivo",
  },
  runEnd: { en: "as a longer run passes", es: "porque una ejecución más larga sí cumple" },
  lastOutput: {
    en: "being too late for firmware's last output",
    es: "por llegar tarde para la última salida del firmware",
  },
  timing: {
    en: "step {{step}}{{repeat}} at {{atMs}}",
    es: "el paso {{step}}{{repeat}} a los {{atMs}}",
  },
  repeat: { en: " (repeat {{repeat}})", es: " (repetición {{repeat}})" },
  tried: {
    en: "{{name}}: {{runs}} timings tried, moving one stimulus at a time",
    es: "{{name}}: {{runs}} instantes probados, moviendo un solo estímulo cada vez",
  },
  stepsNotMoved: {
    en: "\nNot moved: steps {{skipped}}. Choose one with --step.",
    es: "\nSin mover: los pasos {{skipped}}. Elige uno con --step.",
  },
  repeatsNotMoved: {
    en: "\nNot moved: {{left}} of step {{step}}'s {{repeats}} repeats.",
    es: "\nSin mover: {{left}} de las {{repeats}} repeticiones del paso {{step}}.",
  },
  latency: { en: "Latency", es: "Latencia" },
  asWritten: { en: "As written", es: "Tal como está" },
  with: { en: "With", es: "Con" },
  newFinding: {
    en: "With {{finding}}, there is a finding: {{code}}.",
    es: "Con {{finding}}, aparece un hallazgo: {{code}}.",
  },
  idealTiming: {
    en: "With ideal timing, no interrupt lands between two statements. Try --set timing=realistic.",
    es: "Con temporización ideal, ninguna interrupción cae entre dos sentencias. Prueba con --set timing=realistic.",
  },
  noExpectations: {
    en: 'The scenario has no expectations, so only a fault can fail it. Say what must hold under "expect", "checks" or "deadlines".',
    es: 'El escenario no tiene expectativas, así que solo un fallo puede hacerlo fallar. Indica qué debe cumplirse en "expect", "checks" o "deadlines".',
  },
  alreadyFails: {
    en: "As it is written, it already fails {{broken}}.",
    es: "Tal como está escrito, ya no cumple {{broken}}.",
  },
  found: { en: "\nFound: it fails with {{found}}.", es: "\nEncontrado: falla con {{found}}." },
  timingsThatCount: { en: "the timings that count", es: "los instantes que cuentan" },
  theseTimings: { en: "these timings", es: "estos instantes" },
  noneBreaks: {
    en: "\nNone of {{which}} breaks an expectation.",
    es: "\nNinguno de {{which}} incumple una expectativa.",
  },
  repeatOf: {
    en: ", repeat {{repeat}} of {{repeats}}",
    es: ", repetición {{repeat}} de {{repeats}}",
  },
  step: {
    en: "Step {{step}} ({{what}} at {{writtenMs}}{{which}})",
    es: "Paso {{step}} ({{what}} a los {{writtenMs}}{{which}})",
  },
  window: { en: "Window: {{fromMs}} to {{toMs}}", es: "Ventana: de {{fromMs}} a {{toMs}}" },
  asleep: {
    en: "Without it the CPU sleeps all through the window, so there is no code to interrupt",
    es: "Sin él la CPU duerme durante toda la ventana, así que no hay código que interrumpir",
  },
  landed: {
    en: "Landed at {{points}} preemption points, and {{places}} distinct places",
    es: "Cayó en {{points}} puntos de interrupción, y en {{places}} lugares distintos",
  },
  aimed: {
    en: "Aimed {{interrupts}} interrupts that it causes later",
    es: "Se apuntaron {{interrupts}} interrupciones que causa más tarde",
  },
  collisions: {
    en: "Tried {{collisions}} collisions of its aftermath with other code",
    es: "Se probaron {{collisions}} colisiones de sus efectos con otro código",
  },
  forTheRest: {
    en: "For the rest, raise --runs, or narrow the window with --from and --to",
    es: "Para el resto, sube --runs, o estrecha la ventana con --from y --to",
  },
  notCounted: {
    en: "Not counted, {{reasons}} ({{flag}} counts it): {{margin}}",
    es: "No cuenta, {{reasons}} (con {{flag}} sí cuenta): {{margin}}",
  },
  breaks: { en: "Breaks: {{stretch}}{{where}}", es: "Falla: {{stretch}}{{where}}" },
  stretchFails: { en: "{{when}} fails {{broken}}", es: "{{when}} no cumple {{broken}}" },
  landing: { en: ", landing at {{where}}", es: ", al caer en {{where}}" },
  unanswered: { en: "Missed", es: "Sin respuesta" },
  lost: { en: "Lost", es: "Pérdidas" },
  response: { en: "Response", es: "Respuesta" },
  depth: { en: "Depth", es: "Ocupación" },
  unfed: { en: "Unfed", es: "Sin alimentar" },
  awake: { en: "Awake", es: "Despierta" },
  checks: { en: "Checks", es: "Comprobaciones" },
  deadlines: { en: "Deadlines", es: "Plazos" },
  timesSeeds: { en: " × {{seeds}} seeds", es: " × {{seeds}} semillas" },
  value: { en: "Value", es: "Valor" },
  failed: { en: "Failed", es: "Fallan" },
  worstOfRun: {
    en: "Times and depths are each run's worst.",
    es: "Los tiempos y la ocupación son los peores de cada ejecución.",
  },
  noNumber: {
    en: '\nNo report has a number at {{key}}. "irqlab run --json" shows the paths.',
    es: '\nNingún informe tiene un número en {{key}}. "irqlab run --json" muestra las rutas.',
  },
  watchdogBites: { en: "the watchdog bites", es: "salta el watchdog" },
  queueGivesWay: { en: "the queue gives way", es: "la cola se desborda" },
} as const satisfies Templates;
