// What stops a server or a class from starting, and the limits of a class.
import type { Templates } from "../template.js";

export const server = {
  noRun: { en: "there is no run", es: "no hay ninguna ejecución" },
  noRunRemedy: { en: "Reload the page.", es: "Recarga la página." },
  inClass: { en: "in a class, {{cause}}", es: "en una clase, {{cause}}" },
  messageTooLong: {
    en: "a message may be at most {{commandLength}}",
    es: "un mensaje puede ocupar como máximo {{commandLength}}",
  },
  messageTooLongRemedy: { en: "Send less.", es: "Envía menos." },
  tooFast: {
    en: "each bench has a limit on messages, and these come too fast",
    es: "cada puesto tiene un límite de mensajes, y estos llegan demasiado deprisa",
  },
  tooFastRemedy: { en: "Wait a few seconds.", es: "Espera unos segundos." },
  tooManyParams: {
    en: "a bench cannot hold any more params",
    es: "un puesto no puede guardar más parámetros",
  },
  tooManyParamsRemedy: { en: "Open the lab again.", es: "Vuelve a abrir la práctica." },
  inputsAndText: {
    en: "{{inputs}} inputs and {{sentBytes}} of serial text",
    es: "{{inputs}} entradas y {{sentBytes}} de texto por el puerto serie",
  },
  runTakesAtMost: {
    en: "a run takes at most {{most}}",
    es: "una ejecución admite como máximo {{most}}",
  },
  tooManyToSave: {
    en: "a run can be saved or exported only up to {{recordedInputs}} inputs",
    es: "una ejecución solo se puede guardar o exportar con hasta {{recordedInputs}} entradas",
  },
  tooManyToSaveRemedy: {
    en: "Restart it. The HTML report has no such limit.",
    es: "Empiézala de nuevo. El informe HTML no tiene ese límite.",
  },
  answersDamaged: {
    en: "This file of answers is damaged, or a later irqlab wrote it.",
    es: "Este archivo de respuestas está dañado, o lo escribió un irqlab posterior.",
  },
  answersDamagedRemedy: {
    en: "Correct it, or move it away to give the student a blank sheet.",
    es: "Corrígelo, o muévelo a otro sitio para dar al estudiante una hoja en blanco.",
  },
  onlyStudent: { en: "only the student can answer", es: "solo puede responder el estudiante" },
  examClosed: { en: "the exam is closed", es: "el examen está cerrado" },
  noRow: { en: "the sheet has no row {{id}}", es: "la hoja no tiene la fila {{id}}" },
  answerNotStored: {
    en: "the class could not store the answer",
    es: "la clase no pudo guardar la respuesta",
  },
  exportTooLarge: {
    en: "in a class, a run with so much in it cannot be exported",
    es: "en una clase, no se puede exportar una ejecución con tanto contenido",
  },
  exportTooLargeRemedy: {
    en: "Rewind it, or restart it. The HTML report has no such limit.",
    es: "Rebobínala, o empiézala de nuevo. El informe HTML no tiene ese límite.",
  },
  token: { en: "14 or more letters, digits or hyphens", es: "14 o más letras, cifras o guiones" },
  folderName: {
    en: "small letters, digits and hyphens",
    es: "letras minúsculas, cifras y guiones",
  },
  damagedRemedy: {
    en: "Correct it, or start a new class with --dir. The work in students/ is untouched.",
    es: "Corrígelo, o empieza una clase nueva con --dir. El trabajo de students/ no se ha tocado.",
  },
  notClassFolder: {
    en: "This is neither an empty folder nor a class folder with a {{classFile}}.",
    es: "Esto no es una carpeta vacía ni una carpeta de clase con un {{classFile}}.",
  },
  notClassFolderRemedy: { en: "Choose another with --dir.", es: "Elige otra con --dir." },
  holdsClass: {
    en: "This folder holds a class, and not an exam.",
    es: "Esta carpeta contiene una clase, y no un examen.",
  },
  holdsExam: { en: "This folder holds an exam.", es: "Esta carpeta contiene un examen." },
  otherLab: {
    en: "This folder holds a class on another lab: {{name}}.",
    es: "Esta carpeta contiene una clase de otra práctica: {{name}}.",
  },
  otherLabRemedy: {
    en: "Give that lab, or choose a new folder with --dir.",
    es: "Indica esa práctica, o elige una carpeta nueva con --dir.",
  },
  handoutTooLarge: {
    en: "In a class, a handout with its pictures and files may have at most {{megabytes}} MB.",
    es: "En una clase, una guía con sus imágenes y archivos puede tener como máximo {{megabytes}} MB.",
  },
  handoutTooLargeRemedy: {
    en: "Make the pictures smaller, or link to large files on the web.",
    es: "Reduce las imágenes, o enlaza a los archivos grandes en la web.",
  },
  labTooLarge: {
    en: "A class's lab may have at most {{files}} sources and scenarios, and {{bytes}} in all.",
    es: "La práctica de una clase puede tener como máximo {{files}} archivos de código y escenarios, y {{bytes}} en total.",
  },
  labTooLargeRemedy: {
    en: "Students need as much again for their edits. Move what they do not need to teacher/.",
    es: "Los estudiantes necesitan otro tanto para sus cambios. Pasa a teacher/ lo que no les haga falta.",
  },
  folderNotWritable: {
    en: "The class's work cannot be kept here ({{code}}).",
    es: "El trabajo de la clase no se puede guardar aquí ({{code}}).",
  },
  folderNotWritableRemedy: {
    en: "Give --dir a folder that you may write to.",
    es: "Da a --dir una carpeta en la que puedas escribir.",
  },
  alreadyServed: {
    en: "Another irqlab{{owner}} is already serving this class.",
    es: "Otro irqlab{{owner}} ya está sirviendo esta clase.",
  },
  process: { en: " (process {{owner}})", es: " (proceso {{owner}})" },
  alreadyServedRemedy: {
    en: "Stop it, or choose another folder with --dir. If none is running, delete {{locks}}.",
    es: "Detenlo, o elige otra carpeta con --dir. Si no hay ninguno en marcha, borra {{locks}}.",
  },
  fileTooLarge: {
    en: "in a class, this file may be at most {{limit}}",
    es: "en una clase, este archivo puede ocupar como máximo {{limit}}",
  },
  shorten: { en: "Shorten it.", es: "Acórtalo." },
  scenarioTooLarge: {
    en: "in a class, a scenario may have at most {{scenarioBytes}} and {{aliases}} aliases",
    es: "en una clase, un escenario puede tener como máximo {{scenarioBytes}} y {{aliases}} alias",
  },
  benchRemoved: {
    en: "this bench is no longer in the class",
    es: "este puesto ya no está en la clase",
  },
  benchFull: {
    en: "in a class, a bench holds at most {{entries}} files and {{folderBytes}}",
    es: "en una clase, un puesto guarda como máximo {{entries}} archivos y {{folderBytes}}",
  },
  benchFullRemedy: {
    en: "Discard unsaved edits, shorten your answers, or empty a file that you no longer need and use that.",
    es: "Descarta los cambios sin guardar, acorta tus respuestas, o vacía un archivo que ya no necesites y usa ese.",
  },
  labNotInClass: {
    en: "the lab {{name}} is not part of this class",
    es: "la práctica {{name}} no forma parte de esta clase",
  },
  noBench: { en: "there is no bench {{number}}", es: "no existe el puesto {{number}}" },
  notOurAddress: {
    en: "{{host}} is not an address of this computer",
    es: "{{host}} no es una dirección de este equipo",
  },
  notOurAddressRemedy: {
    en: "--host 0.0.0.0 listens on all that it has.",
    es: "--host 0.0.0.0 escucha en todas las que tiene.",
  },
  portInUse: {
    en: "port {{port}} is already in use, perhaps by another irqlab",
    es: "el puerto {{port}} ya está en uso, quizá por otro irqlab",
  },
  cannotListen: {
    en: "cannot listen on port {{port}}: {{message}}",
    es: "no se puede escuchar en el puerto {{port}}: {{message}}",
  },
  otherPort: {
    en: "Choose another with --port, or let --port 0 pick a free one.",
    es: "Elige otro con --port, o deja que --port 0 elija uno libre.",
  },
  linkChanges: {
    en: "Until then, the page's link changes at each start.",
    es: "Hasta entonces, el enlace de la página cambia en cada arranque.",
  },
  labForgotten: {
    en: "Until then, a restart forgets the lab.",
    es: "Hasta entonces, la práctica se olvida al volver a arrancar.",
  },
  settingsRemedy: {
    en: "Check that you can write to that folder. {{consequence}}",
    es: "Comprueba que puedes escribir en esa carpeta. {{consequence}}",
  },
  damaged: { en: "This file is damaged: {{reason}}", es: "Este archivo está dañado: {{reason}}" },
  leaveOutExam: {
    en: "Leave out --exam, or choose a new folder with --dir.",
    es: "Quita --exam, o elige una carpeta nueva con --dir.",
  },
  addExam: {
    en: "Add --exam, or choose a new folder with --dir.",
    es: "Añade --exam, o elige una carpeta nueva con --dir.",
  },
  noToken: {
    en: "This address lacks its token. Open the whole link that irqlab printed in its terminal when it started. You can bookmark that link.",
    es: "A esta dirección le falta su token. Abre el enlace completo que irqlab mostró en su terminal al arrancar. Puedes guardar ese enlace como marcador.",
  },
  onlyLocalhost: {
    en: "irqlab answers only its own page, on localhost.",
    es: "irqlab solo responde a su propia página, en localhost.",
  },
  onlyOwnAddress: {
    en: "irqlab answers only its own pages, at the address that it printed. Behind a proxy, or under another name, start it with --public-url.",
    es: "irqlab solo responde a sus propias páginas, en la dirección que mostró. Detrás de un proxy, o con otro nombre, arráncalo con --public-url.",
  },
  examStillOpen: { en: "Close the exam first.", es: "Cierra antes el examen." },
} as const satisfies Templates;
