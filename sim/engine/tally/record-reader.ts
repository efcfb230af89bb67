import { Kind } from "../../../hal/mcu/records.js";
import type { Batch } from "../board/board.js";
import { Cursor, READERS } from "./readers.js";
import { countSkippedTurns, type ReadRecords } from "./repeat.js";
import type { Tally } from "./tally.js";

/**
 * This is the tally's inner loop, and its form is chosen for the JIT. In a closure, the stats and
 * the batch are constants. The frequent kinds are in a switch, where they need no call. The others
 * are in a table, so that the first record of such a kind does not have the loop compiled again.
 */
export function recordReader(tally: Tally, batch: Batch): ReadRecords {
  const { activity, irqs, masking, watchdog, queues, events, probes, detectors } = tally;
  const { bounces, losses, storms, lostWakeups } = detectors;
  const { words, numbers } = batch;
  const cursor = new Cursor(batch.texts);

  // Most records use few of their fields, so these are fetched only where they are needed.
  const b = (index: number): number => words[(index << 2) | 2] as number;
  const c = (index: number): number => words[(index << 2) | 3] as number;
  const value = (index: number): number => numbers[(index << 1) | 1] as number;

  const read: ReadRecords = (first, end) => {
    for (let index = first | 0; index < (end | 0); index++) {
      const kind = words[index << 2] as Kind;
      const a = words[(index << 2) | 1] as number;
      const at = numbers[index << 1] as number;
      switch (kind) {
        case Kind.Request:
          if (b(index) === 1) loseRequest(tally, at, a, c(index) === 1);
          else {
            irqs.request(at, a, false);
            bounces.request(at, a);
          }
          break;
        case Kind.Enter:
          irqs.enter(at, a, b(index));
          losses.enter(a);
          storms.enter(at);
          bounces.enter(at, a);
          break;
        case Kind.Exit:
          activity.pop(at, at - b(index));
          break;
        case Kind.Mask:
          masking.mask(at - b(index), a);
          break;
        case Kind.Unmask:
          masking.unmask(at);
          break;
        case Kind.Sleep:
          probes.sleep();
          masking.fallAsleep(at);
          activity.fallAsleep(at, a);
          if (!masking.masked && activity.inMain) lostWakeups.sleepUnmasked(at, a);
          break;
        case Kind.Wake:
          masking.wake(at);
          activity.wake(at);
          lostWakeups.wake(at);
          break;
        case Kind.Feed:
          watchdog.feed(at, a);
          break;
        case Kind.Post:
          queues.named(a).post(at, b(index), events.type(c(index)), value(index));
          break;
        case Kind.Take:
          queues.named(a).take(at, b(index));
          break;
        case Kind.HandlerStart:
          events.startHandler(at, a, value(index));
          break;
        case Kind.HandlerEnd:
          if (a === 1) tally.noteThrow(at);
          activity.pop(at, at);
          break;
        case Kind.Repeat:
          countSkippedTurns(
            tally,
            { batch, first: a, end: b(index), turns: c(index), period: value(index) },
            read,
          );
          break;
        default:
          cursor.at = at;
          cursor.value = value(index);
          READERS[kind](tally, cursor, a, b(index), c(index));
      }
    }
  };
  return read;
}

function loseRequest({ irqs, detectors }: Tally, at: number, line: number, enabled: boolean): void {
  irqs.request(at, line, true);
  if (detectors.losses.isHarmless(at, line)) irqs.loseHarmlessly(line);
  else {
    irqs.miss(at, line);
    if (!detectors.halted) detectors.losses.lose(at, line, enabled);
  }
}
