import { SHEET_WORDS } from "../../../sim/sheet/words.js";
import { dictionary } from "../i18n/language.js";

export const t = dictionary({
  en: {
    ...SHEET_WORDS.en,
    sheet: "Exercise sheet",
    cell: (column: string, row: string) => `${column}, row ${row}`,
    picker: "Fill in the cell by picking",
    nothing: "nothing",
    copyAbove: "Copy the row above",
    eraseFirst: "Erase the first",
    eraseLast: "Erase the last",
    erase: "Erase",
    keyboard: "Keyboard",
    next: "Next cell",
    reveal: "Show the answer",
    check: "Check my answers",
    clear: "Start over",
    clearQuestion: "Erase all your answers on this sheet?",
    cancel: "Keep them",
    earlier: "You have answered another version of this sheet. See your earlier answers",
    whyEarlier:
      "A change to the exercise, its variant or its options makes a new sheet. Your answers are kept, but the questions differ: check any that you copy.",
    copyEarlier: "Copy into the empty rows",
    score: (right: number, total: number) => `${right} of ${total} rows are right.`,
    following: (count: number) =>
      count === 1
        ? "1 more follows from an earlier mistake."
        : `${count} more follow from an earlier mistake.`,
    tooLong: (most: number) =>
      `This exercise has more than ${most} rows, which is too many for a sheet. The other tabs show its run.`,
  },
  es: {
    ...SHEET_WORDS.es,
    sheet: "Hoja del ejercicio",
    cell: (column, row) => `${column}, fila ${row}`,
    picker: "Rellena la casilla eligiendo",
    nothing: "nada",
    copyAbove: "Copiar la fila anterior",
    eraseFirst: "Borrar el primero",
    eraseLast: "Borrar el último",
    erase: "Borrar",
    keyboard: "Teclado",
    next: "Siguiente casilla",
    reveal: "Ver la respuesta",
    check: "Corregir mis respuestas",
    clear: "Empezar de nuevo",
    clearQuestion: "¿Borrar todas tus respuestas de esta hoja?",
    cancel: "Conservarlas",
    earlier: "Has respondido a otra versión de esta hoja. Ver tus respuestas anteriores",
    whyEarlier:
      "Un cambio en el ejercicio, en su variante o en sus opciones crea una hoja nueva. Tus respuestas se conservan, pero las preguntas son distintas: revisa las que copies.",
    copyEarlier: "Copiar en las filas vacías",
    score: (right, total) => `Filas correctas: ${right} de ${total}.`,
    following: (count) =>
      count === 1
        ? "1 más arrastra un error anterior."
        : `${count} más arrastran un error anterior.`,
    tooLong: (most) =>
      `Este ejercicio tiene más de ${most} filas, demasiadas para una hoja. Las otras pestañas muestran su ejecución.`,
  },
});
