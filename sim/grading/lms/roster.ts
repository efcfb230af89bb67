// A learning platform's gradebook, as the list of students whose grades irqlab may fill in.
import type { Message } from "../../messages/message.js";
import type { Csv, CsvCell } from "./csv-cells.js";

export interface Roster {
  platform: "Moodle" | "Canvas";
  csv: Csv;
  /** The heading of the column that takes the grades. */
  column: string;
  /** The heading of the column that the platform's import goes by. */
  idColumn: string;
  maximum: number;
  /** Whether the platform takes a grade over the maximum. */
  takesExtraCredit: boolean;
  decimalMark: "." | ",";
  /** Matches the path of a submission that this platform named, and whose id is therefore its own. */
  downloadName: RegExp;
  students: Enrolled[];
}

export interface Enrolled {
  line: number;
  /** As the names of the platform's downloads have it. */
  id: string;
  /** "" in anonymous marking. */
  name: string;
  /** User name, email address and student number, where the file has them. */
  logins: string[];
  /** "" unless the assignment is handed in by groups. */
  group: string;
  grade: CsvCell;
  /** Why the grade must stay as it is. */
  locked?: Message;
}

/** NaN unless it is a number. Its last point or comma is the decimal mark, as in "1.000,00". */
export function localNumber(text: string): number {
  if (!/^\d[\d.,\s]*$/.test(text)) return Number.NaN;
  return Number(text.replace(/\s|[.,](?=.*[.,])/g, "").replace(",", "."));
}

export const decimalMarkOf = (number: string): Roster["decimalMark"] =>
  /,\d*$/.test(number) ? "," : ".";

/** The words of a name or a heading, with no accents, capitals or punctuation. */
export function plainWords(text: string): string[] {
  const plain = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

export const plainText = (text: string): string => plainWords(text).join(" ");

/** The first of `headings` that is one of `names`, or -1. */
export function columnOf(headings: readonly string[], names: readonly string[]): number {
  const wanted = names.map(plainText);
  return headings.findIndex((heading) => wanted.includes(plainText(heading)));
}
