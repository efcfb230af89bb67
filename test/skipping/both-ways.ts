import { expect } from "vitest";
import { expand } from "../../sim/engine/repeats.js";
import { openRealm } from "../../sim/platform/node/engine/realm.js";

const engine = openRealm();

export async function onV8(job, send, poll = (_nowMs) => "") {
  const port = { poll, send, beat() {}, memoryBytes: () => 0 };
  return JSON.parse(engine(JSON.stringify(job), port));
}

export const inSandbox = (host) => (job, send) =>
  host.run({ ...job, program: { ...job.program, untrusted: true } }, ({ factsJson }) => {
    if (factsJson) send(factsJson);
  });

/** Demands the same report and trace with and without skipping. Gives the report and the share skipped. */
export async function bothWays(
  { scenario, program },
  { run = onV8, about = "", facts = true } = {},
) {
  const runWith = async (skipsLoops) => {
    const trace = [];
    const keep = (fact) => (fact.kind === "repeat" ? expand(fact, keep) : trace.push(fact));
    const job = { kind: "run", facts, scenario, program: { ...program, skipsLoops } };
    return { ...(await run(job, (json) => JSON.parse(json).forEach(keep))), trace };
  };
  const plain = await runWith(false);
  const skipping = await runWith(true);
  const text = ({ report }) => JSON.stringify(report, null, 1);
  expect(plain.skippedMs, about).toBe(0);
  expect(text(skipping), about).toBe(text(plain));
  // The whole difference of two long traces takes minutes to print.
  if (JSON.stringify(skipping.trace) !== JSON.stringify(plain.trace)) {
    const at = plain.trace.findIndex(
      (fact, index) => JSON.stringify(fact) !== JSON.stringify(skipping.trace[index]),
    );
    expect.fail(
      `${about}\nFact ${at} is ${JSON.stringify(skipping.trace[at])}, not ${JSON.stringify(plain.trace[at])}`,
    );
  }
  return { report: skipping.report, skipped: skipping.skippedMs / scenario.durationMs };
}
