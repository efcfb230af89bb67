// Mistakes in a lab's folder.
import type { Templates } from "../template.js";

export const lab = {
  starterIsSolution: {
    en: "The starter has the same code as the solution, so students would get the answer.",
    es: "El código inicial es igual que la solución, así que los estudiantes recibirían la respuesta.",
  },
  starterIsSolutionRemedy: {
    en: "Take the answer out of the starter. If the solution is only a copy of the starter so far, finish it or remove it.",
    es: "Quita la respuesta del código inicial. Si la solución todavía es solo una copia de él, termínala o quítala.",
  },
  linkOut: {
    en: "This is a link, and it does not lead to a file inside the lab's folder.",
    es: "Esto es un enlace, y no lleva a un archivo de la carpeta de la práctica.",
  },
  linkOutRemedy: { en: "Put a copy in its place.", es: "Pon una copia en su lugar." },
  looseWrongAnswer: {
    en: "A wrong answer is a folder, whose files are laid over the lab's.",
    es: "Una respuesta incorrecta es una carpeta, cuyos archivos se superponen a los de la práctica.",
  },
  looseWrongAnswerRemedy: {
    en: "Move this into a folder, and name it as the file that it replaces: {{teacherFolder}}/wrong/NAME/main.ts.",
    es: "Pasa esto a una carpeta, y dale el nombre del archivo al que sustituye: {{teacherFolder}}/wrong/NOMBRE/main.ts.",
  },
  move: { en: "Move it into {{teacherFolder}}/", es: "Muévelo a {{teacherFolder}}/" },
  isLink: {
    en: "it is a link that does not lead to one of the students' files",
    es: "es un enlace que no lleva a uno de los archivos de los estudiantes",
  },
  isRubric: { en: "it looks like a rubric", es: "parece una rúbrica" },
  isCopy: {
    en: "it has the same text as {{original}}",
    es: "tiene el mismo texto que {{original}}",
  },
  isCopyRemedy: { en: "{{move}}, or delete it.", es: "{{move}}, o bórralo." },
  isSolution: { en: "it has the name of a solution", es: "tiene nombre de solución" },
  isSolutionRemedy: {
    en: "{{move}}. If it is for students, give it another name.",
    es: "{{move}}. Si es para los estudiantes, dale otro nombre.",
  },
  isTeacherFolder: {
    en: "it looks like a teacher's folder, but is not {{teacherFolder}}/",
    es: "parece una carpeta del docente, pero no es {{teacherFolder}}/",
  },
  isTeacherFolderRemedy: {
    en: "Use the names {{teacherFolder}}/rubric.yaml, {{teacherFolder}}/solution/ and {{teacherFolder}}/wrong/NAME/.",
    es: "Usa los nombres {{teacherFolder}}/rubric.yaml, {{teacherFolder}}/solution/ y {{teacherFolder}}/wrong/NOMBRE/.",
  },
  withheld: {
    en: "Students do not get this: {{why}}.",
    es: "Los estudiantes no reciben esto: {{why}}.",
  },
  tooManyFiles: {
    en: "A lab's folder may hold at most {{maxLabEntries}} files and folders.",
    es: "La carpeta de una práctica puede tener como máximo {{maxLabEntries}} archivos y carpetas.",
  },
  tooManyFilesRemedy: {
    en: "Give the lab a folder of its own.",
    es: "Da a la práctica una carpeta propia.",
  },
} as const satisfies Templates;
