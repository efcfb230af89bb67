// Which of two runs did better. Only what can be seen from outside the firmware is scored: a heavy
// ISR has no queue wait and no queue drops, and is none the better for it.
import type { Side, Snapshot } from "../../../messages.js";

export type Pair<T> = Record<Side, T>;

export type Verdict =
  | { kind: "better"; side: Side; by: number }
  /** Faster, but only on the stimuli that it answered, and it answered fewer. */
  | { kind: "skipped"; side: Side }
  | { kind: "alike" }
  | { kind: "unknown" };

export type Score = { values: Pair<number | null>; verdict: Verdict } & (
  | { figure: "worstResponse" | "medianResponse" | "unanswered" | "worstLatency"; of: string }
  | { figure: "lost" | "resets" }
);

/** Times this close, in proportion or in all, are no reason to choose. */
const ALIKE = { share: 0.05, ms: 0.1 };
/** One side may simply not have got to the latest events yet. */
const IN_FLIGHT = 1;

function fewer({ a, b }: Pair<number>): Verdict {
  return a === b
    ? { kind: "alike" }
    : { kind: "better", side: a < b ? "a" : "b", by: Math.abs(a - b) };
}

function faster({ a, b }: Pair<number | null>, answeredFewer: (side: Side) => boolean): Verdict {
  if (a === null || b === null) return { kind: "unknown" };
  const by = Math.abs(a - b);
  if (by <= Math.max(ALIKE.ms, ALIKE.share * Math.max(a, b))) return { kind: "alike" };
  const side = a < b ? "a" : "b";
  return answeredFewer(side) ? { kind: "skipped", side } : { kind: "better", side, by };
}

const other = (side: Side): Side => (side === "a" ? "b" : "a");

/** Two firmwares need not have the same event types. */
const eventOf = ({ events }: Snapshot, type: string) => new Map(Object.entries(events)).get(type);

/** A probe that has had no stimulus is left out. Until one has, latencies stand in for responses. */
export function score(runs: Pair<Snapshot>): Score[] {
  const both = <T>(read: (run: Snapshot) => T): Pair<T> => ({ a: read(runs.a), b: read(runs.b) });

  const responses = Object.keys(runs.a.probes).flatMap((of): Score[] => {
    const missed = both((run) => run.probes[of]?.missed ?? 0);
    const timed = (figure: "worstResponse" | "medianResponse", statistic: "max" | "p50"): Score => {
      const values = both((run) => run.probes[of]?.responseMs[statistic] ?? null);
      return {
        figure,
        of,
        values,
        verdict: faster(values, (side) => missed[side] > missed[other(side)]),
      };
    };
    const worst = timed("worstResponse", "max");
    if (worst.values.a === null && worst.values.b === null && missed.a + missed.b === 0) return [];
    const unanswered: Score = { figure: "unanswered", of, values: missed, verdict: fewer(missed) };
    return [worst, timed("medianResponse", "p50"), unanswered];
  });

  const latencies = Object.keys(runs.a.events).flatMap((of): Score[] => {
    const values = both((run) => eventOf(run, of)?.latencyMs.max ?? null);
    const handled = both((run) => eventOf(run, of)?.handled ?? 0);
    const verdict = faster(values, (side) => handled[side] + IN_FLIGHT < handled[other(side)]);
    return handled.a + handled.b > 0 ? [{ figure: "worstLatency", of, values, verdict }] : [];
  });

  const lost = both((run) => run.lost.total);
  const resets = both((run) => run.resets.length + run.omitted.resets);
  return [
    ...(responses.length > 0 ? responses : latencies),
    { figure: "lost", values: lost, verdict: fewer(lost) },
    { figure: "resets", values: resets, verdict: fewer(resets) },
  ];
}

/** A side does better only if it does worse at nothing. */
export function overall(scores: Score[]): Side | "mixed" | "none" {
  const winners = new Set(
    scores.flatMap(({ verdict }) => (verdict.kind === "better" ? verdict.side : [])),
  );
  return winners.size > 1 ? "mixed" : ([...winners][0] ?? "none");
}
