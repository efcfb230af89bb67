// The two shapes of a summary's parts: a list and a table, each cut to fit a screen.
import { phrase } from "../output/language.js";
import { table } from "../output/table.js";
import { oneLine } from "../output/terminal.js";

/** Lines, or none for what the run did not have. */
export type Block = string[];

export const MOST_ENTRIES = 5;
export const MOST_ROWS = 16;

/** A heading with the count, the first few entries, and how many more there are. */
export function firstOf<T>(
  title: string,
  entries: T[],
  omitted: number,
  show: (entry: T) => Block,
  most = MOST_ENTRIES,
): Block {
  const total = entries.length + omitted;
  if (total === 0) return [];
  const lines = entries.slice(0, most).flatMap(show);
  if (total > most) lines.push(phrase("summary.andMore", { count: total - most }));
  return [`${title}: ${total}`, ...lines.map((line) => `  ${line}`)];
}

/** Gives a cell for each entry. One that is `ifAny` is left out while it would hold only zeros. */
type Column<T> = [
  heading: string,
  cell: (entry: T, name: string) => string | number,
  shown?: "ifAny",
];

export function tableOf<T>(title: string, entries: Record<string, T>, all: Column<T>[]): Block {
  const named = Object.entries(entries);
  if (named.length === 0) return [];
  const columns = all.filter(
    ([, cell, shown]) => !shown || named.some(([name, entry]) => cell(entry, name)),
  );
  const rows = named
    .slice(0, MOST_ROWS)
    .map(([name, entry]) => [oneLine(name, 40), ...columns.map(([, cell]) => cell(entry, name))]);
  const more =
    named.length > MOST_ROWS
      ? [phrase("summary.andMore", { count: named.length - MOST_ROWS })]
      : [];
  return [...table([[title, ...columns.map(([heading]) => heading)], ...rows]), ...more];
}
