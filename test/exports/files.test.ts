import { existsSync, linkSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkDestinations } from "../../sim/platform/node/destination.js";
import { irqlab, scratch } from "../cli/command.js";

const MAIN = "export default function main(hal) { while (true) {} }";
const folder = scratch({
  "main.ts": MAIN,
  "scenario.yaml": "firmware: main.ts\nduration: 1ms",
  "other.json": '{ "firmware": "main.ts" }',
  "old.csv": "old",
  "notes.md": "# Mine",
  "empty.csv": "",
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
  const flags = "--set timing=ideal --csv empty.csv --vcd new.vcd".split(" ");
  expect(irqlab(["run", "scenario.yaml", ...flags], folder).status).toBe(2);
  expect(read("empty.csv")).toBe("");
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
  [{ trace: at("other.json") }, "not one that irqlab wrote with --trace"],
  [{ html: at("notes.md") }, "not one that irqlab wrote with --html"],
  [{ csv: at("old.csv") }, "not one that irqlab wrote with --csv"],
  [{ vcd: folder }, "That is a folder"],
  [{ vcd: at("nowhere/a.vcd") }, "There is no folder"],
  [{ vcd: at("old.csv/a.vcd") }, "There is no folder"],
  [{ vcd: at("x".repeat(300)) }, "cannot be written"],
  [{ html: "--json" }, "name is missing"],
  [{ vcd: at("same"), csv: `${folder}/./same` }, "--vcd writes to the same file"],
])("%j is refused", (paths, cause) => {
  expect(() => checkDestinations(paths, [])).toThrow(cause);
});

test("each export replaces an earlier one of its kind, unless the user has added to it", () => {
  const flags = "--vcd b.vcd --trace b.json --csv b.csv --html b.html".split(" ");
  const sweep = "sweep hello --vary seed=1..2:1 --csv s.csv --html s.html".split(" ");
  expect([irqlab(["run", "hello", ...flags], folder).status, irqlab(sweep, folder).status]).toEqual(
    [0, 0],
  );
  const earlier = { vcd: at("b.vcd"), trace: at("b.json"), csv: at("b.csv"), html: at("b.html") };
  expect(() => checkDestinations(earlier, [])).not.toThrow();
  expect(() => checkDestinations({ csv: at("s.csv"), html: at("s.html") }, [])).not.toThrow();
  expect(() => checkDestinations({ csv: at("b.html") }, [])).toThrow("not one that irqlab wrote");
  writeFileSync(at("b.csv"), read("b.csv").replace("\r\n", ",my notes\r\n"));
  expect(() => checkDestinations(earlier, [])).toThrow("--csv");
});

test.each([
  ["vcd", "$version irqlab $end\n$comment"],
  [
    "trace",
    '{"displayTimeUnit":"ns","traceEvents":[\n{"ph":"M","pid":1,"name":"process_name","args"',
  ],
  [
    "csv",
    "\uFEFFid,type,queue,line,data,fate,cause_ms,isr_ms,posted_ms,fate_ms,wait_ms,latency_ms,handler_ms,handler_end\r\n",
  ],
  [
    "html",
    '<!doctype html>\n<html lang="en">\n<body><main>\n<header><div><p class="kind">irqlab · Run',
  ],
])("a %s file that begins as release 1.0 wrote it is replaced", (flag, start) => {
  writeFileSync(at("released"), start);
  expect(() => checkDestinations({ [flag]: at("released") }, [])).not.toThrow();
});
