// Tells the names that a student gives to the parts of their own work from the names of people.
import type { FileStore } from "../files/file-store.js";
import { labFiles } from "../scenario/locate.js";
import { isCode } from "../toolchain/extensions.js";

const WORDS = new Set(
  `main index src source sources lib libs dist build out bin include utils helpers test tests docs
  example examples firmware code project lab labs irqlab part step exercise task homework work old
  new backup backups bak copy original final draft drafts tmp temp attempt try version v p of my
  codigo fuente fuentes proyecto practica practicas laboratorio parte paso ejercicio ejercicios
  ejemplo ejemplos tarea entrega trabajo viejo vieja viejos antiguo antigua anterior nuevo nueva
  copia respaldo seguridad borrador prueba pruebas intento carpeta folder de mi`.split(/\s+/),
);

/** Whether `name` is such as "src", "old", "Lab 2", "main_copia.ts", or a bundled lab's. */
export function isProjectName(files: FileStore, name: string): boolean {
  const stem = name.replace(isCode(name) ? /\.\w+$/ : /\.zip$/i, "").toLowerCase();
  const words =
    stem
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .match(/\p{L}+/gu) ?? [];
  // A letter and a long number is a student's login.
  const isLogin = /^\p{L}\d{3,}$/u.test(stem);
  return (
    (words.length > 0 && !isLogin && words.every((word) => WORDS.has(word))) || isLab(files, stem)
  );
}

const labNames = new WeakMap<FileStore, Set<string>>();

function isLab(files: FileStore, name: string): boolean {
  const names = labNames.get(files) ?? new Set(labFiles(files).keys());
  labNames.set(files, names);
  return names.has(name);
}
