// Grading in this process and outside the sandbox, which is quicker and gives the same reports.
import { afterAll } from "vitest";
import { grade } from "../../sim/grading/grade.js";
import { loadRubric } from "../../sim/grading/rubric.js";
import { labToVerify, verify } from "../../sim/grading/verify.js";
import { EnginePool } from "../../sim/host/pool.js";
import { disk } from "../../sim/platform/node/disk.js";
import { NodeEngineHost } from "../../sim/platform/node/engine/engine-host.js";
import { toolchain } from "../../sim/platform/node/toolchain/toolchain.js";

export function labTools() {
  const host = new NodeEngineHost();
  afterAll(() => host.close());
  const trusting = { compile: (options) => toolchain.compile({ ...options, untrusted: false }) };
  const tools = { files: disk, toolchain: trusting, host };
  const pool = new EnginePool({ size: 1, makeHost: () => host });
  return {
    host,
    verifyLab(typed) {
      const rubric = loadRubric(disk, typed);
      return verify(rubric, labToVerify(rubric, typed), { ...tools, pool });
    },
    /** `files` are the submission's, by path. */
    gradeFiles(rubric, files) {
      const entries = Object.entries(files).map(([name, content]) => {
        const bytes = Buffer.from(content);
        return { kind: "file", name, path: name, bytes: bytes.length, read: async () => bytes };
      });
      return grade(rubric, { entries: async () => entries }, tools, { withSignals: true });
    },
  };
}

/** By answer, the numbers of the entries that it fails. */
export const failedEntries = ({ answers }) =>
  Object.fromEntries(
    answers.map(({ name, grade }) => [
      name,
      grade.results.flatMap(({ met }, index) => (met ? [] : index + 1)),
    ]),
  );

/** Lights the lamp for `ms` after each pulse of the bell. */
export const ringsFor = (ms, from = "./provided") => `import { flash } from "${from}/lamp.js";
export default function main(hal) {
  hal.gpio.interruptOn("D2", "rising");
  hal.irq.attach("D2", () => flash(hal, ${ms}));
}`;

export const DOORBELL = {
  "scenario.yaml": `title: Doorbell
firmware: main.ts
duration: 100ms
devices:
  bell: { type: pulse, pin: D2 }
  lamp: { type: led, pin: D9 }
timeline: [{ at: 20ms, pulse: bell }]
checks:
  answers: { when: bell, then: lamp, within: 1ms }
  brief: { never: lamp, for: 6ms }
`,
  "main.ts": "export default function main() {}",
  "provided/lamp.ts": `export function flash(hal, ms) {
  hal.gpio.mode("D9", "output");
  hal.gpio.write("D9", 1);
  hal.delay(ms);
  hal.gpio.write("D9", 0);
}`,
  "handout.en.md": "> Why an ISR?\n>\n> ________\n\n> How long?\n>\n> ________\n",
  "handout.es.md": "> ¿Por qué una ISR?\n>\n> ________\n\n> ¿Cuánto dura?\n>\n> ________\n",
  "teacher/rubric.yaml": `seeds: 1
scenarios:
  - { title: It answers, expect: { checks.answers.ok: true } }
  - { title: It is brief, weight: 2, hint: Count. }
`,
  "teacher/solution/main.ts": ringsFor(5),
  "teacher/wrong/long/main.ts": ringsFor(10),
};
