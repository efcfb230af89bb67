// Checks a row that differs from the key against the student's own other rows.
import {
  handlerOf,
  type PaperEvent,
  type Rules,
  toMicroseconds,
} from "../../engine/exercise/exercise.js";
import type { PlainCode, Reason, RowOutcome } from "../marks.js";
import type { Column } from "../sheet.js";
import { byStart, type Entry, findsNoRoom, isRun, nextOut, type Run } from "./schedule.js";

interface Context {
  rules: Rules;
  /** Every row as the student has it, and as the key has it. */
  own: Entry[];
  key: Entry[];
  /** The row to check, in each of those. */
  entry: Entry;
  right: Entry;
  /** The outcomes that the rules allow it. */
  among: RowOutcome[];
}

type Fault = [Column, Reason] | undefined;

/** The first cell that does not follow, and why. Undefined if the whole row does. */
export function checkOwnRow(context: Context): Fault {
  const { entry } = context;
  const fault = checkArrival(context) ?? checkOutcome(context);
  if (fault) return fault;
  const times = ["starts", "ends", "wait"] as const;
  if (entry.outcome !== "handled") {
    const filled = times.find((column) => entry[column] !== null);
    return filled && [filled, { code: "lost-has-times" }];
  }
  const column = times.find((each) => entry[each] === null);
  if (column || !isRun(entry))
    return [column ?? "starts", { code: "missing-cell", column: column ?? "starts" }];
  return checkStart(context, entry) ?? checkEnd(context, entry) ?? checkWait(entry);
}

function checkArrival({ rules, own, entry, right, among }: Context): Fault {
  const parent = own.find(({ row }) => row.id === entry.row.postedBy);
  if (!parent)
    return entry.outcome === "unposted" ? ["outcome", { code: "wrong-outcome", among }] : undefined;
  if ((parent.outcome !== "handled") !== (entry.outcome === "unposted")) {
    return ["outcome", { code: "wrong-outcome", among }];
  }
  if (entry.outcome === "unposted") {
    return entry.arrives === null ? undefined : ["arrives", { code: "lost-has-times" }];
  }
  if (entry.arrives === null) return ["arrives", { code: "missing-cell", column: "arrives" }];
  if (entry.arrives === right.arrives) return undefined;
  // With direct calls, the caller ends only after those that it calls.
  if (rules.queue === "direct") return ["arrives", { code: "wrong-arrival" }];
  if (entry.arrives === parent.ends) return undefined;
  const isEarly = entry.arrives < (parent.ends ?? 0);
  return ["arrives", { code: isEarly ? "posted-too-early" : "wrong-arrival" }];
}

function checkOutcome({ rules: { queue }, own, entry, right, among }: Context): Fault {
  const { outcome } = entry;
  if (outcome === "unposted" || outcome === right.outcome) return undefined;
  // The sheet does not ask when an event is dropped or replaced, so only rejections can be followed.
  if (queue !== "direct" && queue.overflow === "reject-newest" && queue.coalesce.length === 0) {
    if (outcome === (findsNoRoom(queue, own, entry) ? "rejected" : "handled")) return undefined;
  }
  if (outcome === "handled" && right.outcome === "unposted") return undefined;
  if (right.outcome === "handled") return ["outcome", { code: "not-lost" }];
  if (outcome !== "handled") return ["outcome", { code: "wrong-outcome", among }];
  return ["outcome", { code: right.outcome === "coalesced" ? "not-coalesced" : "no-room" }];
}

function checkStart({ rules, own, key, right }: Context, run: Run): Fault {
  const fault = (code: PlainCode): Fault => ["starts", { code }];
  const { queue } = rules;
  if (run.starts === right.starts) return undefined;
  if (run.starts < run.arrives) return fault("starts-before-arrival");
  if (queue === "direct" || rules.handlers.some(({ chunks }) => chunks > 1)) {
    // Handlers overlap, so the rows do not show all that runs. Only the key says what comes before.
    const before = key.findIndex(
      (each) => each !== right && isRun(each) && each.ends === right.starts,
    );
    const ownEnd = own[before]?.ends ?? Number.NaN;
    if (run.starts === Math.max(run.arrives, ownEnd)) return undefined;
    return fault(run.starts === run.arrives ? "interrupts-handler" : "wrong-start");
  }
  const runs = byStart(own);
  const freeAt = runs[runs.indexOf(run) - 1]?.ends ?? 0;
  if (run.starts < freeAt) return fault("interrupts-handler");
  if (run.starts > Math.max(freeAt, run.arrives)) return fault("loop-idle");
  const next = nextOut(queue, own, run);
  if (next === run) return undefined;
  if (!queue.priorities) {
    return fault(
      next?.row.event?.type === run.row.event?.type ? "out-of-turn" : "priority-in-fifo",
    );
  }
  const inFifo = nextOut({ ...queue, priorities: {}, agingMs: undefined }, own, run);
  return fault(inFifo === run && !queue.agingMs ? "priority-ignored" : "out-of-turn");
}

function checkEnd({ rules, right }: Context, { row, starts, ends }: Run): Fault {
  const { costMs, chunks } = handlerOf(rules, row.event as PaperEvent);
  const spanMs = isRun(right) ? toMicroseconds(right.ends - right.starts) : costMs;
  const givenMs = toMicroseconds(ends - starts);
  if (givenMs === spanMs) return undefined;
  const isChunked = chunks > 1 && rules.queue !== "direct";
  if (isChunked) return ["ends", { code: "chunks-not-interleaved" }];
  return ["ends", { code: spanMs === costMs ? "wrong-cost" : "caller-first" }];
}

function checkWait({ arrives, starts, ends, wait }: Run): Fault {
  if (wait === toMicroseconds(starts - arrives)) return undefined;
  const untilEnd = wait === toMicroseconds(ends - arrives);
  return ["wait", { code: untilEnd ? "wait-includes-handler" : "wrong-wait" }];
}
