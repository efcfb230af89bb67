// An engine that gives the whole state of the tally after a run, since a report shows only part of it.
import { LocalBoard } from "../../sim/engine/board/local-board.js";
import { prepareRealm } from "../../sim/engine/runtime.js";
import { Simulation } from "../../sim/engine/simulation.js";

prepareRealm();

/** What an event or a run leaves behind as it ends, and what is only compared with those. */
const LEFT_BEHIND =
  /\.(context|slots|above|oldest|newest|tickets|takenPostedAt|takenCauseAt|takenChainStart|(main|sleep|routines\.\d+)\.(feeds|sinceFeed))$/;

export default function tallyAfter(jobJson: string, isObserved: boolean): string {
  const simulation = new Simulation(JSON.parse(jobJson), {
    openBoard: (job, listener) =>
      new LocalBoard(job, listener, { beat() {}, memoryBytes: () => 0 }),
    observer: isObserved ? () => {} : undefined,
    poll: (nowMs) => nowMs + 100,
  });
  simulation.run();
  const { tally, now } = simulation;
  const { tickets } = tally.queues.all[0].overtaking;
  const lines = [JSON.stringify({ report: simulation.report(), tickets })];
  const seen = new Set();
  const list = (path: string, value): void => {
    if (typeof value === "function" || LEFT_BEHIND.test(path) || seen.has(value)) return;
    if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) {
      lines.push(`${path} = ${value}`);
      return;
    }
    seen.add(value);
    const parts = value instanceof Map || value instanceof Set ? [...value] : value;
    for (const [key, part] of Object.entries(parts)) list(`${path}.${key}`, part);
  };
  // A routine's own count may be out of date, or 0.
  for (const { label, sinceFeed } of tally.activity.ranSinceFeed(now)) list(label, sinceFeed);
  list("tally", tally);
  return lines.join("\n");
}
