// Counts the turns of a waiting loop that the chip has skipped, with the same result as if it had run them.

import type { Batch } from "../../../hal/mcu/batch.js";
import { isRepeatable, Kind } from "../../../hal/mcu/records.js";
import type { Fact } from "../facts.js";
import type { Tally } from "./tally.js";

/** Records `first` to `end - 1` of the batch happen `turns` more times, `period` cycles apart. */
export interface RepeatedRecords {
  batch: Batch;
  first: number;
  end: number;
  turns: number;
  period: number;
}

/** Counts records `first` to `end - 1` of the batch. */
export type ReadRecords = (first: number, end: number) => void;

/**
 * The first skipped turn is read like any other, so the stats see each gap and each length that
 * the loop has, also those that cross from one turn to the next. The rest only add to counts.
 * It leaves the records in the batch with the times of that first turn.
 */
export function countSkippedTurns(tally: Tally, skipped: RepeatedRecords, read: ReadRecords): void {
  const { batch, first, end, turns, period } = skipped;
  const { kinds, a } = batch;
  const { context, masking, watchdog, detectors } = tally;
  const { observer } = context;
  const facts: Fact[] | undefined = observer && [];
  let stretches: [length: number, point: number][] | undefined;

  if (facts) context.observer = (fact) => void facts.push(fact);
  for (let index = first; index < end; index++) {
    const kind = kinds[index] as Kind;
    if (!isRepeatable(kind)) throw new Error(`A record of kind ${kind} cannot be repeated`);
    const at = (batch.times[index] as number) + period;
    if (kind === Kind.Unmask) {
      stretches ??= [];
      stretches.push([masking.lengthAt(at), masking.point]);
    }
    batch.times[index] = at;
    read(index, index + 1);
  }
  context.observer = observer;

  const times = turns - 1;
  for (let index = first; index < end; index++) {
    const kind = kinds[index] as Kind;
    const pin = a[index] as number;
    const lastAt = (batch.times[index] as number) + times * period;
    if (kind === Kind.Feed) watchdog.repeatFeed(lastAt, times);
    else if (kind === Kind.Noise) detectors.noise.repeat(pin, times);
    else if (kind === Kind.IdleWrite) detectors.idleWrites.repeat(pin, times);
  }
  if (stretches) masking.repeat(stretches, times, times * period);

  if (!facts?.length) return;
  const atMs = context.ms((batch.times[end - 1] as number) + times * period);
  observer?.({ kind: "repeat", atMs, facts, turns, period, cyclesPerMs: context.cyclesPerMs });
}
