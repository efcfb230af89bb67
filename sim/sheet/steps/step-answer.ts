// One row of a sheet of steps, as it is read and compared.
import type { PaperEvent } from "../../engine/exercise/exercise.js";
import type { StepResult } from "../../engine/exercise/log.js";
import type { Reason } from "../marks.js";
import { type EventReader, identityOf } from "../read-events.js";
import type { LineReader } from "../read-line.js";
import { lineKey, meansNothing } from "../read-text.js";
import { type Cells, type Column, lineText } from "../sheet.js";

const EVENT_COLUMNS = ["handled", "finished", "queue", "lost"] as const;

export type StepAnswer = Record<(typeof EVENT_COLUMNS)[number], PaperEvent[]> & {
  /** As it is typed, and with its shortened lines in full. */
  says: [typed: string, inFull: string | undefined];
  /** The cells that could not be read. */
  unreadable: [Column, Reason][];
};

export function readStepAnswer(
  cells: Cells,
  readEvents: EventReader,
  readLine: LineReader,
): StepAnswer {
  const lists = { handled: [], finished: [], queue: [], lost: [] };
  const { says = "" } = cells;
  const answer: StepAnswer = { ...lists, says: [says, readLine(says)], unreadable: [] };
  for (const column of EVENT_COLUMNS) {
    const read = readEvents(cells[column] ?? "");
    if (Array.isArray(read)) answer[column] = read;
    else {
      const code = read.isAmbiguous ? "ambiguous-event" : "unreadable-event";
      answer.unreadable.push([column, { code, text: read.unreadable }]);
    }
  }
  return answer;
}

const identities = (events: PaperEvent[]): string[] => events.map(identityOf);

export const sameOrder = (a: PaperEvent[], b: PaperEvent[]): boolean =>
  identities(a).join("\n") === identities(b).join("\n");

export const sameEvents = (a: PaperEvent[], b: PaperEvent[]): boolean =>
  identities(a).sort().join("\n") === identities(b).sort().join("\n");

/** Those of `events` that are left when each of `removed` is taken out once. */
export function without(events: PaperEvent[], removed: PaperEvent[]): PaperEvent[] {
  const unused = identities(removed);
  return events.filter((event) => {
    const index = unused.indexOf(identityOf(event));
    if (index >= 0) unused.splice(index, 1);
    return index < 0;
  });
}

function saysThat(typed: string, { says }: StepResult): boolean {
  if (says.length === 0) return meansNothing(typed);
  return (["en", "es"] as const).some(
    (language) =>
      lineKey(says.map((line) => lineText(line, language)).join(" ")) === lineKey(typed),
  );
}

/** The columns among `asks` in which the answer is not that result. */
export function differences(answer: StepAnswer, result: StepResult, asks: Column[]): Column[] {
  const matches: Partial<Record<Column, boolean>> = {
    handled: sameOrder(answer.handled, result.handled ? [result.handled] : []),
    finished: sameOrder(answer.finished, result.finished),
    says: answer.says.some((text) => text !== undefined && saysThat(text, result)),
    queue: sameOrder(answer.queue, result.queue),
    lost: sameEvents(answer.lost, result.lost),
  };
  for (const [column] of answer.unreadable) matches[column] = false;
  return asks.filter((column) => !matches[column]);
}
