// Mistakes in TypeScript firmware: its size, its syntax and its imports.
import type { Templates } from "../template.js";

export const compiler = {
  tooLarge: {
    en: "The firmware is too large: the limits are {{kilobytes}} kB, {{maxFiles}} files, and {{maxNodes}} names, values and operations.",
    es: "El firmware es demasiado grande: los límites son {{kilobytes}} kB, {{maxFiles}} archivos y {{maxNodes}} nombres, valores y operaciones.",
  },
  tooLargeRemedy: {
    en: "Compute large tables at start-up instead of writing them out.",
    es: "Calcula las tablas grandes al arrancar, en lugar de escribirlas enteras.",
  },
  tooDeep: {
    en: "The code is nested more than {{maxNesting}} levels deep.",
    es: "El código tiene más de {{maxNesting}} niveles de anidamiento.",
  },
  tooDeepRemedy: {
    en: "Split it into functions, or turn a long chain of else-if or + into a table or a loop.",
    es: "Divídelo en funciones, o convierte una cadena larga de else-if o de + en una tabla o un bucle.",
  },
  noMainFile: {
    en: "There is no such firmware file inside its folder.",
    es: "Ese archivo de firmware no existe dentro de su carpeta.",
  },
  noMainFileRemedy: {
    en: "A scenario's `firmware` is a path relative to the scenario file.",
    es: "En un escenario, `firmware` es una ruta relativa al archivo del escenario.",
  },
  importFromTeacher: {
    en: 'Firmware cannot import "{{specifier}}": the path leads into teacher/.',
    es: 'El firmware no puede importar "{{specifier}}": la ruta lleva al interior de teacher/.',
  },
  importOutside: {
    en: 'Cannot find "{{specifier}}" in the firmware\'s folder: the path leads outside it.',
    es: 'No se encuentra "{{specifier}}" en la carpeta del firmware: la ruta lleva fuera de ella.',
  },
  importNotFound: {
    en: 'Cannot find "{{specifier}}" in the firmware\'s folder.',
    es: 'No se encuentra "{{specifier}}" en la carpeta del firmware.',
  },
  importNotFoundRemedy: {
    en: "The path is relative to this file, and must lead to a .ts, .js or .json file. Letter case counts.",
    es: "La ruta es relativa a este archivo, y debe llevar a un archivo .ts, .js o .json. Las mayúsculas cuentan.",
  },
  importPackage: {
    en: 'Firmware cannot import "{{specifier}}": host modules and npm packages do not run on the chip.',
    es: 'El firmware no puede importar "{{specifier}}": los módulos del sistema y los paquetes de npm no funcionan en el chip.',
  },
  importPackageRemedy: {
    en: 'Import from "{{library}}", or from a file of your own by a path that starts with "./". The hal that main is given reaches the outside.',
    es: 'Importa de "{{library}}", o de un archivo tuyo con una ruta que empiece por "./". El hal que recibe main da acceso al exterior.',
  },
  simulate: {
    en: "Firmware cannot use simulate: it is for tests, which run on your computer.",
    es: "El firmware no puede usar simulate: es para las pruebas, que se ejecutan en tu equipo.",
  },
  simulateRemedy: {
    en: "Call it from a test file that the firmware does not import.",
    es: "Llámalo desde un archivo de pruebas que el firmware no importe.",
  },
  importHal: {
    en: "hal cannot be imported: only main is given it.",
    es: "hal no se puede importar: solo lo recibe main.",
  },
  importHalRemedy: {
    en: "Import its type, Hal, and write `export default function main(hal: Hal)`.",
    es: "Importa su tipo, Hal, y escribe `export default function main(hal: Hal)`.",
  },
  notExported: {
    en: '"{{specifier}}" does not export {{name}}.',
    es: '"{{specifier}}" no exporta {{name}}.',
  },
  aDefault: { en: "a default", es: "nada por defecto" },
  exports: { en: "It exports {{names}}. ", es: "Exporta {{names}}. " },
  notExportedRemedy: {
    en: "{{offered}}A type is passed on with `export type`.",
    es: "{{offered}}Un tipo se reexporta con `export type`.",
  },
  noMain: {
    en: "The firmware has no default export, so the chip has nothing to start.",
    es: "El firmware no tiene exportación por defecto, así que el chip no tiene nada que arrancar.",
  },
  noMainRemedy: {
    en: "Write `export default function main(hal: Hal) { … }`.",
    es: "Escribe `export default function main(hal: Hal) { … }`.",
  },
  unexpectedEnd: {
    en: "The file ends in the middle of something.",
    es: "El archivo termina a mitad de algo.",
  },
  unexpectedEndRemedy: {
    en: "Look for a bracket, a backtick or a comment that is never closed.",
    es: "Busca un paréntesis, una llave, un corchete, una comilla invertida o un comentario que no se cierra.",
  },
  codeFence: {
    en: "The file starts with a code fence, which is not part of the firmware.",
    es: "El archivo empieza con un delimitador de bloque de código, que no forma parte del firmware.",
  },
  looksLikeC: {
    en: "This looks like C, and firmware is TypeScript: `let count = 0;`, `function blink() {}`, and `export default function main(hal: Hal) {}` for setup and loop.",
    es: "Esto parece C, y este archivo es TypeScript: `let count = 0;`, `function blink() {}`, y `export default function main(hal: Hal) {}` en lugar de setup y loop.",
  },
  fileTooIntricate: {
    en: "This file is too intricate to compile in {{maxStripSeconds}} seconds.",
    es: "Este archivo es demasiado enrevesado para compilarlo en {{maxStripSeconds}} segundos.",
  },
  fileTooIntricateRemedy: {
    en: "Break up its most deeply nested expression or type.",
    es: "Divide su expresión o su tipo con más anidamiento.",
  },
  tooIntricate: {
    en: "The firmware is too intricate to compile in {{maxCompileSeconds}} seconds and {{maxCompileMb}} MB.",
    es: "El firmware es demasiado enrevesado para compilarlo en {{maxCompileSeconds}} segundos y {{maxCompileMb}} MB.",
  },
  tooIntricateRemedy: {
    en: "Break up its most deeply nested code.",
    es: "Divide el código con más anidamiento.",
  },
  noEsbuild: {
    en: "esbuild, which compiles firmware, is not fully installed on this computer.",
    es: "esbuild, que compila el firmware, no está instalado por completo en este equipo.",
  },
  noEsbuildRemedy: {
    en: "Install irqlab again, without --omit=optional.",
    es: "Vuelve a instalar irqlab, sin --omit=optional.",
  },
  otherSyntaxError: { en: "{{said}}", es: "Error de sintaxis. El compilador dice: {{said}}" },
} as const satisfies Templates;
