import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { scratch } from "../cli/command.js";

/** A folder with these files, whose names may have folders in them. */
export function tree(files) {
  const root = scratch();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(name.endsWith("/") ? join(root, name) : dirname(join(root, name)), {
      recursive: true,
    });
    if (!name.endsWith("/")) writeFileSync(join(root, name), content);
  }
  return root;
}

export function zip(files) {
  const bytes = (content) => (typeof content === "string" ? strToU8(content) : content);
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([name, content]) => [name, bytes(content)])),
  );
}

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
