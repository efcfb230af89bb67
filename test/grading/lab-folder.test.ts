// Grading with a lab's folder: whose files count, what an entry counts, and what the page then says.
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { feedbackPage } from "../../sim/grading/feedback.js";
import { loadRubric } from "../../sim/grading/rubric.js";
import { formatAnswers, HANDOUT_KEY } from "../../sim/lab/answers.js";
import { disk } from "../../sim/platform/node/disk.js";
import { folderWith } from "../support/server.js";
import { DOORBELL, labTools, ringsFor } from "./lab.js";

const { gradeFiles, host } = labTools();
const rubricWith = (changes = {}) => loadRubric(disk, folderWith({ ...DOORBELL, ...changes }));
const withEntries = (entries, others = {}) =>
  rubricWith({ "teacher/rubric.yaml": `seeds: 1\nscenarios:\n${entries}`, ...others });
const metBy = async (rubric, source) =>
  (await gradeFiles(rubric, { "main.ts": source })).results.map(({ met }) => met);

describe("whose files count", () => {
  const CHEAT = DOORBELL["provided/lamp.ts"].replace("delay(ms)", "delay(1)");

  test.each([
    ["a changed provided file", { "provided/lamp.ts": CHEAT }, ["provided/lamp.ts"]],
    ["one with another extension", { "provided/lamp.js": CHEAT }, ["provided/lamp.js"]],
    ["one in other letter case", { "Provided/Lamp.ts": CHEAT }, ["provided/lamp.ts"]],
    ["one that is not UTF-8", { "provided/lamp.ts": Buffer.from([0xe9]) }, ["provided/lamp.ts"]],
    ["a main file among them", { "provided/main.ts": ringsFor(5, ".") }, ["provided/main.ts"]],
    ["an easier scenario", { "scenario.yaml": DOORBELL["scenario.yaml"].replace("6ms", "1s") }, []],
    ["CRLF", { "provided/lamp.ts": DOORBELL["provided/lamp.ts"].replaceAll("\n", "\r\n") }, []],
  ])("%s changes no grade", async (_, files, changedProvided) => {
    const graded = await gradeFiles(rubricWith(), { "main.ts": ringsFor(10), ...files });
    expect(graded).toMatchObject({ status: "graded", points: 1, changedProvided });
    expect(Object.keys(graded.sources)).toEqual(["main.ts"]);
  });

  test("provided/ is found from a wrapped submission, and in any letter case", async () => {
    const files = { "lab/main.ts": ringsFor(5, "./Provided") };
    expect(await gradeFiles(rubricWith(), files)).toMatchObject({ points: 3 });
  });

  test("a rubric outside the lab uses the provided/ beside its scenario", async () => {
    const root = folderWith({
      ...Object.fromEntries(Object.entries(DOORBELL).map(([name, text]) => [`lab/${name}`, text])),
      "r.yaml": `scenario: lab\n${DOORBELL["teacher/rubric.yaml"]}`,
    });
    const files = { "main.ts": ringsFor(10), "provided/lamp.ts": CHEAT };
    expect(await gradeFiles(loadRubric(disk, join(root, "r.yaml")), files)).toMatchObject({
      points: 1,
    });
  });

  test("the starter's other files are lent, and the solution's are not", async () => {
    const rubric = rubricWith({
      "time.ts": "export const MS = 5;",
      "teacher/solution/secret.ts": "export const MS = 4;",
    });
    const using = (path) => ({ "main.ts": `import { MS } from "${path}";\n${ringsFor("MS")}` });
    expect(await gradeFiles(rubric, using("./time.js"))).toMatchObject({ points: 3 });
    for (const path of ["./secret.js", "./teacher/solution/secret.js"]) {
      expect(await gradeFiles(rubric, using(path))).toMatchObject({ status: "does not compile" });
    }
  });

  test.each([
    ["src/bell.ts", { "src/bell.ts": "" }, { "bell.ts": ringsFor(5, "../provided") }, "bell.ts"],
    [
      "provided/start.ts",
      {
        "provided/start.ts": `import { MS } from "../time.js";\n${ringsFor("MS", ".")}`,
        "time.ts": "",
      },
      { "time.ts": "export const MS = 5;" },
      "../time.ts",
    ],
  ])("the lab's firmware may be %s", async (firmware, lab, handedIn, quoted) => {
    const scenario = DOORBELL["scenario.yaml"].replace("main.ts", firmware);
    const graded = await gradeFiles(rubricWith({ ...lab, "scenario.yaml": scenario }), handedIn);
    expect([graded.points, Object.keys(graded.sources)]).toEqual([3, [quoted]]);
  });
});

describe("what an entry counts", () => {
  test("with its own expect, only the checks that it names or brings, in one run", async () => {
    const rubric = withEntries(`
  - { title: All }
  - { title: Named, expect: { checks.answers.ok: true } }
  - { title: Named and failed, expect: { checks.brief.ok: true } }
  - { title: None, expect: { devices.lamp.activations: 1, findings.count: 1 } }
  - { title: Own, expect: {}, checks: { lit: { at: 25ms, is: lamp } } }
  - { title: Own beside expect, expect: { resets.count: 0 }, checks: { dark: { never: lamp } } }
  - { title: Deadline, expect: {}, deadlines: { irq:D2: 9ms } }
  - { title: Allowed, expect: { deadlines.irq:D2.missed: 1 }, deadlines: { irq:D2: 9ms } }`);
    const run = vi.spyOn(host, "run");
    const met = await metBy(rubric, ringsFor(10));
    expect(met).toEqual([false, true, false, true, true, false, false, true]);
    expect(run.mock.calls.map(([job]) => job.facts)).toEqual([false, true]);
    run.mockRestore();
  });

  test("one name may mean something else in another entry", async () => {
    const rubric = withEntries(`
  - { title: Looser, checks: { brief: { never: lamp, for: 20ms } }, deadlines: { irq:D2: 20ms } }
  - { title: As it was }
  - { title: Tighter, expect: {}, deadlines: { irq:D2: 2ms } }`);
    expect(await metBy(rubric, ringsFor(10))).toEqual([true, false, false]);
  });

  test("explore fails an entry that only its written timing passes", async () => {
    const rubric = withEntries("  - { title: Written }\n  - { title: Any, explore: true }");
    const deaf = ringsFor(5).replace(
      /}$/,
      "hal.delay(50); hal.irq.critical(() => hal.delay(9)); }",
    );
    const { results } = await gradeFiles(rubric, { "main.ts": deaf });
    expect(results).toMatchObject([
      { met: true },
      { met: false, report: { failures: [{ path: "checks.answers" }] } },
    ]);
    expect(results[1].explored.moved.toMs).toBeGreaterThan(49);
    expect(results[1].explored.moved.toMs).toBeLessThan(59);
  });

  test("a scenario is looked for in teacher/, and then in the lab", () => {
    const lasting = (ms) => DOORBELL["scenario.yaml"].replace("100ms", `${ms}ms`);
    const { criteria } = withEntries(
      ["a.yaml", "b.yaml", "../a.yaml"]
        .map((file) => `  - { title: T, scenario: ${file} }\n`)
        .join(""),
      { "teacher/a.yaml": lasting(30), "a.yaml": lasting(40), "b.yaml": lasting(50) },
    );
    expect(criteria.map(({ scenario }) => scenario.durationMs)).toEqual([30, 50, 40]);
  });

  test("a handler's deadline can be forged, and an ISR's cannot", () => {
    const { warnings } = withEntries("  - { title: T, deadlines: { ring: 1ms, irq:D2: 1ms } }");
    expect(warnings).toMatchObject([{ cause: expect.stringMatching(/: deadlines\.ring\.$/) }]);
  });

  test.each([
    ["checks: { dark: { never: lmap } }", /yaml:4: .*\n.*Did you mean "lamp"/],
    ["expect: { checks.breif.ok: true }", /yaml:4: .*\n.*Did you mean "brief"/],
    ["deadlines: { irq:D99: 1ms }", /yaml:4: .*no interrupt line "D99"/],
    ["explore: often", /yaml:4: .*true or false/],
    ["explore: { step: 3 }", /yaml:4: .*Step 3/],
    ["explore: { from: 1s }", /yaml:4: .*before the run ends/],
    ["explore: true\n    set: { timeline: [] }", /yaml:4: .*no stimulus to move/],
    [`scenario: ${join(disk.labsFolder, "hello")}`, /yaml:4: .*outside the lab's folder/],
  ])("%j is refused", (keys, message) => {
    expect(() => withEntries(`  - title: T\n    ${keys}\n`)).toThrow(message);
  });
});

describe("the page", () => {
  const pageOf = (rubric, graded, language) =>
    feedbackPage(rubric, { student: "A", id: "" }, graded, language);

  test("tells a failed check in either language, and draws the signals around it", async () => {
    const rubric = rubricWith();
    const graded = await gradeFiles(rubric, { "main.ts": ringsFor(10) });
    const near = (ms) => expect.closeTo(ms, 1);
    expect([...graded.signals.values()]).toMatchObject([
      {
        window: [near(10), near(40)],
        marked: [near(20), near(30)],
        lanes: [
          { name: "lamp", isNamed: true, high: [[near(20), near(30)]] },
          { name: "bell", isNamed: false, high: [[20, near(20)]] },
        ],
      },
    ]);
    const [en, es] = ["en", "es"].map((language) => pageOf(rubric, graded, language));
    expect(en).toContain("lamp was on for 10 ms, from 20.0");
    expect(es).toContain("«lamp» estuvo encendido durante 10 ms");
    expect(en).toMatch(/<svg class="signals".*>lamp<.*>bell<.*Count\./s);
    expect(en).not.toContain("written answers");
  });

  test.each([
    [".irqlab/answers.json", (key) => formatAnswers([{ key, text: "<b>5</b>\n\nms" }])],
    ["answers.txt", (key) => `[${key}] How long?\r\n    <b>5</b>\r\n    \r\n    ms\r\n`],
  ])("shows what %s holds beside the questions, even with no firmware", async (file, textFor) => {
    const rubric = rubricWith();
    const key = HANDOUT_KEY + rubric.lab.handouts[0].questions[1].id;
    const graded = await gradeFiles(rubric, { [`lab/${file}`]: textFor(key), "lab/main.ts": "" });
    expect(pageOf(rubric, graded, "es")).toMatch(
      /¿Por qué una ISR\?<\/p><p class="note">Sin respuesta.*¿Cuánto dura\?<\/p><blockquote>&#60;b&#62;5&#60;\/b&#62;\n\nms</s,
    );
  });
});
