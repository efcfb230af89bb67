import type { Batch } from "../../../hal/mcu/batch.js";
import type { Tally } from "./tally.js";

type Name =
  | "request"
  | "enter"
  | "exit"
  | "mask"
  | "unmask"
  | "sleep"
  | "wake"
  | "feed"
  | "post"
  | "take"
  | "handlerStart"
  | "handlerEnd";

/** Each counts the record of its kind that is at that index of the batch. */
export type FrequentReaders = Record<Name, (index: number) => void>;

/**
 * Which stats the records go to that every interrupt, event or turn of a loop writes. These are
 * closures, in which the JIT has the stats and the batch as constants. `readers.ts` has the other kinds.
 */
export function frequentReaders(tally: Tally, batch: Batch): FrequentReaders {
  const { activity, irqs, masking, watchdog, queues, events, probes, detectors } = tally;
  const { bounces, losses, storms, lostWakeups } = detectors;
  const { times, values, a, b, c } = batch;

  return {
    request(index) {
      const at = times[index] as number;
      const line = a[index] as number;
      if (b[index] === 1) loseRequest(tally, at, line, c[index] === 1);
      else {
        irqs.request(at, line, false);
        bounces.request(at, line);
      }
    },
    enter(index) {
      const at = times[index] as number;
      const line = a[index] as number;
      irqs.enter(at, line, b[index] as number);
      losses.enter(line);
      storms.enter(at);
      bounces.enter(at, line);
    },
    exit(index) {
      const at = times[index] as number;
      activity.pop(at, at - (b[index] as number));
    },
    mask(index) {
      masking.mask((times[index] as number) - (b[index] as number), a[index] as number);
    },
    unmask: (index) => masking.unmask(times[index] as number),
    sleep(index) {
      const at = times[index] as number;
      const point = a[index] as number;
      probes.sleep();
      masking.fallAsleep(at);
      activity.fallAsleep(at, point);
      if (masking.masked === false && activity.inMain) lostWakeups.sleepUnmasked(at, point);
    },
    wake(index) {
      const at = times[index] as number;
      masking.wake(at);
      activity.wake(at);
      lostWakeups.wake(at);
    },
    feed: (index) => watchdog.feed(times[index] as number, a[index] as number),
    post(index) {
      const queue = queues.named(a[index] as number);
      const type = events.type(c[index] as number);
      queue.post(times[index] as number, b[index] as number, type, values[index] as number);
    },
    take(index) {
      queues.named(a[index] as number).take(times[index] as number, b[index] as number);
    },
    handlerStart(index) {
      events.startHandler(times[index] as number, a[index] as number, values[index] as number);
    },
    handlerEnd(index) {
      const at = times[index] as number;
      if (a[index] === 1) tally.noteThrow(at);
      activity.pop(at, at);
    },
  };
}

function loseRequest({ irqs, detectors }: Tally, at: number, line: number, enabled: boolean): void {
  irqs.request(at, line, true);
  if (detectors.losses.isHarmless(at, line)) irqs.loseHarmlessly(line);
  else {
    irqs.miss(at, line);
    if (!detectors.halted) detectors.losses.lose(at, line, enabled);
  }
}
