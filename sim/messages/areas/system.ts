// Errors of the operating system.
import type { Templates } from "../template.js";

export const system = {
  notAllowed: { en: "You are not allowed to use this", es: "No tienes permiso para usar esto" },
  notAllowedRemedy: {
    en: "Choose a folder of your own, and close any program that has the file open.",
    es: "Elige una carpeta tuya, y cierra cualquier programa que tenga abierto el archivo.",
  },
  busy: { en: "Another program has this open", es: "Otro programa lo tiene abierto" },
  busyRemedy: { en: "Close it there, and try again.", es: "Ciérralo allí y vuelve a intentarlo." },
  readOnly: { en: "This disk is read-only", es: "Este disco es de solo lectura" },
  readOnlyRemedy: {
    en: "Choose a folder that you may write to.",
    es: "Elige una carpeta en la que puedas escribir.",
  },
  diskFull: { en: "The disk is full", es: "El disco está lleno" },
  diskFullRemedy: {
    en: "Make some room, or choose another disk.",
    es: "Libera espacio o elige otro disco.",
  },
  quotaFull: { en: "Your share of the disk is full", es: "Tu cuota de disco está llena" },
  quotaFullRemedy: {
    en: "Make some room, and try again.",
    es: "Libera espacio y vuelve a intentarlo.",
  },
  fileTooLarge: {
    en: "The file is larger than this disk or account allows",
    es: "El archivo es mayor de lo que admite este disco o esta cuenta",
  },
  isFolder: { en: "This is a folder, not a file", es: "Esto es una carpeta, no un archivo" },
  notEmpty: {
    en: "This folder exists and is not empty",
    es: "Esta carpeta ya existe y no está vacía",
  },
  chooseAnotherName: { en: "Choose another name.", es: "Elige otro nombre." },
  notFolder: { en: "Part of this path is a file", es: "Una parte de esta ruta es un archivo" },
  notFolderRemedy: {
    en: "Choose a path made of folders.",
    es: "Elige una ruta formada por carpetas.",
  },
  notFound: { en: "There is no such file or folder", es: "No existe ese archivo o carpeta" },
  other: { en: "irqlab: {{reason}}", es: "irqlab: error del sistema: {{reason}}" },
  notWritten: {
    en: "This could not be written. {{reason}}",
    es: "No se pudo escribir. {{reason}}",
  },
} as const satisfies Templates;
