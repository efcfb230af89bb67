import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { irqlab, scratch } from "../cli/command.js";
import { asMain } from "../support/chip.js";

test("a rubric sees the serial output and the marks that a report leaves out", () => {
  const root = scratch({
    "r.yaml": `seeds: 1
scenario: { duration: 10s }
scenarios:
  - { title: Done, expect: { serial: { contains: [DONE] } } }
  - { title: Last, weight: 4, expect: { marks: { contains: [last] }, marks.10000.text: last } }
  - { title: Early, weight: 8, expect: { marks.0.atMs: { min: 5, max: 6 } } }`,
    "Prints.ts": readFileSync("test/cases/faults/long-output.ts", "utf8"),
    "Marks.ts": asMain(
      'hal.delay(5); for (let i = 0; i < 10000; i++) hal.mark("x"); hal.mark("last");',
    ),
  });
  expect(irqlab(["grade", "r.yaml", "Prints.ts", "Marks.ts"], root).status).toBe(0);
  expect(readFileSync(join(root, "grades", "grades.csv"), "utf8")).toMatch(
    /\nMarks,,12,.*\r\nPrints,,1,/,
  );
});
