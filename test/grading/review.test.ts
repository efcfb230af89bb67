// What a row and a page say besides the points.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { beforeAll, expect, test } from "vitest";
import { irqlab, scratch } from "../cli/command.js";
import { asMain } from "../support/chip.js";
import { ANSWER } from "./class.js";

const RUBRIC = `scenario: lab/scenario.yaml
seeds: 1
expect: { resets.count: 0 }
scenarios:
  - { title: Handled, hint: Post an event., expect: { events.ring.handled: 1, lost.total: 0 } }
  - { title: Lit, hint: Light the lamp., expect: { devices.lamp.active: true } }
`;
const SCENARIO = `firmware: main.ts
duration: 50ms
devices: { bell: { type: pulse, pin: D2 }, lamp: { type: led, pin: D9 } }
timeline: [{ at: 20ms, pulse: bell }]
`;
const withLibrary = (
  type,
  queue = "new EventQueue(hal)",
) => `import { EventQueue, runLoop } from "irqlab";
export default function main(hal) {
  const queue = ${queue};
  hal.gpio.mode("D9", "output"); hal.gpio.interruptOn("D2", "rising");
  hal.irq.attach("D2", () => queue.post("${type}"));
  runLoop(hal, queue, { ${type}: () => hal.gpio.write("D9", hal.trace.now() > 0 ? 1 : 0) });
}`;
const HONEST = withLibrary("ring");
const draft = (name, text) => JSON.stringify({ version: 1, name, text, base: null });

const root = scratch({
  "rubric.yaml": RUBRIC,
  "lab/scenario.yaml": SCENARIO,
  "lab/main.ts": `import "./pins.js"; ${asMain("")}`,
  "lab/pins.ts": 'export const LAMP = "D9"; // of the lab',
  "lab/solution.ts": HONEST,
  "class/Honest.ts": HONEST,
  "class/Subclass.ts": withLibrary("ring", "new (class extends EventQueue {})(hal)"),
  "class/Forges.ts": asMain('hal["tr" + "ace"].handle("ring", () => {});'),
  "class/Filters.ts": withLibrary("ring", "new EventQueue({ ...hal, trace: { ...hal.trace } })"),
  "class/Gains nothing.ts": asMain(`${ANSWER} hal.trace.event("ring");`),
  "class/Misspelt.ts": withLibrary("rign"),
  "class/Resets.ts": asMain(
    `hal.gpio.mode("D9", "output"); hal.gpio.write("D9", 1); hal.watchdog.start(20);`,
  ),
  "class/Lone.ts": `import { LAMP } from "./pins.js"; ${HONEST.replaceAll('"D9"', "LAMP")}`,
  "class/Copies.ts": 'export { default } from "./solution.js";',
  "class/Download/main.ts": asMain(""),
  "class/Download/main.ts.unsaved.txt": HONEST,
  "class/Folder/main.ts": asMain(""),
  "class/Folder/.irqlab/drafts/0.json": draft("main.ts", HONEST),
  "class/Only/main.ts.unsaved.txt": HONEST,
  "class/Same/main.ts": HONEST,
  "class/Same/main.ts.unsaved.txt": HONEST,
  "class/Moved/main.ts": asMain(""),
  "class/Moved/scenario.yaml": "firmware: src/v2.ts",
  "class/Moved/src/v2.ts": `import "../lib.js"; ${HONEST}`,
  "class/Moved/lib.ts": "export {};",
});
const read = (name) => readFileSync(join(root, "grades", name), "utf8");
const row = (name) =>
  parse(read("grades.csv"), { bom: true, columns: true }).find(({ student }) => student === name);

let ran = {};
beforeAll(() => {
  ran = irqlab(["grade", "rubric.yaml", "class"], root);
});

test.each([
  ["Honest", "2", "graded", /^$/],
  ["Subclass", "2", "graded", /^$/],
  [
    "Forges",
    "1",
    "needs review",
    /check 1 .* through the HAL's trace calls: events.ring.handled, lost.total/,
  ],
  ["Filters", "2", "needs review", /through the HAL's trace calls/],
  ["Gains nothing", "1", "graded", /^$/],
  ["Misspelt", "1", "needs review", /names events.ring, .* has "rign"/],
  ["Lone", "2", "graded", /the lab's own pins.ts/],
  ["Copies", "0", "does not compile", /Cannot find/],
  ["Download", "0", "needs review", /Unsaved edits to main.ts/],
  ["Folder", "0", "needs review", /Unsaved edits to main.ts/],
  ["Only", "0", "needs review", /Unsaved edits to main.ts/],
  ["Same", "2", "graded", /^$/],
  ["Moved", "2", "graded", /^$/],
])("%s has %s points and is %s", (student, points, status, reason) => {
  expect(row(student)).toMatchObject({ points, status, reason: expect.stringMatching(reason) });
});

test("a held row is not counted as graded, and its page says so", () => {
  expect(ran.stdout).toMatch(/\n8 graded, .*\n6 held for your review/);
  expect(read("feedback/Forges.html")).toContain("provisional");
  expect(read("feedback/Honest.html")).not.toContain("provisional");
  expect(read("feedback/Folder.html")).toMatch(/never saved.*: main.ts/);
});

test("the graded file is named, and the lab's helper is not quoted", () => {
  expect(row("Moved")["graded file"]).toBe("src/v2.ts");
  expect(read("feedback/Moved.html")).toContain("Graded file: <code>src/v2.ts</code>");
  expect(read("feedback/Lone.html")).not.toContain("of the lab");
});

test("a hint shows only where one of its own expectations failed", () => {
  const resets = read("feedback/Resets.html");
  expect(row("Resets").points).toBe("0");
  expect(resets).toContain("Post an event.");
  expect(resets).not.toContain("Light the lamp.");
});
