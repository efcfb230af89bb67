import { expect } from "vitest";
import { openRealm } from "../../sim/platform/node/engine/realm.js";

const engine = openRealm();

export async function onV8(job) {
  const messages = [];
  const port = {
    poll: () => "",
    send: (json) => messages.push(json),
    beat() {},
    memoryBytes: () => 0,
  };
  return { ...JSON.parse(engine(JSON.stringify(job), port)), trace: messages.join("") };
}

export const inSandbox = (host) => async (job) => {
  let trace = "";
  const result = await host.run(
    { ...job, program: { ...job.program, untrusted: true } },
    (message) => {
      trace += message.factsJson ?? "";
    },
  );
  return { ...result, trace };
};

/** Demands the same report and trace with and without skipping. Gives the report and the share skipped. */
export async function bothWays({ scenario, program }, run = onV8, about = "") {
  const runWith = (skipsLoops) =>
    run({ kind: "run", facts: true, scenario, program: { ...program, skipsLoops } });
  const plain = await runWith(false);
  const skipping = await runWith(true);
  expect(plain.skippedMs, about).toBe(0);
  expect(JSON.stringify(skipping.report, null, 1), about).toBe(
    JSON.stringify(plain.report, null, 1),
  );
  // The difference of two long traces takes minutes to print.
  if (skipping.trace !== plain.trace) {
    let at = 0;
    while (skipping.trace[at] === plain.trace[at]) at++;
    const around = ({ trace }) => trace.slice(Math.max(0, at - 200), at + 200);
    expect(around(skipping), about).toBe(around(plain));
  }
  return { report: skipping.report, skipped: skipping.skippedMs / scenario.durationMs };
}
