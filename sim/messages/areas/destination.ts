// Files and folders that a command will not write.
import type { Templates } from "../template.js";

export const destination = {
  exportTooLarge: {
    en: "A {{format}} holds up to {{most}} {{items}}, and this run has more.",
    es: "Un archivo {{format}} admite hasta {{most}} {{items}}, y esta ejecución tiene más.",
  },
  exportTooLargeRemedy: {
    en: "Export a shorter run: the first {{fits}}ms fit. CSV and HTML take any length.",
    es: "Exporta una ejecución más corta: caben los primeros {{fits}}ms. CSV y HTML admiten cualquier duración.",
  },
  rubricAsLab: { en: "This is a rubric, not a lab.", es: "Esto es una rúbrica, no una práctica." },
  rubricAsLabRemedy: { en: "Give its folder.", es: "Indica su carpeta." },
  answerOfBundled: {
    en: "--answer is for a lab of your own, not for a bundled one.",
    es: "--answer es para una práctica tuya, no para una incluida.",
  },
  unknownAnswer: {
    en: "This lab's teacher/ has no answer {{typed}}.",
    es: "La carpeta teacher/ de esta práctica no tiene la respuesta {{typed}}.",
  },
  itsAnswers: { en: "Its answers", es: "Sus respuestas" },
  nothingWritten: {
    en: "Nothing was written. Give the name of a new folder.",
    es: "No se escribió nada. Da el nombre de una carpeta nueva.",
  },
  noFolderName: { en: "The folder has no name.", es: "La carpeta no tiene nombre." },
  fileAsFolder: { en: "This is a file, not a folder.", es: "Esto es un archivo, no una carpeta." },
  taken: {
    en: "The folder already has {{taken}}, and irqlab never overwrites.",
    es: "La carpeta ya tiene {{taken}}, e irqlab nunca sobrescribe.",
  },
  isInput: {
    en: "That is a scenario or firmware, and an export never replaces one.",
    es: "Eso es un escenario o un firmware, y una exportación nunca los sustituye.",
  },
  notOurs: {
    en: "That file is not one that irqlab wrote with --{{flag}}, so it is not replaced.",
    es: "Ese archivo no lo escribió irqlab con --{{flag}}, así que no se sustituye.",
  },
  notOursRemedy: {
    en: "Choose another name, or remove that file first.",
    es: "Elige otro nombre, o borra antes ese archivo.",
  },
  sameFile: {
    en: "--{{otherFlag}} writes to the same file.",
    es: "--{{otherFlag}} escribe en el mismo archivo.",
  },
  noFileName: { en: "A file's name is missing.", es: "Falta el nombre de un archivo." },
  isFolder: { en: "That is a folder.", es: "Eso es una carpeta." },
  noFolder: { en: 'There is no folder "{{folder}}".', es: 'No existe la carpeta "{{folder}}".' },
  noFolderRemedy: {
    en: "Make the folder, or choose another.",
    es: "Crea la carpeta, o elige otra.",
  },
  notWritable: { en: "It cannot be written ({{code}}).", es: "No se puede escribir ({{code}})." },
  ownFile: {
    en: "Give --{{flag}} the name of a file of its own.",
    es: "Da a --{{flag}} el nombre de un archivo propio.",
  },
  spool: {
    en: "{{cause}} An export is first made in {{tmpdir}}.",
    es: "{{cause}} Una exportación se prepara primero en {{tmpdir}}.",
  },
} as const satisfies Templates;
