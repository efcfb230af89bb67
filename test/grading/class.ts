import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { filesIn, sourcesIn } from "../../sim/grading/sources.js";
import { findSubmissions } from "../../sim/platform/node/grading/disk-entries.js";
import { asMain } from "../support/chip.js";

export const MAIN = "export default function main() {}";
export const SPLIT = `import "./pins.js"; ${MAIN}`;

/** For each submission "student|id: main file, other files", or the reason in place of the files. */
export async function roll(root, ...paths) {
  const given = paths.length > 0 ? paths.map((path) => join(root, path)) : [root];
  const { submissions } = await findSubmissions(given, "main.ts", join(root, "grades"));
  const describe = async (each) => {
    const who = [each.student, each.id].filter(Boolean).join("|");
    try {
      const contents = await filesIn(await each.entries());
      const { main, texts } = await sourcesIn(contents, "main.ts", ["lab2-watchdog"]);
      return `${who}: ${[...new Set([main, ...texts.keys()])].join(", ")}`;
    } catch (error) {
      return `${who}: ${error.message.split("\n")[0]}`;
    }
  };
  return Promise.all(submissions.map(describe));
}

export function zip(files, options = {}) {
  const bytes = (content) => (typeof content === "string" ? strToU8(content) : content);
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([name, content]) => [name, bytes(content)])),
    options,
  );
}

export const ANSWER = `hal.gpio.mode("D9", "output"); hal.gpio.interruptOn("D2", "rising");
  hal.irq.attach("D2", () => hal.gpio.write("D9", 1));`;
export const GUARD = "hal.watchdog.start(500);";
/** Firmware that earns 4 and 3 of the 4 points of `RUBRIC`. */
export const FULL = asMain(ANSWER + GUARD);
export const HALF = asMain(ANSWER);

export const RUBRIC = `title: { en: Doorbell, es: Timbre }
seeds: 2
scenario:
  duration: 100ms
  devices:
    bell: { type: pulse, pin: D2 }
    lamp: { type: led, pin: D9 }
  timeline: [{ at: 20ms, pulse: bell }]
  probes: { ring: { from: bell, to: lamp } }
scenarios:
  - title: { en: It answers, es: Responde }
    weight: 3
    expect: { probes.ring.responseMs.max: { max: 1ms } }
  - title: It is guarded
    hint: Start the watchdog.
    expect: { watchdog.armedFraction: { min: 0.9 }, watchdog.feedsFromIsr: 0 }
`;
