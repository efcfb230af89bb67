// The key as a student would write it.

import type { PaperEvent } from "../engine/exercise/exercise.js";
import { arrivalRow, type Post, type StepResult } from "../engine/exercise/log.js";
import { withDecimalMark } from "../messages/decimal-mark.js";
import type { Answers } from "./answers.js";
import type { Key } from "./key.js";
import { type Cells, eventText, lineText, type Sheet, type SheetLanguage } from "./sheet.js";
import { SHEET_WORDS } from "./words.js";

/** What a cell holds when there is nothing to write in it. */
export const NOTHING = "—";

/** What comes between two events or two lines in a cell. */
export const separatorOf = (column: string): string => (column === "says" ? " / " : ", ");

export function keyCells(sheet: Sheet, key: Key, language: SheetLanguage): Answers {
  const events = (list: PaperEvent[]): string =>
    list.map((event) => eventText(sheet, event, language)).join(separatorOf("queue"));
  const ofStep = (step: StepResult): Cells => ({
    handled: events(step.handled ? [step.handled] : []),
    finished: events(step.finished),
    says: step.says.map((line) => lineText(line, language)).join(separatorOf("says")),
    queue: events(step.queue),
    lost: events(step.lost),
  });
  const time = (ms: number | null): string => (ms === null ? "" : withDecimalMark(ms, language));
  const ofPost = (post: Post | undefined): Cells => {
    const { outcomes } = SHEET_WORDS[language];
    if (!post?.outcome) return { outcome: outcomes.unposted };
    const { arrivesMs, startsMs, endsMs, waitMs } = arrivalRow(post);
    const times = { starts: time(startsMs), ends: time(endsMs), wait: time(waitMs) };
    return { arrives: time(arrivesMs), ...times, outcome: outcomes[post.outcome] };
  };
  return Object.fromEntries(
    sheet.rows.map(({ id, asks }, index) => {
      const step = key.steps[index];
      const cells = step ? ofStep(step) : ofPost(key.posts.find((post) => post.id === id));
      return [id, Object.fromEntries(asks.map((column) => [column, cells[column] || NOTHING]))];
    }),
  );
}
