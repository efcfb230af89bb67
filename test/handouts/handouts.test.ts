import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { passed } from "../../sim/engine/expectations.js";
import { loadScenario } from "../../sim/platform/node/load.js";
import { packagePath } from "../../sim/platform/node/package-path.js";
import { irqlab, scratch } from "../cli/command.js";
import { expectPassed } from "../support/chip.js";
import {
  figuresIn,
  HANDOUTS,
  HANDOUTS_IN_C,
  labelsIn,
  mainOf,
  parseHandout,
  read,
  readHandout,
  solutionOf,
} from "./handout.js";
import { runLab, sourcesOf } from "./sources.js";

const failing = ({ expectations }) => expectations.filter(({ ok }) => !ok).map(({ path }) => path);
const codesOf = ({ findings }) => findings.map(({ code }) => code);

const dashboardWords = ["dashboard/client", "devices"].flatMap((folder) =>
  readdirSync(packagePath(folder), { recursive: true })
    .filter((file) => folder === "devices" || /(words|spanish)\.ts$/.test(file))
    .map((file) => read(`${folder}/${file}`)),
);

/** Types each command, with the firmware as the student has it by then. */
function typeCommands({ name, commands, versions }, cwd) {
  const [, , folder] = commands[0].line.split(" ");
  return commands.map(({ line, output, firmware }, index) => {
    const [, ...args] = line.replaceAll('"', "").split(" ");
    const handingIn = args.includes("--html");
    if (index > 0) {
      writeFileSync(join(cwd, folder, mainOf(name)), handingIn ? versions.solution : firmware);
    }
    // This one serves the dashboard, and would never end.
    if (args[0] === folder) return { line, status: loadScenario(join(cwd, folder)) && 0 };
    return { line, output, handingIn, ...irqlab(args, cwd) };
  });
}

// Each step in C is compiled, which takes about a minute in all.
describe.each(process.env.SLOW_TESTS ? [...HANDOUTS, ...HANDOUTS_IN_C] : HANDOUTS)("%s", (name) => {
  const [en, es] = [readHandout(name, "en"), readHandout(name, "es")];
  const cwd = scratch();
  let typed: ReturnType<typeof typeCommands>;
  let sources: ReturnType<typeof sourcesOf>;

  beforeAll(() => {
    typed = typeCommands(en, cwd);
    sources = sourcesOf(en, Object.fromEntries(typed.map((it) => [it.output, it.stdout])));
  });

  test("the starter fails its checks, and the solution passes with no findings", async () => {
    expect(passed(await sources.resultOf("starter"))).toBe(false);
    const solved = await sources.resultOf("solution");
    expectPassed(solved);
    expect(solved.findings).toEqual([]);
  });

  test("the code of each step runs, and leaves the student something to do", async () => {
    for (const version of Object.keys(en.versions).filter((it) => it !== "solution")) {
      const report = await sources.resultOf(version);
      expect(report.faults, version).toEqual([]);
      expect(failing(report), version).not.toEqual([]);
    }
  });

  test("each command is accepted, and what is handed in passes", () => {
    for (const { line, status, stderr, handingIn } of typed) {
      expect(handingIn ? [0] : [0, 1], `${line}\n${stderr}`).toContain(status);
    }
  });

  if (name.startsWith("lab3-isrs")) {
    test("the verdict of step 3 gives each design one win", () => {
      const { stdout } = typed.find(({ output }) => output === "verdict");
      expect(stdout).toContain("heavy wins on “brake: late or unanswered”.");
      expect(stdout).toContain("enqueue wins on “Lost, not counting bounce”.");
    });
  }

  test.each([
    ["en", en],
    ["es", es],
  ])("every figure is true, and the plan adds up, in %s", async (language, handout) => {
    expect(await sources.untrue(handout.figures)).toEqual([]);
    const plan = handout.figures.filter(({ source }) => source === "plan");
    const minutes = plan.reduce((sum, { quoted }) => sum + Number(quoted), 0);
    expect(handout.markdown).toContain(`## Plan: ${minutes} minut`);
    expect(handout.markdown.split("\n")[0]).toBe(`# ${loadScenario(name).title[language]}`);
  });

  test("every button and tab that it names is in the dashboard", () => {
    const shown = [...dashboardWords, read(`firmware/labs/${name}/scenario.yaml`)].join("\n");
    const labels = [en, es].flatMap(({ markdown }) => labelsIn(markdown));
    expect(labels.length).toBeGreaterThan(15);
    expect(
      labels.filter((label) => !new RegExp(`(: |")${label}[",]|: ${label} }`).test(shown)),
    ).toEqual([]);
  });

  test("both languages have the same code, runs, figures and predictions", () => {
    const outline = ({ code, runs, figures, markdown }) => ({
      code,
      runs,
      sources: figures.map(({ source }) => source).sort(),
      parts: markdown.match(/^#+|^> _+$|^<details>/gm),
    });
    expect(outline(es)).toEqual(outline(en));
  });
});

describe("what the handouts say without a figure", () => {
  const runOf = (name, run) => sourcesOf(readHandout(name, "en")).resultOf(run);

  test("lab 1: the input floats until it has a pull-up, and the new parts change nothing", async () => {
    expect(codesOf(await runOf("lab1-wiring", "starter"))).toEqual(["floating-input"]);
    expect(codesOf(await runOf("lab1-wiring", "pullup"))).toEqual([]);
    expect(codesOf(await runOf("lab1-wiring", "flag"))).toContain("contact-bounce");
    const { flag } = readHandout("lab1-wiring", "en").versions;
    const set = ["devices.pedal={ type: button, pin: D2 }", "devices.led={ type: led, pin: D11 }"];
    const [bare, wired] = [
      await runLab("lab1-wiring", flag),
      await runLab("lab1-wiring", flag, { set }),
    ];
    expect([wired.irqs, wired.expectations]).toEqual([bare.irqs, bare.expectations]);
  });

  test("lab 2: the stall's reset is marked as injected", async () => {
    expect((await runOf("lab2-watchdog", "long")).resets).toMatchObject([{ injected: true }]);
  });

  test("lab 2: a press waits at the reset, and the budget names both handlers", async () => {
    const { resets, findings } = await runOf("lab2-watchdog", "budget");
    expect(resets.map(({ running }) => running)).toEqual(["verify", "upload"]);
    expect(resets[0].queued.map(({ type }) => type)).toContain("light");
    const overBudget = findings.filter(({ code }) => code === "over-budget");
    expect(overBudget.map(({ evidence }) => evidence.type).sort()).toEqual(["upload", "verify"]);
    expect(codesOf(await runOf("lab2-watchdog", "chunkedAlone"))).toEqual(["over-budget"]);
    expectPassed(await runLab("lab2-watchdog", solutionOf("lab2-watchdog"), { file: "hang.yaml" }));
  });

  test("lab 3: a roomy queue leaves only the brake, and a flood resets the heavy design", async () => {
    expect(failing(await runOf("lab3-isrs", "roomy"))).toEqual(["probes.brake.responseMs.max"]);
    expect(codesOf(await runOf("lab3-isrs", "floodHeavy"))).toContain("reset-loop");
    expect(codesOf(await runOf("lab3-isrs", "rush"))).toEqual(["overload"]);
  });
});

describe("the check itself", () => {
  const untrue = (text) => sourcesOf(parseHandout("lab1-wiring", text)).untrue(figuresIn(text));

  test("refuses a figure that is wrong, has no source, or is its own source", async () => {
    expect(await untrue("In step 2, D3 clicks 26<!--solution:irqs.D3.raised--> times.")).toEqual(
      [],
    );
    expect(
      await untrue("27<!--solution:irqs.D3.raised-->, 2,5 ms, 0<!--no.path-->, 3<!--3-->"),
    ).toEqual([
      "27: solution:irqs.D3.raised is 26",
      "2.5: no source",
      "0: no.path is NaN",
      "3: 3 is NaN",
    ]);
  });

  test("refuses code that it would not run, or that replaces what is not there", () => {
    expect(() => parseHandout("lab1-wiring", "```ts\nx();\n```")).toThrow("No test would run");
    const edit = "```ts replace\nabsent();\n```\n```ts version=next\nx();\n```";
    expect(() => parseHandout("lab1-wiring", edit)).toThrow("Found 0 times");
  });
});
