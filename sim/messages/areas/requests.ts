// Requests from the page that a session refuses.
import type { Templates } from "../template.js";

export const requests = {
  restart: { en: "Restart it.", es: "Empiézala de nuevo." },
  simulateOptions: { en: "simulate's options", es: "el objeto de opciones de simulate" },
  tooManyWaiting: { en: "too many messages are waiting", es: "hay demasiados mensajes en espera" },
  tooManyWaitingRemedy: { en: "Send fewer.", es: "Envía menos." },
  exporting: { en: "an export is under way", es: "hay una exportación en curso" },
  exportingRemedy: { en: "Wait for its reply.", es: "Espera a su respuesta." },
  tooManyAnswers: {
    en: "a bench holds at most {{mostAnswers}} answers",
    es: "un puesto guarda como máximo {{mostAnswers}} respuestas",
  },
  tooManyAnswersRemedy: {
    en: "Clear some that you no longer need.",
    es: "Borra alguna que ya no necesites.",
  },
  tooManyDrafts: {
    en: "at most {{mostDrafts}} files can have unsaved edits",
    es: "como máximo {{mostDrafts}} archivos pueden tener cambios sin guardar",
  },
  tooManyDraftsRemedy: { en: "Save or discard some.", es: "Guarda o descarta alguno." },
  editedElsewhere: {
    en: "somebody else has edited this file since this edit began",
    es: "otra persona ha editado este archivo desde que empezó este cambio",
  },
  editedElsewhereRemedy: {
    en: "Their text stays. Save with overwrite to keep both, or take theirs.",
    es: "Su texto se conserva. Guarda sobrescribiendo para conservar los dos, o quédate con el suyo.",
  },
  changedOnDisk: {
    en: "the file has changed on disk since this edit began",
    es: "el archivo ha cambiado en el disco desde que empezó este cambio",
  },
  changedOnDiskRemedy: {
    en: "Your text is kept as a draft. Overwrite the file, or discard the draft.",
    es: "Tu texto se conserva como borrador. Sobrescribe el archivo, o descarta el borrador.",
  },
  fileExists: { en: "this file exists", es: "este archivo ya existe" },
  savedRunExtension: {
    en: "a saved run's name must end in .yaml",
    es: "el nombre de una ejecución guardada debe terminar en .yaml",
  },
  noOriginal: {
    en: "this file is not part of the lab as it was given",
    es: "este archivo no forma parte de la práctica original",
  },
  intoTeacher: { en: "{{name}} leads into teacher/", es: "{{name}} lleva al interior de teacher/" },
  notSource: {
    en: "{{name}} is not a source file inside {{label}}",
    es: "{{name}} no es un archivo de código dentro de {{label}}",
  },
  notSourceRemedy: {
    en: "Use a plain name that ends in .ts, .js, .c, .cpp, .h, .ino, .json or .yaml, such as blink.c.",
    es: "Usa un nombre sencillo que termine en .ts, .js, .c, .cpp, .h, .ino, .json o .yaml, como blink.c.",
  },
  provided: {
    en: "the files in provided/ come with the lab, and are read-only",
    es: "los archivos de provided/ vienen con la práctica, y son de solo lectura",
  },
  providedRemedy: {
    en: "Put your own code in a file outside provided/.",
    es: "Pon tu propio código en un archivo fuera de provided/.",
  },
  unreadable: {
    en: "this cannot be read: it is a folder, it is too large, or you may not open it",
    es: "esto no se puede leer: es una carpeta, es demasiado grande o no tienes permiso para abrirlo",
  },
  notWritable: {
    en: "{{path}} is a bundled file, or a link leads it out of {{boundary}}",
    es: "{{path}} es un archivo incluido en irqlab, o un enlace lo lleva fuera de {{boundary}}",
  },
  notWritableRemedy: {
    en: "Choose another folder for your edits with --dir.",
    es: "Elige otra carpeta para tus cambios con --dir.",
  },
  notInHandout: {
    en: "the handout does not refer to {{name}}",
    es: "la guía no hace referencia a {{name}}",
  },
  notInHandoutRemedy: {
    en: 'Name a file among the targets that "handout" gives.',
    es: 'Indica uno de los archivos que da "handout" en targets.',
  },
  usedBySteps: {
    en: "{{count}} of the timeline's steps",
    es: '{{count}} de los pasos de "timeline"',
  },
  usedByProbe: { en: "the probe {{probe}}", es: "la sonda {{probe}}" },
  usedByCheck: { en: "the check {{check}}", es: "la comprobación {{check}}" },
  usedByExpectation: { en: "the expectation {{path}}", es: "la expectativa {{path}}" },
  deviceInUse: {
    en: "the device is needed by {{users}}",
    es: "el dispositivo hace falta en {{users}}",
  },
  deviceInUseRemedy: {
    en: "Remove those with it, or keep the device.",
    es: "Quita todo eso con él, o conserva el dispositivo.",
  },
  draftBlocksWiring: {
    en: "the wiring cannot change, because this file has unsaved edits that {{reason}}",
    es: "el cableado no se puede cambiar, porque este archivo tiene cambios sin guardar que {{reason}}",
  },
  draftBlocksWiringRemedy: {
    en: "Run those edits in the Code tab, or discard them, and then wire again.",
    es: "Ejecuta esos cambios en la pestaña Código, o descártalos, y después vuelve a cablear.",
  },
  draftIsWrong: {
    en: "have a mistake, or do not fit this change",
    es: "tienen un error, o no encajan con este cambio",
  },
  draftHasPart: {
    en: "already add a part named {{taken}}",
    es: "ya añaden un dispositivo llamado {{taken}}",
  },
  unknownLab: { en: "there is no lab {{name}}", es: "no existe la práctica {{name}}" },
  superseded: {
    en: "a newer request or a new run took the place of this one",
    es: "una petición más reciente o una nueva ejecución ocupó el lugar de esta",
  },
  internalError: { en: "irqlab itself failed: {{error}}", es: "el propio irqlab falló: {{error}}" },
  internalErrorRemedy: { en: "Please report this.", es: "Por favor, informa de este error." },
  aRegion: { en: 'a region such as "MX" or "419"', es: 'una región como "MX" o "419"' },
  nestedAtMost: {
    en: "{{expected}}, nested at most {{maxNesting}} levels deep",
    es: "{{expected}}, con {{maxNesting}} niveles de anidamiento como máximo",
  },
  params: { en: "an object of params", es: "un objeto de parámetros" },
  setting: {
    en: "a name, a number, true, false, or several pins",
    es: "un nombre, un número, true, false o varios pines",
  },
  labOrFile: { en: "either a lab or a file", es: "una práctica o un archivo" },
  step: { en: 'a step, such as { "press": "up" }', es: 'un paso, como { "press": "up" }' },
  speed: { en: 'a number from 0.001 to 1000, or "max"', es: 'un número de 0.001 a 1000, o "max"' },
  backwards: { en: "fromMs is after toMs", es: "fromMs es posterior a toMs" },
  notObject: { en: "a message must be a JSON object", es: "un mensaje debe ser un objeto JSON" },
  notObjectRemedy: {
    en: 'For example: { "type": "input", "step": { "press": "up" } }',
    es: 'Por ejemplo: { "type": "input", "step": { "press": "up" } }',
  },
  badId: { en: "a message's id must be a number", es: "el id de un mensaje debe ser un número" },
  unknownType: {
    en: "{{quoted}} is not a type of message",
    es: "{{quoted}} no es un tipo de mensaje",
  },
  unknownTypeRemedy: { en: "The types are {{types}}.", es: "Los tipos son {{types}}." },
  noSideB: { en: 'there is no side "b"', es: 'no existe el lado "b"' },
  noSideBRemedy: { en: "Compare first.", es: "Compara primero." },
  weekOver: {
    en: "the run has reached its limit of a week",
    es: "la ejecución ha llegado a su límite de una semana",
  },
  tooManySteps: {
    en: "a run takes at most {{steps}} steps and inputs",
    es: "una ejecución admite como máximo {{steps}} pasos y entradas",
  },
  firmwareChanged: {
    en: "The firmware has changed since this run was saved.",
    es: "El firmware ha cambiado desde que se guardó esta ejecución.",
  },
  firmwareUnknown: {
    en: "This saved run does not say which firmware it was recorded with.",
    es: "Esta ejecución guardada no indica con qué firmware se grabó.",
  },
  replayMayDiffer: {
    en: "{{reason}} Its inputs are the same, but the results may differ.",
    es: "{{reason}} Sus entradas son las mismas, pero los resultados pueden variar.",
  },
  notRunning: {
    en: "nothing is running, as the files do not load",
    es: "no hay nada en marcha, porque los archivos no se pueden cargar",
  },
} as const satisfies Templates;
