// Mistakes in what a scenario tells the page: labels, controls and the opening.
import type { Templates } from "../template.js";

export const presentation = {
  unknownProbe: { en: "There is no probe {{name}}.", es: "No existe la sonda {{name}}." },
  unknownCheck: { en: "There is no check {{name}}.", es: "No existe la comprobación {{name}}." },
  unknownOption: { en: "There is no option {{name}}.", es: "No existe la opción {{name}}." },
  theProbes: { en: "The probes", es: "Las sondas" },
  theChecks: { en: "The checks", es: "Las comprobaciones" },
  theOptions: { en: "The options", es: "Las opciones" },
  emptyLabel: { en: "A label cannot be empty.", es: "Una etiqueta no puede estar vacía." },
  labelTooLong: {
    en: "The label is longer than the limit of {{nameLength}} characters.",
    es: "La etiqueta supera el límite de {{nameLength}} caracteres.",
  },
  aLabel: { en: "a label in two languages", es: "una etiqueta en dos idiomas" },
  labelWithoutText: { en: "The label has no text.", es: "La etiqueta no tiene texto." },
  labelWithoutTextRemedy: {
    en: "Write it as { en: bell, es: campana }.",
    es: "Escríbela como { en: bell, es: campana }.",
  },
  theLabels: { en: "the labels", es: 'la sección "labels"' },
  adjacentHoles: {
    en: "Nothing tells where the first {} ends and the second starts.",
    es: "Nada indica dónde acaba el primer {} y dónde empieza el segundo.",
  },
  adjacentHolesRemedy: { en: "Use one {}.", es: "Usa un solo {}." },
  unequalHoles: {
    en: "{{line}} has {{lineHoles}} {}, but {{translation}} has {{translationHoles}}.",
    es: "{{line}} tiene {{lineHoles}} {}, pero {{translation}} tiene {{translationHoles}}.",
  },
  unequalHolesRemedy: {
    en: "Give both the same number, so that no part of the line is lost.",
    es: "Pon la misma cantidad en los dos, para que no se pierda ninguna parte de la línea.",
  },
  view: { en: "view", es: "una vista" },
  question: {
    en: "what to predict. The run waits at time 0 while it is shown.",
    es: "lo que hay que predecir. La ejecución espera en el instante 0 mientras se muestra.",
  },
  aQuestionEntry: { en: "an entry of questionWhen", es: "una entrada de questionWhen" },
  theOpening: { en: "the opening", es: 'la sección "opening"' },
  questionUnseen: {
    en: 'A question is shown only while the run is paused, so with "paused: false" nobody sees it.',
    es: 'Una pregunta solo se muestra mientras la ejecución está en pausa, así que con "paused: false" nadie la ve.',
  },
  questionUnseenRemedy: { en: "Remove one of the two.", es: "Quita una de las dos claves." },
  noUntil: {
    en: '"{{key}}" belongs to the pause at "until", and there is none.',
    es: '"{{key}}" pertenece a la pausa de "until", y no hay ninguna.',
  },
  noUntilRemedy: { en: 'Add "until".', es: 'Añade "until".' },
  answerWithoutQuestion: {
    en: "An answer is shown under its question.",
    es: "Una respuesta se muestra debajo de su pregunta.",
  },
  answerWithoutQuestionRemedy: { en: 'Add "question".', es: 'Añade "question".' },
  they: { en: "They", es: "Las opciones" },
  controlLabel: {
    en: "what the page calls it, as in label: Capacity.",
    es: "el nombre que le da la página, como en label: Capacidad.",
  },
  aChoice: { en: "a control with options", es: "un control con opciones" },
  options: { en: "the values to choose from.", es: "los valores entre los que se elige." },
  aSlider: { en: "a slider", es: "un deslizador" },
  sliderMin: {
    en: 'where the slider starts. For a choice, give "options" instead.',
    es: 'dónde empieza el deslizador. Para elegir entre opciones, usa "options".',
  },
  sliderMax: { en: "where the slider ends.", es: "dónde termina el deslizador." },
  noOptions: {
    en: "There are no options to choose from.",
    es: "No hay opciones entre las que elegir.",
  },
  minOverMax: { en: '"min" must be less than "max".', es: '"min" debe ser menor que "max".' },
  stepNotPositive: {
    en: "A slider's step must be over 0.",
    es: "El paso de un deslizador debe ser mayor que 0.",
  },
  notAnOption: {
    en: "{{value}} is not among the options in controls.{{param}}.",
    es: "{{value}} no está entre las opciones de controls.{{param}}.",
  },
  aWaitEntry: { en: "an entry of waitFor", es: "una entrada de waitFor" },
  leastRemedy: {
    en: "Write a number, or a param that holds one.",
    es: "Escribe un número, o un parámetro que contenga uno.",
  },
} as const satisfies Templates;
