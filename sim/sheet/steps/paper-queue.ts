// One step, worked from a queue as a student has written it. The chip cannot do that: the queue
// may be in an order that no real one could have. The key never comes from here.
import { leavingOrder } from "../../../firmware/events/queue-order.js";
import {
  handlerOf,
  lineOf,
  type PaperEvent,
  type PaperQueue,
  postsOf,
  type Rules,
} from "../../engine/exercise/exercise.js";
import type { StepResult } from "../../engine/exercise/log.js";
import { identityOf } from "../read-events.js";

interface Waiting {
  event: PaperEvent;
  /** Larger is newer. */
  order: number;
  chunksDone: number;
}

export interface QueueState {
  /** Next out first. */
  waiting: Waiting[];
  urgentInARow: number;
}

export type QueueRules = Pick<Rules, "handlers"> & { queue: PaperQueue };

export const EMPTY_QUEUE: QueueState = { waiting: [], urgentInARow: 0 };

export function priorityOf({ priorities = {} }: PaperQueue, { type }: PaperEvent): number {
  return Object.hasOwn(priorities, type) ? (priorities[type] ?? 0) : 0;
}

const oldestFirst = (waiting: Waiting[]): Waiting[] =>
  waiting.toSorted((a, b) => a.order - b.order);

/** The same events, in the order in which the rules let them leave. */
export function sorted(queue: PaperQueue, { waiting, urgentInARow }: QueueState): QueueState {
  const urgency = ({ event }: Waiting): number => priorityOf(queue, event);
  const quota = queue.maxUrgentInARow ?? Number.POSITIVE_INFINITY;
  return {
    waiting: leavingOrder(oldestFirst(waiting), urgency, quota, urgentInARow),
    urgentInARow,
  };
}

/** Puts the event into `waiting`, whose order it keeps. Returns what is lost. */
function post(queue: PaperQueue, waiting: Waiting[], added: Omit<Waiting, "order">): PaperEvent[] {
  const { event } = added;
  const byAge = oldestFirst(waiting);
  const newest = byAge.at(-1);
  if (newest?.event.type === event.type && queue.coalesce.includes(event.type)) {
    waiting[waiting.indexOf(newest)] = { ...added, order: newest.order };
    return [newest.event];
  }
  const priority = (each: { event: PaperEvent }): number => priorityOf(queue, each.event);
  const [victim] = byAge.sort((a, b) => priority(a) - priority(b));
  const isFull = victim !== undefined && waiting.length >= queue.capacity;
  if (isFull) {
    if (queue.overflow === "reject-newest" || priority(victim) > priority(added)) return [event];
    waiting.splice(waiting.indexOf(victim), 1);
  }
  const place = waiting.findLastIndex((each) => priority(each) >= priority(added)) + 1;
  waiting.splice(place, 0, { ...added, order: (newest?.order ?? 0) + 1 });
  return isFull ? [victim.event] : [];
}

export interface Worked {
  state: QueueState;
  result: StepResult;
}

/** `posted` is null for a step that handles an event: the first of the queue as it is written. */
export function workStep(rules: QueueRules, before: QueueState, posted: PaperEvent | null): Worked {
  const { queue } = rules;
  const waiting = [...before.waiting];
  const result: StepResult = { queue: [], handled: null, finished: [], says: [], lost: [] };
  const add = (event: PaperEvent, chunksDone = 0): void => {
    result.lost.push(...post(queue, waiting, { event, chunksDone }));
  };
  let { urgentInARow } = before;
  const taken = posted ? undefined : waiting.shift();
  if (posted) add(posted);
  if (taken) {
    const { event, order, chunksDone } = taken;
    urgentInARow = waiting.some((each) => each.order < order) ? urgentInARow + 1 : 0;
    result.handled = event;
    if (chunksDone + 1 < handlerOf(rules, event).chunks) add(event, chunksDone + 1);
    else {
      for (const next of postsOf(rules, event)) add(next.event);
      result.says = [lineOf(rules, event) ?? []].flat();
      result.finished = [event];
    }
  }
  return withState({ state: { waiting, urgentInARow }, result }, (state) => state);
}

export function withState(
  { state, result }: Worked,
  change: (state: QueueState) => QueueState,
): Worked {
  const changed = change(state);
  return {
    state: changed,
    result: { ...result, queue: changed.waiting.map(({ event }) => event) },
  };
}

/** The state that a written queue stands for. Each event keeps the age that it has in `known`. */
export function stateOf(written: PaperEvent[], known: QueueState, earlier: QueueState): QueueState {
  const unused = [...known.waiting];
  let newest = Math.max(0, ...unused.map(({ order }) => order));
  const waiting = written.map((event) => {
    const isIt = (each: Waiting): boolean => identityOf(each.event) === identityOf(event);
    const index = unused.findIndex(isIt);
    if (index >= 0) return unused.splice(index, 1)[0] as Waiting;
    return earlier.waiting.find(isIt) ?? { event, order: ++newest, chunksDone: 0 };
  });
  return { waiting, urgentInARow: known.urgentInARow };
}
