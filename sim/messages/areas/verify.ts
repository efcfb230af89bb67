// What verify says about a lab.
import type { Templates } from "../template.js";

export const verify = {
  forgeable: {
    en: "This rests on what firmware says of itself, and can forge: {{forgeable}}.",
    es: "Esto depende de lo que el firmware dice de sí mismo, y puede falsear: {{forgeable}}.",
  },
  forgeableRemedy: {
    en: "It cannot forge checks, devices, probes, irqs, lost.latch, cpu, watchdog or resets.count.",
    es: "No puede falsear checks, devices, probes, irqs, lost.latch, cpu, watchdog ni resets.count.",
  },
  unusedInput: {
    en: 'The check "{{name}}" names "{{device}}", but no run that judges it operates that input.',
    es: 'La comprobación "{{name}}" nombra "{{device}}", pero ninguna ejecución que la evalúa acciona esa entrada.',
  },
  unusedInputRemedy: {
    en: 'Add a step for "{{device}}" to the timeline. Until then, the check does not test how firmware answers it.',
    es: 'Añade a "timeline" un paso para "{{device}}". Hasta entonces, la comprobación no prueba cómo le responde el firmware.',
  },
  idlePasses: {
    en: 'Firmware that does nothing passes "{{title}}".',
    es: 'Un firmware que no hace nada cumple "{{title}}".',
  },
  idlePassesRemedy: {
    en: "Add an expectation that only work can meet, such as devices.NAME.activations: { min: 1 }.",
    es: "Añade una expectativa que solo se cumpla trabajando, como devices.NOMBRE.activations: { min: 1 }.",
  },
  testsNothing: { en: "so it does not test the rubric", es: "así que no pone a prueba la rúbrica" },
  startsWithError: {
    en: "so students start with an error",
    es: "así que los estudiantes empiezan con un error",
  },
  notBuilt: {
    en: "It cannot be built, {{effect}}. {{why}}",
    es: "No compila, {{effect}}. {{why}}",
  },
  heldForReview: {
    en: "Work like this is held for your review. {{why}}",
    es: "Un trabajo como este queda pendiente de tu revisión. {{why}}",
  },
  providedIgnored: {
    en: "Its {{ignored}} is not used: the lab's own {{providedFolder}}/ always is.",
    es: "Su {{ignored}} no se usa: siempre se usa la carpeta {{providedFolder}}/ de la práctica.",
  },
  overlayUnused: {
    en: 'The firmware uses no file of this folder, so "{{name}}" is the same as the starter.',
    es: 'El firmware no usa ningún archivo de esta carpeta, así que "{{name}}" es igual que el código inicial.',
  },
  overlayUnusedRemedy: {
    en: "Give each file the name of the one that it replaces, such as {{file}}.",
    es: "Da a cada archivo el nombre del que sustituye, como {{file}}.",
  },
  failsScenario: {
    en: "The solution fails this scenario, which students run{{paths}}.",
    es: "La solución no cumple este escenario, que los estudiantes ejecutan{{paths}}.",
  },
  failsScenarioRemedy: {
    en: "A student with a right answer would see it fail. Correct it, or the solution.",
    es: "Un estudiante con una respuesta correcta lo vería fallar. Corrige el escenario o la solución.",
  },
  rubricWithoutLab: {
    en: "This rubric is not part of a lab, so there are no answers to try it with.",
    es: "Esta rúbrica no forma parte de una práctica, así que no hay respuestas con las que probarla.",
  },
  rubricWithoutLabRemedy: {
    en: "Put it in a lab's folder as {{teacherFolder}}, and give that folder.",
    es: "Ponla en la carpeta de una práctica como {{teacherFolder}}, e indica esa carpeta.",
  },
  verified: {
    en: "Verified: the solution earns every point, and the starter does not.",
    es: "Verificada: la solución obtiene todos los puntos, y el código inicial no.",
  },
  verifiedWithOne: {
    en: "Verified: the solution earns every point, and the starter and the wrong answer do not.",
    es: "Verificada: la solución obtiene todos los puntos, y ni el código inicial ni la respuesta incorrecta los obtienen.",
  },
  verifiedWithMany: {
    en: "Verified: the solution earns every point, and the starter and the {{wrong}} wrong answers do not.",
    es: "Verificada: la solución obtiene todos los puntos, y ni el código inicial ni las {{wrong}} respuestas incorrectas los obtienen.",
  },
  stopped: { en: "stopped", es: "detenida" },
  pass: { en: "pass", es: "cumple" },
  fail: { en: "fail", es: "no cumple" },
  nobodyGraded: {
    en: "Nobody was graded, because {{cause}}",
    es: "No se calificó a nadie, porque {{cause}}",
  },
  entry: { en: "Entry", es: "Prueba" },
  points: { en: "Points", es: "Puntos" },
  answer: { en: "Answer", es: "Respuesta" },
  outOf: { en: "Of {{total}}", es: "Sobre {{total}}" },
  estimate: {
    en: "\nGrading 100 submissions would take about {{time}} here, on {{cores}}.\n",
    es: "\nCalificar 100 entregas tardaría unos {{time}} aquí, con {{cores}}.\n",
  },
  failed: { en: "Failed: {{cause}}", es: "No pasa la verificación: {{cause}}" },
  nobodyGradedRemedy: {
    en: "Correct the rubric or the solution, and test them with: {{command}}",
    es: "Corrige la rúbrica o la solución, y pruébalas con: {{command}}",
  },
  noSolution: {
    en: "the lab has no solution, so nothing shows that its points can be earned.",
    es: "la práctica no tiene solución, así que nada demuestra que sus puntos se puedan obtener.",
  },
  noSolutionRemedy: {
    en: "Write one as teacher/solution/{{firmware}}.",
    es: "Escribe una como teacher/solution/{{firmware}}.",
  },
  solutionNotBuilt: { en: "the solution cannot be built.", es: "la solución no compila." },
  solutionEarns: {
    en: "the solution earns {{points}} of {{total}} points.",
    es: "la solución obtiene {{points}} de {{total}} puntos.",
  },
  givesAnswerAway: {
    en: "{{name}} may give an answer away: {{why}}.",
    es: "{{name}} puede revelar una respuesta: {{why}}.",
  },
  starterRemedy: {
    en: "Take the answer out of it, or add an entry for what students have to write.",
    es: "Quítale la respuesta, o añade una prueba para lo que deben escribir los estudiantes.",
  },
  wrongAnswerRemedy: {
    en: "Add an entry that its mistake fails, or a stimulus that makes the mistake show.",
    es: "Añade una prueba que su error no cumpla, o un estímulo que haga visible el error.",
  },
  theStarter: { en: "the starter", es: "el código inicial" },
  fullMarks: { en: "{{who}} earns every point.", es: "{{who}} obtiene todos los puntos." },
  movedStimulus: {
    en: "With the stimulus on {{device}} at {{toMs}}ms in place of {{fromMs}}ms:",
    es: "Con el estímulo de {{device}} a los {{toMs}}ms en vez de a los {{fromMs}}ms:",
  },
  entryWithSeed: {
    en: "{{index}}. {{title}}, with seed {{seed}}",
    es: "{{index}}. {{title}}, con la semilla {{seed}}",
  },
} as const satisfies Templates;
