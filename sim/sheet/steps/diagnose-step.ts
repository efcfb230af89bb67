// Says why a step is wrong. Where it can, it finds the mistaken rule that gives the very answer.
import { type PaperEvent, type PaperQueue, postsOf } from "../../engine/exercise/exercise.js";
import type { StepResult } from "../../engine/exercise/log.js";
import type { PlainCode as Code, Reason } from "../marks.js";
import { meansNothing, wordsIn } from "../read-text.js";
import type { Cells, Column, SheetRow } from "../sheet.js";
import { type QueueRules, type QueueState, sorted, workStep } from "./paper-queue.js";
import { type StepAnswer, sameEvents, sameOrder, without } from "./step-answer.js";

interface WrongStep {
  rules: QueueRules;
  /** The queue that the student started from, and what the step makes of it. */
  before: QueueState;
  expected: StepResult;
  row: SheetRow;
  cells: Cells;
  answer: StepAnswer;
  wrong: Column[];
}

export function diagnoseStep(step: WrongStep): Reason {
  const { answer, cells, wrong } = step;
  const [unreadable] = answer.unreadable;
  if (unreadable) return unreadable[1];
  const filled = wrong.filter((column) => cells[column] !== "");
  if (filled.length === 0) return { code: "missing-cell", column: wrong[0] as Column };
  if (filled.includes("handled")) return { code: wrongHandled(step) };
  if (filled.includes("queue")) return { code: wrongQueue(step) };
  return filled.includes("lost") ? { code: "wrong-loss" } : wrongLine(answer, step.expected);
}

/** With the right numbers and some of the right words, it is the wording that is wrong. */
function wrongLine({ says: [typed, inFull] }: StepAnswer, { says }: StepResult): Reason {
  const [line, other] = says;
  if (!line || other || inFull !== undefined || meansNothing(typed)) return { code: "wrong-line" };
  const numbers = (words: string[]): string => words.filter((word) => /\d/.test(word)).join(" ");
  const given = wordsIn(typed);
  const isNear = [line.en, line.es ?? line.en]
    .map(wordsIn)
    .some(
      (words) => numbers(words) === numbers(given) && words.some((word) => given.includes(word)),
    );
  return isNear ? { code: "unreadable-line", text: typed } : { code: "wrong-line" };
}

export function diagnoseDirect(answer: StepAnswer, right: StepResult, cells: Cells): Reason {
  const [unreadable] = answer.unreadable;
  if (unreadable) return unreadable[1];
  if (sameOrder(answer.finished, right.finished)) {
    return cells.says === "" ? { code: "missing-cell", column: "says" } : wrongLine(answer, right);
  }
  if (cells.finished === "") return { code: "missing-cell", column: "finished" };
  const callerIsFirst = sameOrder(answer.finished.slice(0, 1), right.finished.slice(-1));
  return { code: callerIsFirst && right.finished.length > 1 ? "caller-first" : "wrong-events" };
}

const eventsOf = ({ waiting }: QueueState): PaperEvent[] => waiting.map(({ event }) => event);

/** Which mistaken rule puts the events of `state` in an order for which `fits` holds. */
function mistakenOrder(
  queue: PaperQueue,
  state: QueueState,
  fits: (order: PaperEvent[]) => boolean,
): Code | undefined {
  const under = (changes: Partial<PaperQueue>): PaperEvent[] =>
    eventsOf(sorted({ ...queue, ...changes }, state));
  const byAge = under({ priorities: {} });
  if (queue.maxUrgentInARow && fits(under({ maxUrgentInARow: undefined }))) return "quota-ignored";
  if (queue.priorities && fits(byAge)) return "priority-ignored";
  return undefined;
}

function wrongHandled({ rules, before, answer, expected }: WrongStep): Code {
  const { queue } = rules;
  if (answer.handled.length > 1) return "two-at-once";
  if (!expected.handled) return "queue-is-empty";
  const isFirst = (order: PaperEvent[]): boolean => sameOrder(order.slice(0, 1), answer.handled);
  const waiting = eventsOf(before);
  const [handled] = answer.handled;
  if (!handled || without(answer.handled, waiting).length > 0) return "not-next";
  if (!queue.priorities && handled.type !== expected.handled.type) return "priority-in-fifo";
  if (!queue.priorities && isFirst(waiting.toReversed())) return "newest-first";
  return mistakenOrder(queue, before, isFirst) ?? "not-next";
}

function wrongQueue(step: WrongStep): Code {
  const { rules, before, row, answer, expected } = step;
  const { queue } = rules;
  if (sameEvents(answer.queue, expected.queue)) return wrongOrder(step);
  const gives = (changes: Partial<PaperQueue>): boolean => {
    const { result } = workStep({ ...rules, queue: { ...queue, ...changes } }, before, row.event);
    return sameEvents(result.queue, answer.queue);
  };
  const extra = without(answer.queue, expected.queue);
  const missing = without(expected.queue, answer.queue);
  const allIn = (events: PaperEvent[], among: PaperEvent[]): boolean =>
    events.length > 0 && without(events, among).length === 0;
  const postedBy = (events: PaperEvent[], by = rules): PaperEvent[] =>
    events.flatMap((event) => postsOf(by, event).map((post) => post.event));
  const always = rules.handlers.map((handler) => ({
    ...handler,
    posts: handler.posts.map(({ event }) => ({ event, if: null })),
  }));
  const handled = expected.handled ? [expected.handled] : [];

  if (queue.coalesce.length > 0 && gives({ coalesce: [] })) return "not-coalesced";
  if (gives({ capacity: Number.POSITIVE_INFINITY })) return "over-capacity";
  if (missing.length === 0 && allIn(extra, handled)) return "handled-stays";
  if (allIn(extra, postedBy(expected.queue))) return "posted-too-early";
  if (allIn(extra, postedBy(handled, { ...rules, handlers: always }))) {
    if (without(extra, postedBy(handled)).length > 0) return "condition-ignored";
    if (expected.finished.length === 0) return "posted-too-early";
  }
  if (answer.queue.length > queue.capacity) return "over-capacity";
  if (expected.lost.length > 0 && extra.length === missing.length) return "wrong-victim";
  if (extra.length > 0) return "wrong-events";
  if (row.event) {
    const { type } = row.event;
    if (allIn(missing, [row.event])) return "handled-on-post";
    const isMerged = queue.coalesce.includes(type) && missing.every((each) => each.type === type);
    return isMerged ? "wrongly-coalesced" : "wrong-events";
  }
  if (expected.finished.length === 0 && allIn(missing, handled)) return "chunk-forgotten";
  if (allIn(missing, postedBy(handled))) return "post-forgotten";
  return sameOrder(answer.queue, expected.queue.slice(1)) ? "two-at-once" : "wrong-events";
}

function wrongOrder({ rules, before, row, answer, expected }: WrongStep): Code {
  const { queue } = rules;
  const { state } = workStep(rules, before, row.event);
  const isAnswer = (order: PaperEvent[]): boolean => sameOrder(order, answer.queue);
  const mistaken = mistakenOrder(queue, state, isAnswer);
  if (mistaken) return mistaken;
  const added = without(expected.queue, eventsOf(before));
  const addedIsFirst = added.length > 0 && sameEvents(answer.queue.slice(0, added.length), added);
  if (!row.event && addedIsFirst) return "post-jumps-queue";
  // The newcomer has passed another type. Had it passed its own, no priority could be the reason.
  const [first] = answer.queue.filter(
    (event, at) => !sameOrder([event], expected.queue.slice(at, at + 1)),
  );
  const passed = expected.queue.slice(answer.queue.indexOf(first as PaperEvent));
  const passesItsType = passed.filter(({ type }) => type === first?.type).length > 1;
  if (!queue.priorities && !passesItsType) return "priority-in-fifo";
  return addedIsFirst || isAnswer(expected.queue.toReversed()) ? "newest-first" : "wrong-order";
}
