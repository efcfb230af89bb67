import type { Batch } from "../../../hal/mcu/batch.js";
import { Kind } from "../../../hal/mcu/records.js";
import { fastPath } from "./fast-path.js";
import { frequentReaders } from "./frequent-readers.js";
import { Cursor, READERS } from "./readers.js";
import { countSkippedTurns, type ReadRecords } from "./repeat.js";
import type { Tally } from "./tally.js";

/**
 * This is the tally's inner loop, and its form is chosen for the JIT. The frequent kinds are in a
 * switch, where their readers are inlined. The others are in a table, so that the first record of
 * such a kind does not have the loop compiled again.
 */
export function recordReader(tally: Tally, batch: Batch): ReadRecords {
  const readers = frequentReaders(tally, batch);
  const { request, enter, exit, mask, unmask, sleep, wake, feed } = readers;
  const { post, take, handlerStart, handlerEnd } = readers;
  const tryFastPath = fastPath(tally, batch, readers);
  const { kinds, times, values, a, b, c } = batch;
  const cursor = new Cursor(batch.texts);

  const read: ReadRecords = (first, end) => {
    for (let index = first | 0; index < (end | 0); index++) {
      const kind = kinds[index] as Kind;
      switch (kind) {
        case Kind.Enter: {
          const last = tryFastPath(index, end) | 0;
          if (last < 0) enter(index);
          else index = last;
          break;
        }
        case Kind.Request:
          request(index);
          break;
        case Kind.Exit:
          exit(index);
          break;
        case Kind.Mask:
          mask(index);
          break;
        case Kind.Unmask:
          unmask(index);
          break;
        case Kind.Sleep:
          sleep(index);
          break;
        case Kind.Wake:
          wake(index);
          break;
        case Kind.Feed:
          feed(index);
          break;
        case Kind.Post:
          post(index);
          break;
        case Kind.Take:
          take(index);
          break;
        case Kind.HandlerStart:
          handlerStart(index);
          break;
        case Kind.HandlerEnd:
          handlerEnd(index);
          break;
        case Kind.Repeat:
          countSkippedTurns(
            tally,
            {
              batch,
              first: a[index] as number,
              end: b[index] as number,
              turns: c[index] as number,
              period: values[index] as number,
            },
            read,
          );
          break;
        default:
          cursor.at = times[index] as number;
          cursor.value = values[index] as number;
          READERS[kind](tally, cursor, a[index] as number, b[index] as number, c[index] as number);
      }
    }
  };
  return read;
}
