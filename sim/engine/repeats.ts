// Gives back the facts that skipped turns stand for.
import type { Observer, RepeatedTurns } from "./facts.js";

/** Gives the facts of one turn, counted from 0, with the very times that they would have had. */
export function tellTurn(repeat: RepeatedTurns, turn: number, observer: Observer): void {
  const { facts, period, cyclesPerMs } = repeat;
  const later = (ms: number): number =>
    (Math.round(ms * cyclesPerMs) + turn * period) / cyclesPerMs;
  for (const fact of facts) {
    if (fact.kind === "span") {
      observer({ ...fact, startMs: later(fact.startMs), endMs: later(fact.endMs) });
    } else if ("atMs" in fact) observer({ ...fact, atMs: later(fact.atMs) });
  }
}

/** Gives the facts of every turn. */
export function expand(repeat: RepeatedTurns, observer: Observer): void {
  for (let turn = 0; turn < repeat.turns; turn++) tellTurn(repeat, turn, observer);
}
