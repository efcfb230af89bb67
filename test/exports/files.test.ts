import { existsSync, linkSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkDestinations } from "../../sim/exports/destination.js";
import { irqlab, scratch } from "../cli/command.js";

const MAIN = "export default function main(hal) { while (true) {} }";
const folder = scratch({
  "main.ts": MAIN,
  "scenario.yaml": "firmware: main.ts\nduration: 1ms",
  "other.json": '{ "firmware": "main.ts" }',
  "old.csv": "old",
});
const at = (name) => join(folder, name);
const read = (name) => readFileSync(at(name), "utf8");
linkSync(at("main.ts"), at("link.csv"));

test("one run writes all four, and its report is as without them", () => {
  const flags = "--vcd a.vcd --trace a.json --csv a.csv --html a.html".split(" ");
  const { status, stdout } = irqlab(["run", "boiler/busy", "--json", ...flags], folder);
  expect(status).toBe(0);
  expect(stdout).toBe(irqlab(["run", "boiler/busy", "--json"]).stdout);
  expect(read("a.vcd")).toMatch(/handler_reading[\s\S]*\n#\d+\n$/);
  expect(JSON.parse(read("a.json")).traceEvents.length).toBeGreaterThan(1000);
  expect(read("a.csv").trim().split("\n")).toHaveLength(
    JSON.parse(stdout).queues.events.posted + 1,
  );
  expect(read("a.html")).toContain("const WATCHDOG_MS = 500;");
});

test("a run that is refused leaves the files as they were", () => {
  const flags = "--set timing=ideal --csv old.csv --vcd new.vcd".split(" ");
  expect(irqlab(["run", "scenario.yaml", ...flags], folder).status).toBe(2);
  expect(read("old.csv")).toBe("old");
  expect(existsSync(at("new.vcd"))).toBe(false);
});

test("a bad path is refused before the run", () => {
  const flags = "--set timing=ideal --csv link.csv".split(" ");
  const { status, stderr } = irqlab(["run", "scenario.yaml", ...flags], folder);
  expect([status, read("main.ts")]).toEqual([2, MAIN]);
  expect(stderr).toContain("--csv link.csv: That is a scenario or firmware");
});

test.each([
  [{ csv: at("scenario.yaml") }, "never replaces"],
  [{ trace: at("other.json") }, "never replaces"],
  [{ vcd: folder }, "That is a folder"],
  [{ vcd: at("nowhere/a.vcd") }, "There is no folder"],
  [{ vcd: at("old.csv/a.vcd") }, "There is no folder"],
  [{ vcd: at("x".repeat(300)) }, "cannot be written"],
  [{ html: "--json" }, "name is missing"],
  [{ vcd: at("same"), csv: `${folder}/./same` }, "--vcd writes to the same file"],
])("%j is refused", (paths, cause) => {
  expect(() => checkDestinations(paths, [])).toThrow(cause);
});
