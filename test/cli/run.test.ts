import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "vitest";
import { CLI, irqlab, scratch } from "./command.js";

const folder = scratch({
  "main.ts": `export default function main(hal, { marks = 0, text = "note", fault }) {
  for (let n = 0; n < marks; n++) hal.mark(text);
  if (marks === 1) hal.print(text);
  if (fault) throw new Error(text);
}`,
  "scenario.yaml": "firmware: main.ts\nduration: 1s\n",
  "typo.yaml": "firmware: main.ts\nduraton: 1s\n",
});
const run = (...set) => irqlab(["run", ".", ...set.flatMap((each) => ["--set", each])], folder);

test("the summary tells of the reset, the losses and the verdict", () => {
  const { status, stdout, stderr } = irqlab(["run", "test/examples/watchdog.yaml"]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toMatch(/1250 ms: watchdog reset in reading \(injected stall\)\n {4}\S/);
  expect(stdout).toMatch(/Lost: 12\n {2}8 at a full queue \(events\)\n {2}4 wiped by a reset/);
  expect(stdout).toMatch(/Rejected +Wiped +Peak +Capacity\nevents +99 +87 +8 +0 +4 +4 +4\n/);
  expect(stdout).toMatch(/\nWatchdog: timeout \d+ ms/);
  expect(stdout).toMatch(/Passed: 6 expectations.\n$/);
});

test("--events adds the table of events, and a short lab's marks are all there", () => {
  const { stdout } = irqlab(["run", "sensor-queue", "--events", "--set", "params.samples=12"]);
  expect(stdout).toMatch(/\nsample 3 +20 +50 +30 +75 +handled\n/);
  expect(stdout.match(/ms: sample \d+ handled/g)).toHaveLength(12);
  const { eventTable } = JSON.parse(irqlab(["run", "sensor-queue", "--events", "--json"]).stdout);
  expect(eventTable.rows.map(({ waitMs }) => waitMs)).toEqual([0, 15, 30, 45, 60]);
});

test("a failed expectation exits 1, with what was expected and what was found", () => {
  const set = ["params.workMs=30", "expect.events.dor.waitMs.max=1", "expect.watchdog.timeoutMs=1"];
  const { status, stdout } = irqlab([
    "run",
    "test/examples/sensor.yaml",
    ...set.flatMap((each) => ["--set", each]),
  ]);
  expect(status).toBe(1);
  expect(stdout).toContain("events.door.waitMs.max: expected 60, got 80");
  expect(stdout).toMatch(
    /events.dor.waitMs.max: .* no such path\n.*mean events.door.waitMs.max\?\n/,
  );
  expect(stdout).toContain("watchdog.timeoutMs: expected 1, but nothing was measured");
});

test("a stall that never finds its target exits 1, and names the events that there are", () => {
  const set = ["--set", "timeline.0.stall=raeding"];
  const { status, stdout } = irqlab(["run", "test/examples/watchdog.yaml", ...set]);
  expect(status).toBe(1);
  expect(stdout).toMatch(/timeline.0.stall: .*"raeding".*never ran.*\n.*handled: reading/);
});

test("the summary shows late answers, and steps that do less than they say", () => {
  const set = [
    "params.workMs=550",
    "timeline.1={ at: 1700ms, press: button, every: 50ms }",
    "timeline.2={ at: 2s, reset: external }",
  ];
  const { stdout } = irqlab(["run", "hello", ...set.flatMap((each) => ["--set", each])]);
  expect(stdout).toMatch(/\ntoggle +3 +4 +600.1 ms +650.2 ms\n/);
  expect(stdout.match(/^Note: .*/gm)).toEqual([
    expect.stringMatching(/timeline.1 .* presses merge/),
    expect.stringMatching(/timeline.2 never happened/),
  ]);
});

test("a fault exits 1, unless an expectation names faults", () => {
  const { status, stdout } = run("params.fault=true");
  expect(status).toBe(1);
  expect(stdout).toMatch(/Faults: 1\n.*note \(main.ts:4\)\n\nFailed: 1 fault/);
  expect(run("params.fault=true", "expect.faults.count=1").status).toBe(0);
});

test.each([
  [["run", "typo.yaml"], /^typo.yaml:2: .*\n {2}Did you mean "duration"\?\n$/],
  [["run", "helo"], /no such scenario file or lab.\n {2}Did you mean "hello"/],
  [["run", ".", "--jsn"], /unknown option '--jsn'\n.*--json/],
  [["run", ".", "--set"], /argument missing/],
  [["rnu", "boiler"], /no command "rnu".\n {2}Did you mean "irqlab run …"/],
  [["boiler", "--json"], /Did you mean "irqlab run boiler --json …"/],
  [["compare", ".", "--vary", "params.isr=enqueue heavy"], /PowerShell drops them/],
  [["new", "main.ts/lab"], /^main.ts.lab.main.ts: .*\(E[A-Z]+\)\.\n/],
  [["new"], /missing required argument 'folder'/],
])("%j exits 2 with no stack trace", (args, message) => {
  const { status, stdout, stderr } = irqlab(args, folder);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("the help and the version exit 0", () => {
  expect(irqlab(["--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("run ") });
  expect(irqlab(["--version"])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^\d+\./),
  });
});

test.each(["18.19.1", "20.9.0"])("Node %s is told that it is too old", (version) => {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions, "node", { value: "${version}" })`;
  const { status, stderr } = spawnSync(process.execPath, ["--import", pretend, CLI, "labs"]);
  expect(status).toBe(2);
  expect(String(stderr)).toContain(`needs Node.js 20.19 or later, and this is ${version}`);
});

test("firmware's text reaches the terminal with no control character", () => {
  const text = "\x1b[2J\x07\r\x9b\u202e\nPassed";
  const set = ["params.marks=1", "params.fault=true", `params.text=${JSON.stringify(text)}`];
  const { stdout } = run(...set);
  expect(stdout).toContain("\\u001b[2J\\u0007\\r\\u009b\\u202e\\nPassed");
  expect(stdout).not.toMatch(/(?!\n)[\p{Cc}\u202e]|^Passed/mu);

  const json = irqlab(["run", ".", "--json", ...set.flatMap((each) => ["--set", each])], folder);
  expect(json.stdout).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
  expect(JSON.parse(json.stdout).marks[0].text).toBe(text);
});

const LARGE = ["run", ".", "--json", "--set", "params.marks=10000"];

test("a large report comes through a pipe whole", () => {
  const { stdout } = irqlab(LARGE, folder);
  expect(stdout.length).toBeGreaterThan(400_000);
  expect(JSON.parse(stdout).marks).toHaveLength(10_000);
});

test("a reader that leaves early is no error", async () => {
  const child = spawn(process.execPath, [CLI, ...LARGE], { cwd: folder, timeout: 60_000 });
  child.stdout.once("data", () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, "close")]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: [] });
});

test("a time that has not ended fails as such", () => {
  const set = [
    "timeline.0.for=5s",
    "expect.events.reading.durationMs.max={ max: 50 }",
    "duration=1200ms",
  ];
  const args = ["run", "test/examples/watchdog.yaml", ...set.flatMap((each) => ["--set", each])];
  expect(irqlab(args).stdout).toMatch(
    /durationMs.max: expected at most 50, but one has taken [\d.]+ ms so far/,
  );
});
