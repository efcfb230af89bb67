// Mistakes in a scenario's checks, deadlines and conditions.
import type { Templates } from "../template.js";

export const checks = {
  unknownDeadline: { en: "There is no deadline {{typed}}.", es: "No existe el plazo {{typed}}." },
  theChecks: { en: "The checks", es: "Las comprobaciones" },
  theDeadlines: { en: "The deadlines", es: "Los plazos" },
  forms: {
    en: "Write { never: lamp }, { always: lamp }, { at: 1s, is: lamp } or { when: button, then: lamp, within: 1s }.",
    es: "Escribe { never: lamp }, { always: lamp }, { at: 1s, is: lamp } o { when: button, then: lamp, within: 1s }.",
  },
  backwards: {
    en: "The check would stop at {{to}}, and start at {{from}}.",
    es: "La comprobación terminaría en {{to}} y empezaría en {{from}}.",
  },
  backwardsRemedy: {
    en: 'Make "to" later than "from".',
    es: 'Haz que "to" sea posterior a "from".',
  },
  cannotFail: {
    en: 'No stretch between "from" and "to" is longer than {{for}}, so this could never fail.',
    es: 'Ningún tramo entre "from" y "to" dura más de {{for}}, así que esto nunca podría fallar.',
  },
  cannotFailRemedy: { en: 'Make "for" shorter.', es: 'Acorta "for".' },
  withNever: { en: 'a check with "never"', es: 'una comprobación con "never"' },
  never: {
    en: "what must not hold, such as [green, walk].",
    es: "lo que no debe cumplirse, como [green, walk].",
  },
  withAlways: { en: 'a check with "always"', es: 'una comprobación con "always"' },
  always: {
    en: "what must hold, such as oven.celsius >= 170.",
    es: "lo que debe cumplirse, como oven.celsius >= 170.",
  },
  withAt: { en: 'a check with "at"', es: 'una comprobación con "at"' },
  at: {
    en: "the moment to look at, as in at: 500ms.",
    es: "el momento que se mira, como en at: 500ms.",
  },
  is: {
    en: "what must hold then, as in is: [red, not green].",
    es: "lo que debe cumplirse entonces, como en is: [red, not green].",
  },
  withWhen: { en: 'a check with "when"', es: 'una comprobación con "when"' },
  when: {
    en: "what asks for a response each time it becomes true, as in when: button.",
    es: "lo que pide una respuesta cada vez que pasa a cumplirse, como en when: button.",
  },
  response: {
    en: "what must hold at some moment after that, as in then: walk.",
    es: "lo que debe cumplirse en algún momento posterior, como en then: walk.",
  },
  within: {
    en: "the time that it has, as in within: 3s.",
    es: "el tiempo del que dispone, como en within: 3s.",
  },
  aCheckSuchAs: {
    en: "a check, such as { never: [green, walk] }",
    es: "una comprobación, como { never: [green, walk] }",
  },
  twoKinds: {
    en: '"{{kind}}" and "{{other}}" do not go in one check.',
    es: '"{{kind}}" y "{{other}}" no van en una misma comprobación.',
  },
  aCheck: { en: "a check", es: "una comprobación" },
  noKind: {
    en: 'A check needs "never", "always", "at" or "when".',
    es: 'Una comprobación necesita "never", "always", "at" o "when".',
  },
  tooManyConditions: {
    en: "{{count}} conditions are over the limit of {{conditions}}.",
    es: "Hay {{count}} condiciones, y el límite es {{conditions}}.",
  },
  irqWithoutLine: {
    en: '"irq" needs the name of a line.',
    es: '"irq" necesita el nombre de una línea.',
  },
  irqWithoutLineRemedy: {
    en: 'Write "irq:tick: 100us", with no space in "irq:tick".',
    es: 'Escribe "irq:tick: 100us", sin espacios en "irq:tick".',
  },
  unknownLine: {
    en: "There is no interrupt line {{line}}.",
    es: "No existe la línea de interrupción {{line}}.",
  },
  theLines: { en: "The lines", es: "Las líneas" },
  addUnder: { en: 'Add it under "{{part}}".', es: 'Añade ese nombre en "{{part}}".' },
  conditionForms: {
    en: 'Write a device, "not lamp", "oven.celsius >= 170", "lcd shows OK", or a list such as [red, not green].',
    es: 'Escribe un dispositivo, "not lamp", "oven.celsius >= 170", "lcd shows OK" o una lista como [red, not green].',
  },
  emptyList: {
    en: "This list has no condition in it.",
    es: "Esta lista no tiene ninguna condición.",
  },
  notCondition: {
    en: "Expected a condition, but found {{value}}.",
    es: "Se esperaba una condición, pero se encontró {{value}}.",
  },
  conditionTooLong: {
    en: "The condition is longer than the limit of {{conditionLength}} characters.",
    es: "La condición supera el límite de {{conditionLength}} caracteres.",
  },
  keysAsConditionRemedy: {
    en: 'Write "{{key}}" if it is active, and "not {{key}}" if it is not. Several go in a list.',
    es: 'Escribe "{{key}}" si está activo, y "not {{key}}" si no lo está. Si son varios, van en una lista.',
  },
  keysAsCondition: {
    en: "Expected a condition, but found a set of keys.",
    es: "Se esperaba una condición, pero se encontró un conjunto de claves.",
  },
  showsNoText: {
    en: "{{device}} is of type {{type}}, which shows no text.",
    es: "{{device}} es de tipo {{type}}, que no muestra texto.",
  },
  showsNoTextRemedy: {
    en: 'For what firmware prints, write under "expect": serial: { lines: [first, second] }.',
    es: 'Para lo que imprime el firmware, escribe en "expect": serial: { lines: [primera, segunda] }.',
  },
  showsNothing: { en: '"shows" has no text after it.', es: 'Falta el texto después de "shows".' },
  showsNothingRemedy: { en: 'Write "{{device}} shows OK".', es: 'Escribe "{{device}} shows OK".' },
  notANumber: { en: "{{device}} is not a number.", es: "{{device}} no es un número." },
  unknownValue: {
    en: "{{device}} has no value {{typed}}.",
    es: "{{device}} no tiene el valor {{typed}}.",
  },
  itsValues: { en: "Its values", es: "Sus valores" },
  notComparison: { en: "{{sign}} is not a comparison.", es: "{{sign}} no es una comparación." },
  writeNot: { en: 'Write "not {{value}}".', es: 'Escribe "not {{value}}".' },
  comparisons: {
    en: "The comparisons are: <, <=, =, >=, >.",
    es: "Las comparaciones son: <, <=, =, >=, >.",
  },
  activeOrNot: {
    en: 'Write "{{device}}" if it is active, or "not {{device}}"',
    es: 'Escribe "{{device}}" si está activo, o "not {{device}}"',
  },
  orCompare: {
    en: '{{plain}}, or compare a value, as in "{{device}}.{{example}} > 10". Its values are: {{names}}.',
    es: '{{plain}}, o compara un valor, como en "{{device}}.{{example}} > 10". Sus valores son: {{names}}.',
  },
  and: {
    en: "Conditions that must all hold go in a list.",
    es: "Las condiciones que deben cumplirse a la vez van en una lista.",
  },
  andRemedy: { en: "Write them as [first, second].", es: "Escríbelas como [primera, segunda]." },
  or: { en: 'A condition has no "or".', es: 'Una condición no admite "o".' },
  orRemedy: {
    en: "Write two checks, or { not: [not first, not second] }, which holds if either does.",
    es: "Escribe dos comprobaciones, o { not: [not primera, not segunda] }, que se cumple si se cumple cualquiera de las dos.",
  },
  unknownCondition: { en: "{{typed}} is not a condition.", es: "{{typed}} no es una condición." },
  unknownConditionRemedy: {
    en: 'Did you mean "not {{denied}}"?',
    es: '¿Querías decir "not {{denied}}"?',
  },
  unknownCheck: { en: "There is no check {{typed}}.", es: "No existe la comprobación {{typed}}." },
} as const satisfies Templates;
