// How many benches of the polling `superloop` a class keeps in real time. It grows until one is late.
// Usage: node test/bench/class-polling.bench.mjs [seconds for each size] [size…]
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { withClass } from "./classroom.mjs";

const [seconds = 15, ...given] = process.argv.slice(2).map(Number);
const sizes = given.length > 0 ? given : [10, 30, 50, 75, 100];
/** A speed is read from the latest states, each of which may be a frame old. */
const REAL_TIME = 0.97;
/** A new bench costs about twice as much until V8 has compiled its thread's code. */
const WARM_UP_MS = 7000;

// The example's board, without its timeline: here the students press the button.
const SCENARIO = `firmware: main.ts
devices:
  button: { type: button, pin: D2 }
  lamp: { type: led, pin: D12 }
  heartbeat: { type: led, pin: D13 }
`;

const lab = mkdtempSync(join(tmpdir(), "irqlab-bench-"));
try {
  copyFileSync(new URL("../examples/superloop.ts", import.meta.url), join(lab, "main.ts"));
  writeFileSync(join(lab, "scenario.yaml"), SCENARIO);
  await withClass({ lab, button: "button", benches: sizes.at(-1), seconds }, async (classroom) => {
    const students = [];
    for (const size of sizes) {
      students.push(...(await classroom.join(size - students.length)));
      await sleep(WARM_UP_MS);
      if ((await classroom.measure(`${size} polling benches`, students)) < REAL_TIME) break;
    }
  });
} finally {
  rmSync(lab, { recursive: true });
}
