import type { Batch } from "../../../hal/mcu/batch.js";
import { Kind } from "../../../hal/mcu/records.js";
import { fastPath } from "./fast-path.js";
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
  const { kinds, times, values, a: fieldA, b: fieldB, c: fieldC } = batch;
  const tryFastPath = fastPath(tally, batch);
  const cursor = new Cursor(batch.texts);

  // A field is fetched only where it is needed. If `at` were a variable, a rare case would box it for all.
  const at = (index: number): number => times[index] as number;
  const a = (index: number): number => fieldA[index] as number;
  const b = (index: number): number => fieldB[index] as number;
  const c = (index: number): number => fieldC[index] as number;
  const value = (index: number): number => values[index] as number;

  const read: ReadRecords = (first, end) => {
    for (let index = first | 0; index < (end | 0); index++) {
      const kind = kinds[index] as Kind;
      switch (kind) {
        case Kind.Request:
          if (b(index) === 1) loseRequest(tally, at(index), a(index), c(index) === 1);
          else {
            irqs.request(at(index), a(index), false);
            bounces.request(at(index), a(index));
          }
          break;
        case Kind.Enter: {
          const last = tryFastPath(index, end);
          if (last >= 0) {
            index = last | 0;
            break;
          }
          irqs.enter(at(index), a(index), b(index));
          losses.enter(a(index));
          storms.enter(at(index));
          bounces.enter(at(index), a(index));
          break;
        }
        case Kind.Exit:
          activity.pop(at(index), at(index) - b(index));
          break;
        case Kind.Mask:
          masking.mask(at(index) - b(index), a(index));
          break;
        case Kind.Unmask:
          masking.unmask(at(index));
          break;
        case Kind.Sleep:
          probes.sleep();
          masking.fallAsleep(at(index));
          activity.fallAsleep(at(index), a(index));
          if (masking.masked === false && activity.inMain)
            lostWakeups.sleepUnmasked(at(index), a(index));
          break;
        case Kind.Wake:
          masking.wake(at(index));
          activity.wake(at(index));
          lostWakeups.wake(at(index));
          break;
        case Kind.Feed:
          watchdog.feed(at(index), a(index));
          break;
        case Kind.Post:
          queues.named(a(index)).post(at(index), b(index), events.type(c(index)), value(index));
          break;
        case Kind.Take:
          queues.named(a(index)).take(at(index), b(index));
          break;
        case Kind.HandlerStart:
          events.startHandler(at(index), a(index), value(index));
          break;
        case Kind.HandlerEnd:
          if (a(index) === 1) tally.noteThrow(at(index));
          activity.pop(at(index), at(index));
          break;
        case Kind.Repeat:
          countSkippedTurns(
            tally,
            { batch, first: a(index), end: b(index), turns: c(index), period: value(index) },
            read,
          );
          break;
        default:
          cursor.at = at(index);
          cursor.value = value(index);
          READERS[kind](tally, cursor, a(index), b(index), c(index));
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
