import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadCompared } from "../../sim/experiments/compare.js";
import { chooseStimuli } from "../../sim/experiments/explore/stimulus.js";
import { planSweep } from "../../sim/experiments/sweep.js";
import { replayPath } from "../../sim/platform/node/save-replay.js";
import { variantsOf } from "../../sim/platform/node/variants.js";
import { CLI, irqlab, scratch } from "../cli/command.js";

const folder = scratch({
  "a.ts": "export default function main(hal, { ms }) { hal.busy(ms); while (ms > 2) {} }",
  "b.ts": "export default function main(hal) { hal.reset(); }",
  "plain.yaml": "firmware: a.ts\nduration: 10ms\nparams: { ms: 1 }",
  "says.ts": `export default function main(hal, { text, isrMs }) {
    hal.gpio.mode("D2", "pullup");
    hal.gpio.interruptOn("D2", "change");
    hal.irq.attach("D2", () => hal.busy(isrMs));
    hal.mark(text);
    while (true) hal.sleep();
  }`,
  "says.yaml": `firmware: says.ts
duration: 200ms
params: { text: "yes", isrMs: 0 }
devices: { key: { type: button, pin: D2 } }
timeline: [{ at: 10ms, press: key }]
expect: { marks.0.text: "yes" }`,
  "bug-lost-update-lucky-explored.yaml": "mine",
});
const run = (line) => irqlab(line.split(" "), folder);
const read = (name) => readFileSync(join(folder, name), "utf8");

describe("compare", () => {
  test("shows a heavy ISR's losses, and no figure that it lacks for having no queue", () => {
    const { status, stdout } = run(
      "compare boiler/busy --vary params.isr=enqueue,heavy --html c.html",
    );
    expect(status).toBe(0);
    expect(stdout).toMatch(/^params\.isr +enqueue +heavy +Better$/m);
    expect(stdout).toMatch(/^Lost in all +0 +[1-9]\d*$/m);
    expect(stdout).toMatch(/^alarm: worst response +[\d.]+ ms +[\d.]+ ms +heavy$/m);
    expect(stdout).toContain("heavy-isr");
    expect(stdout).not.toMatch(/^(Worst wait|Dropped)/m);
    expect(read("c.html")).toContain("From stimulus to response: alarm");
  });

  test("does not prefer a handler that answers one press late", () => {
    const line = "compare hello --vary params.workMs=100,502";
    const { stdout } = run(`${line} --html h.html --lang es`);
    expect(stdout).toMatch(/^toggle: peor respuesta +100,1 ms +506,1 ms +100$/m);
    expect(stdout).toContain("\nparams.workMs=100 lo hace mejor.\n");
    expect(read("h.html")).toContain("params.workMs=100 lo hace mejor.");
    expect(JSON.parse(run(`${line} --json`).stdout).verdict).toMatchObject({ winners: [0] });
  });

  test("varies firmware, and every combination", () => {
    const { measures, variants, verdict } = JSON.parse(
      run("compare plain.yaml --vary firmware=a.ts,b.ts --vary duration=5ms,10ms --json").stdout,
    );
    expect(variants[2].set).toEqual(["firmware=b.ts", "duration=5ms"]);
    expect(measures.resets).toEqual([0, 0, 5, 10]);
    // Runs of unequal length have no winner.
    expect(verdict).toBeNull();
  });

  test("says when nothing differed, and nothing was probed", () => {
    const { stdout } = run("compare plain.yaml --vary params.unread=1,2");
    expect(stdout).toContain("the very same report");
    expect(stdout).toContain("No probe had a stimulus");
  });
});

describe("sweep", () => {
  test("finds where the watchdog bites and the queue gives way", () => {
    const { status, stdout } = run(
      "sweep boiler/busy --vary timeline.0.for=100ms..0.6s:100ms --seeds 2 --plot resets --csv s.csv --html s.html --lang es",
    );
    expect(status).toBe(0);
    expect(stdout).toContain(
      "El watchdog salta por primera vez con 500ms (con 400ms no), en 2 de 2 semillas.",
    );
    expect(stdout).toContain("La cola se desborda con 300ms (con 200ms no)");
    expect(stdout).toMatch(/└─+Q─+W─+\n +100ms +600ms/);
    const [headings, ...rows] = read("s.csv")
      .trim()
      .split("\r\n")
      .map((row) => row.split(","));
    expect(rows.map((row) => row[headings.indexOf("resets")]).join("")).toBe("000000001111");
    expect(rows[3].slice(0, 3)).toEqual(["200", "ms", "2"]);
    expect(read("s.html")).toContain("El watchdog salta por primera vez con 500ms");
  });

  test("says so when the trouble is at the start, and goes away", () => {
    const { onsets } = JSON.parse(
      run("sweep boiler/busy --vary timeline.0.for=600ms..400ms:100ms --json").stdout,
    );
    expect(onsets.watchdog).toEqual({ first: "600ms", before: null, seeds: 1, gone: "400ms" });
  });

  test("says when nothing differed, and claims no pass where nothing was expected", () => {
    const { stdout } = run("sweep plain.yaml --vary params.unread=1,2 --html flat.html");
    for (const text of [stdout, read("flat.html")]) {
      expect(text).toContain("the very same figures");
      expect(text).not.toMatch(/never fails|Failed|Passed/);
    }
  });

  test("does not call values alike when one of them fails", () => {
    const { stdout } = run("sweep says.yaml --vary params.text=yes,not");
    expect(stdout).toContain("The scenario first fails at not (not at yes).");
    expect(stdout).not.toContain("the very same");
  });

  test("does not take a contact's bounce for the first lost interrupt", () => {
    const { stdout } = run("sweep says.yaml --vary params.isrMs=0,5");
    expect(stdout).toMatch(/^ +5 +[1-9]/m);
    expect(stdout).toContain(
      "No interrupt is lost. Harmless losses, such as bounce, are not counted.",
    );
  });

  test("goes on past a run that passes a limit", () => {
    const { status, stdout, stderr } = run(
      "sweep plain.yaml --set timing=ideal --vary params.ms=3,1 --plot cpu.main",
    );
    expect(status).toBe(2);
    expect(stdout).toMatch(/^ +1 .* 100% +0$/m);
    expect(stderr).toContain("params.ms=3: a.ts:1");
  });
});

test("explore saves what it finds beside what is there, and that replays", () => {
  const { status, stdout } = run("explore bug-lost-update/lucky");
  expect(status).toBe(1);
  expect(stdout).toMatch(/Landed at all \d+ preemption points/);
  expect(stdout).toContain("irqlab run bug-lost-update-lucky-explored-2.yaml");
  expect(read("bug-lost-update-lucky-explored.yaml")).toBe("mine");
  const replayed = run("run bug-lost-update-lucky-explored-2.yaml");
  expect(replayed.status).toBe(1);
  expect(replayed.stdout).toMatch(/devices\.display\.activations.*got 7/);
});

test("explore passes a fix, and saves the slowest timing if asked", () => {
  const { status, stdout } = run("explore bug-lost-wakeup/fixed --json --out slow.yaml");
  expect(status).toBe(0);
  const { worst } = JSON.parse(stdout);
  const { probes } = JSON.parse(run("run slow.yaml --json").stdout);
  expect(probes.chime.responseMs.max).toBe(worst[0].worstMs);
  expect(existsSync(join(folder, "bug-lost-wakeup-fixed-explored.yaml"))).toBe(false);
});

test.skipIf(process.platform === "win32")(
  "a replay that does not fit the disk leaves no file",
  () => {
    const script = 'ulimit -f 0; exec "$0" "$1" explore bug-lost-update/lucky --out full.yaml';
    const options = { cwd: folder, encoding: "utf8", timeout: 60_000 };
    const { status, stderr } = spawnSync("sh", ["-c", script, process.execPath, CLI], options);
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(/^full\.yaml: This could not be written/),
    ]);
    expect(existsSync(join(folder, "full.yaml"))).toBe(false);
  },
);

describe("a replay opens with the command that explore prints", () => {
  const lab = {
    "main.ts": 'import { ms } from "./wait.js"; export default (hal) => hal.busy(ms);',
    "wait.ts": "export const ms = 1;",
    "scenario.yaml": `firmware: main.ts
duration: 10ms
devices: { door: { type: pulse, pin: D3 } }
timeline: [{ at: 5ms, pulse: door }]
expect: { resets.count: 1 }`,
  };
  const top = scratch({
    ...Object.fromEntries(Object.entries(lab).map(([name, text]) => [`lab/${name}`, text])),
    "other/uses.yaml": lab["scenario.yaml"].replace("main.ts", "../lab/main.ts"),
    "work/notes.txt": "",
  });

  test.each([
    [".", "lab", "scenario-explored.yaml"],
    ["work", "../lab", "../lab/scenario-explored.yaml"],
    [".", "lab --out work/r.yaml", "work/r.yaml --root lab"],
    ["other", "uses.yaml --root ../lab", "uses-explored.yaml --root ../lab"],
    [".", "other/uses.yaml --root lab --out work/s.yaml", "work/s.yaml --root ."],
  ])("in %s, after explore %s", (cwd, typed, replay) => {
    const inCwd = (line) => irqlab(line.split(" "), join(top, cwd));
    expect(inCwd(`explore ${typed} --runs 2 --from 5ms`).stdout).toContain(
      `irqlab run ${replay}\n`,
    );
    expect(inCwd(`run ${replay}`)).toMatchObject({ status: 1, stderr: "" });
  });
});

test.each([
  ["compare plain.yaml --vary firmware=a.ts,b.ts --html b.ts", "never replaces"],
  ["explore boiler/busy --from 5", "--from: 5 has no unit"],
])("%s is refused", (line, cause) => {
  const { status, stderr } = run(line);
  expect(stderr).toContain(cause);
  expect(status).toBe(2);
});

test("what cannot be done is refused before any run", async () => {
  const plain = variantsOf(join(folder, "plain.yaml"));
  const { loaded } = await plain.load();
  await expect(loadCompared(plain, ["seed=1"])).rejects.toThrow("only one variant");
  await expect(loadCompared(plain, ["timing=ideal,fast"])).rejects.toThrow("--vary timing=fast:");
  await expect(planSweep(plain, "seed=1..1000:1", 11)).rejects.toThrow(
    "11,000 runs, over the limit",
  );
  expect(() => chooseStimuli(loaded.scenario, [])).toThrow("no stimulus to slide");
  expect(() => chooseStimuli(loaded.scenario, [9])).toThrow("no such step");
  expect(() => replayPath(loaded, join(folder, "a.ts"))).toThrow("never overwrites");
});
