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
    en: 'Firmware that does nothing passes "{{en}}".',
    es: 'Un firmware que no hace nada cumple "{{en}}".',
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
} as const satisfies Templates;
