// Files that cannot be read, or may not be used.
import type { Templates } from "../template.js";

export const files = {
  outOfTeacherFolder: {
    en: "Students never get {{teacherFolder}}/. Put what they need in {{providedFolder}}/.",
    es: "Los estudiantes nunca reciben {{teacherFolder}}/. Pon lo que necesiten en {{providedFolder}}/.",
  },
  widenRoot: {
    en: "Copy it into the folder: a link does not count. Or, if you trust these files, allow a wider folder with --root DIR (root in simulate).",
    es: "Cópialo dentro de la carpeta: un enlace no sirve. O, si confías en estos archivos, permite una carpeta más amplia con --root DIR (root en simulate).",
  },
  saveAsUtf8: {
    en: "Save it again, choosing UTF-8 as the encoding.",
    es: "Vuelve a guardarlo, y elige la codificación UTF-8.",
  },
  utf16: {
    en: "The file is not UTF-8 text: it was saved as UTF-16.",
    es: "El archivo no es texto UTF-8: se guardó como UTF-16.",
  },
  otherEncoding: {
    en: "The file is not UTF-8 text: this line has a character in another encoding, such as Latin-1 (ANSI).",
    es: "El archivo no es texto UTF-8: esta línea tiene un carácter en otra codificación, como Latin-1 (ANSI).",
  },
  unreadable: {
    en: "This file cannot be read ({{code}}).",
    es: "Este archivo no se puede leer ({{code}}).",
  },
} as const satisfies Templates;
