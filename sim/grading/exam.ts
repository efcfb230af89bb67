// One student's sheet, of an exam or of homework, as a row of the gradebook and a feedback page. Each row of it is a point.
import type { Exercise } from "../engine/exercise/exercise.js";
import type { Cell } from "../exports/csv.js";
import { html } from "../exports/html/markup.js";
import { card, note, page, scoreBadge, section } from "../exports/html/page.js";
import type { Language } from "../exports/html/words.js";
import type { Words } from "../scenario/presentation.js";
import type { Answers } from "../sheet/answers.js";
import { keyOf } from "../sheet/key.js";
import { keyCells } from "../sheet/key-cells.js";
import { markSheet } from "../sheet/mark.js";
import { earns, type Marks } from "../sheet/marks.js";
import { SHEET_STYLE, sheetHtml } from "../sheet/paper.js";
import type { Sheet } from "../sheet/sheet.js";
import { SHEET_WORDS } from "../sheet/words.js";
import { type Author, checkKey, type MarkingScheme, percentOf } from "./gradebook.js";

const en = {
  kind: "Feedback",
  score: (points: number, total: number) => `${points} of ${total} points`,
  answers: "Your answers",
  rule: "Each row is worth a point. It earns it if it matches the key, or if it follows from your own earlier rows.",
  follows: "Rows that follow from an earlier mistake",
  unreadable: "Rows with text that could not be read",
  blank: "Blank rows",
};

const es: typeof en = {
  kind: "Corrección",
  score: (points, total) => `${points} de ${total} puntos`,
  answers: "Tus respuestas",
  rule: "Cada fila vale un punto. Lo gana si coincide con la solución, o si es coherente con tus filas anteriores.",
  follows: "Filas que arrastran un error anterior",
  unreadable: "Filas con texto que no se ha podido leer",
  blank: "Filas en blanco",
};

export interface HandedIn {
  author: Author;
  /** Of the variant. */
  number: number;
  exercise: Exercise;
  sheet: Sheet;
  answers: Answers;
}

export function examScheme(title: Words, rows: number): MarkingScheme {
  const criteria = Array.from({ length: rows }, (_, index) => ({
    title: { en: `Row ${index + 1}`, es: `Fila ${index + 1}` },
    weight: 1,
  }));
  return { title, criteria };
}

/** `cells` has all of the gradebook's columns but `feedback`. `warning` goes above the sheet. */
export function gradeSheet(
  title: Words,
  { author, number, exercise, sheet, answers }: HandedIn,
  language: Language,
  warning?: string,
): { cells: Record<string, Cell>; page: string; marks: Marks } {
  const key = keyOf(exercise);
  const marks = markSheet(sheet, key, answers);
  const { earned, total, rows } = marks;
  const words = { en, es }[language];
  const solution = keyCells(sheet, key, language);
  return {
    marks,
    cells: {
      student: author.student,
      id: author.id,
      points: earned,
      "out of": total,
      percent: percentOf(earned, total),
      status: "graded",
      reason: reasonOf(marks, language),
      ...Object.fromEntries(rows.map((row, index) => [checkKey(index + 1), Number(earns(row))])),
      submission: author.path,
      "graded file": SHEET_WORDS[language].variant(number).toLowerCase(),
    },
    page: page({
      language,
      kind: words.kind,
      title: author.student,
      subtitle: `${title[language] ?? title.en} · ${SHEET_WORDS[language].variant(number)}`,
      verdict: scoreBadge(earned === total, words.score(earned, total)),
      style: SHEET_STYLE,
      body: section(
        words.answers,
        warning !== undefined && card("warning", html`<p>${warning}</p>`),
        sheetHtml(sheet, language, { answers, marks: rows, solution }),
        note(words.rule),
      ),
    }),
  };
}

/** What the points alone do not tell the teacher. */
export function reasonOf({ rows, right, earned }: Marks, language: Language): string {
  const words = { en, es }[language];
  const blank = rows.filter(({ verdict }) => verdict === "blank").length;
  const unreadable = rows.filter(({ reason }) => reason && "text" in reason).length;
  return [
    earned > right && `${words.follows}: ${earned - right}.`,
    unreadable > 0 && `${words.unreadable}: ${unreadable}.`,
    blank > 0 && `${words.blank}: ${blank}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
