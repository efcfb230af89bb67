// Turns a `RepeatedTurns` back into the facts that it stands for.
import type { Fact, Observer, RepeatedTurns } from "./facts.js";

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

/** An observer that gives `observer` every turn of a `RepeatedTurns`, and any other fact as it is. */
export function expanding(observer: Observer): Observer {
  return (fact: Fact) => {
    if (fact.kind !== "repeat") observer(fact);
    else for (let turn = 0; turn < fact.turns; turn++) tellTurn(fact, turn, observer);
  };
}
