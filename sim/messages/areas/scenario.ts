// Mistakes in a scenario as a whole: its file, its keys, and changes made with --set.
import type { Templates } from "../template.js";

export const scenario = {
  tooManyValues: {
    en: "The scenario is over the limit of {{values}} values.",
    es: "El escenario supera el límite de {{values}} valores.",
  },
  tooManyValuesRemedy: {
    en: "Have the firmware compute a large table. {{fewerSteps}}",
    es: "Haz que el firmware calcule las tablas grandes. {{fewerSteps}}",
  },
  tooManyLines: {
    en: "The scenario is over the limit of {{lines}} lines.",
    es: "El escenario supera el límite de {{lines}} líneas.",
  },
  tooManyLinesRemedy: {
    en: "Remove blank lines and comments.",
    es: "Quita líneas en blanco y comentarios.",
  },
  theParams: { en: "The params", es: "Los parámetros" },
  unknownParam: { en: "There is no param {{param}}.", es: "No existe el parámetro {{param}}." },
  unknownParamRemedy: { en: 'Give it a value under "params".', es: 'Dale un valor en "params".' },
  laterVersion: {
    en: "This {{kind}} is in version {{given}} of the format, and this irqlab reads version {{known}}.",
    es: "Este archivo usa la versión {{given}} del formato, y este irqlab lee la versión {{known}}.",
  },
  laterVersionRemedy: {
    en: "Update irqlab, or ask for the {{kind}} in the older format.",
    es: "Actualiza irqlab, o pide el archivo en el formato anterior.",
  },
  topic: { en: "topic", es: "un tema" },
  theChip: { en: "the chip", es: "el chip" },
  kindOfWatchdog: { en: "kind of watchdog", es: "un tipo de watchdog" },
  aProbe: { en: "a probe", es: "una sonda" },
  probeFrom: {
    en: "the device whose becoming active is the stimulus.",
    es: "el dispositivo cuya activación es el estímulo.",
  },
  probeTo: { en: "the device that answers it.", es: "el dispositivo que le responde." },
  kindOfAnswer: { en: "kind of answer", es: "un tipo de respuesta" },
  aScenario: { en: "a scenario", es: "un escenario" },
  kindOfTiming: { en: "kind of timing", es: "un tipo de temporización" },
  tooShort: {
    en: "A run lasts at least one clock cycle.",
    es: "Una ejecución dura al menos un ciclo de reloj.",
  },
  fewerSteps: {
    en: 'One step with "every" and "count" can stand for many.',
    es: 'Un solo paso con "every" y "count" puede sustituir a muchos.',
  },
  zeroBytes: {
    en: "The file is not UTF-8 text: it has zero bytes, as UTF-16 does.",
    es: "El archivo no es texto UTF-8: tiene bytes nulos, como ocurre en UTF-16.",
  },
  exerciseExtension: {
    en: "The name of an exercise's file ends in .yaml.",
    es: "El nombre del archivo de un ejercicio termina en .yaml.",
  },
  exerciseExtensionRemedy: { en: "Rename the file.", es: "Cambia el nombre del archivo." },
  dataAsFirmware: {
    en: "{{path}} is data, not firmware.",
    es: "{{path}} contiene datos, no firmware.",
  },
  dataAsFirmwareRemedy: {
    en: "Name a source file, such as main.ts.",
    es: "Indica un archivo de código, como main.ts.",
  },
  noFirmwareFile: { en: "There is no file {{written}}.", es: "No existe el archivo {{written}}." },
  noFirmwareFileRemedy: {
    en: "The path starts at the scenario's folder.",
    es: "La ruta empieza en la carpeta del escenario.",
  },
  firmwareAsScenario: {
    en: "This is firmware, not a scenario.",
    es: "Esto es firmware, no un escenario.",
  },
  firmwareAsScenarioRemedy: {
    en: 'Give a scenario instead: a .yaml file with the line "firmware: {{own}}".',
    es: 'Indica un escenario: un archivo .yaml con la línea "firmware: {{own}}".',
  },
  noScenarioInFolder: {
    en: "This is neither a file nor a folder with a {{scenarioFile}}.",
    es: "Esto no es un archivo ni una carpeta con un {{scenarioFile}}.",
  },
  notFound: {
    en: "There is no such scenario file or lab.",
    es: "No existe ningún escenario ni práctica con ese nombre.",
  },
  notFoundRemedy: {
    en: '"irqlab labs" lists the labs.',
    es: '"irqlab labs" muestra la lista de prácticas.',
  },
  unreadable: { en: "It cannot be read ({{code}}).", es: "No se puede leer ({{code}})." },
  tooLarge: {
    en: "The scenario is over the size limit of {{megabytes}} MB.",
    es: "El escenario supera el límite de {{megabytes}} MB.",
  },
  notAssignment: { en: "{{flag}}: Expected path=value.", es: "{{flag}}: Se esperaba ruta=valor." },
  notAssignmentRemedy: {
    en: "For example: --set params.isr=heavy, or --set timeline.0.at=2s.",
    es: "Por ejemplo: --set params.isr=heavy, o --set timeline.0.at=2s.",
  },
  theScenario: { en: "The scenario", es: "El escenario" },
  noItem: { en: "{{here}} has no item {{typed}}.", es: "{{here}} no tiene el elemento {{typed}}." },
  noItemRemedy: {
    en: "It has {{count}}, numbered from 0.",
    es: "Tiene {{count}}, numerados desde 0.",
  },
  notMapping: {
    en: "{{here}} is {{parent}}, which has no {{typed}}.",
    es: "{{here}} es {{parent}}, que no tiene {{typed}}.",
  },
  meantParam: { en: 'Did you mean "params.{{name}}"?', es: '¿Querías decir "params.{{name}}"?' },
  tooManyWithAliases: {
    en: "With its aliases written out, it is over the limit of {{values}} values.",
    es: "Con sus alias desarrollados, supera el límite de {{values}} valores.",
  },
  circular: {
    en: "It contains itself, or is nested beyond the limit of {{nesting}} levels.",
    es: "Se contiene a sí mismo, o supera el límite de {{nesting}} niveles de anidamiento.",
  },
  notFinite: { en: "{{value}} is not a finite number.", es: "{{value}} no es un número finito." },
  notData: {
    en: "Only text, numbers, true, false, lists and keys can be in a scenario.",
    es: "En un escenario solo puede haber textos, números, true, false, listas y claves.",
  },
  rootNotFolder: {
    en: "The root {{root}} is not a folder.",
    es: "La raíz {{root}} no es una carpeta.",
  },
  rootNotFolderRemedy: {
    en: "Give --root the folder that holds the shared files.",
    es: "Da a --root la carpeta que contiene los archivos compartidos.",
  },
  intoTeacher: { en: "This leads into teacher/.", es: "Esto lleva al interior de teacher/." },
  linkOutside: {
    en: "This is a link to a file outside its folder.",
    es: "Esto es un enlace a un archivo que está fuera de su carpeta.",
  },
  firmwareInTeacher: {
    en: "The firmware cannot lie in teacher/.",
    es: "El firmware no puede estar en teacher/.",
  },
  firmwareOutside: {
    en: "The firmware must be inside the scenario's folder.",
    es: "El firmware debe estar dentro de la carpeta del escenario.",
  },
} as const satisfies Templates;
