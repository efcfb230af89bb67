import type { LogEntry } from "../../../../sim/session/protocol/messages.js";

export interface Line {
  /** That of the entry that began it, and which of that entry's lines it is. */
  key: string;
  kind: LogEntry["kind"];
  atMs: number;
  /** What was sent, a mark's text, a fault's message or a reset's cause. */
  text: string;
}

/** Output with no line break in it is broken here, so that no line grows without end. */
const LONGEST_LINE = 500;

/** Joins what the UART sent into lines, each stamped with the moment at which it began. */
export function linesOf(entries: (LogEntry & { order: number })[]): Line[] {
  const lines: Line[] = [];
  let open: Line | undefined;
  for (const entry of entries.toSorted((a, b) => a.order - b.order)) {
    const begin = (text: string, part = 0): Line => {
      const line = { key: `${entry.order}.${part}`, kind: entry.kind, atMs: entry.atMs, text };
      lines.push(line);
      return line;
    };
    if (entry.kind === "mark") begin(entry.text);
    else if (entry.kind === "fault") begin(entry.message);
    else if (entry.kind === "reset") {
      begin(entry.reset.cause);
      open = undefined;
    } else {
      for (const [part, piece] of entry.text.split(/(?<=\n)/).entries()) {
        open ??= begin("", part);
        open.text += piece.replace(/[\r\n]/g, "");
        if (piece.endsWith("\n") || open.text.length >= LONGEST_LINE) open = undefined;
      }
    }
  }
  return lines;
}
