// The tools that serve TypeScript serve C: the session, the sandbox, the commands and grading.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadRubric } from "../../sim/grading/rubric.js";
import { runJob } from "../../sim/host/run.js";
import { disk } from "../../sim/platform/node/disk.js";
import { compileFirmware } from "../../sim/platform/node/toolchain/toolchain.js";
import { irqlab, scratch } from "../cli/command.js";
import { DOORBELL, labTools } from "../grading/lab.js";
import { goTo, openSession } from "../live/panel.js";
import { jobWith } from "../models/support.js";
import { runInProcess } from "../support/chip.js";
import { folderWith } from "../support/server.js";
import { compileTexts, FOLDER, jobFor, lineOf } from "./support.js";

const { gradeFiles, host } = labTools();
const read = (name) => readFileSync(join(FOLDER, name), "utf8");
const untrusted = ({ scenario, program }) =>
  runJob({ scenario, program: { ...program, untrusted: true } }, { host });

test("a step goes from line to line, and a rewind comes back to the same state", async () => {
  const client = await openSession({
    "tour.c": read("tour.c"),
    "scenario.yaml": "firmware: tour.c\nparams: { case: steps }\n",
  });
  const before = await goTo(client, 4);
  const lines = [];
  for (let step = 0; step < 9; step++) {
    await client.ask("step", { to: "statement" });
    lines.push(client.last("state").where);
  }
  const from = lines.indexOf(lineOf("tour.c", "blink"));
  expect(lines.slice(from, from + 3)).toEqual(
    ["blink", "first", "second"].map((label) => lineOf("tour.c", label)),
  );
  await client.ask("rewind", { toMs: 4 });
  expect(client.last("state")).toMatchObject({ atMs: 4, where: before.where, cpu: before.cpu });
});

test("untrusted C gives the same report, and cannot fill the tally's memory", async () => {
  const job = await jobFor("hazards.c", { duration: "20ms", params: { case: "torn" } });
  expect(await untrusted(job)).toEqual(runInProcess(job));
  await expect(
    untrusted(await jobFor("tour.c", { params: { case: "many slots" } })),
  ).rejects.toThrow("out of memory");
});

test("under ideal timing, a loop in which no time passes is stopped at its line, with C's names", async () => {
  const job = await jobFor("tour.c", { timing: "ideal", params: { case: "stands still" } });
  const { message, problems } = await untrusted(job).catch((error) => error);
  expect(message).toContain(`${lineOf("tour.c", "stands still")}: time stands still`);
  expect(problems[0].remedy).toContain("only hal_busy(), hal_delay() and hal_sleep() let");
});

test("explore finds the race between a read and its store", async () => {
  const folder = scratch({
    "main.c": `#include <irqlab.h>
static volatile int count;
static void on_bell(void) { count++; }
int main(void) {
  hal_gpio_interrupt_on(D2, ON_RISING);
  hal_irq_attach(IRQ_D2, on_bell, 1);
  hal_delay(1.1);
  count++;
  hal_delay(2);
  hal_mark(count == 2 ? "two" : "one");
}`,
    "scenario.yaml": `firmware: main.c
duration: 5ms
devices: { bell: { type: pulse, pin: D2 } }
timeline: [{ at: 1ms, pulse: bell }]
expect: { marks.0.text: two }`,
  });
  // This fills the cache, so that the commands need not load the compiler again.
  await compileFirmware({ main: join(folder, "main.c"), timing: "realistic" });
  expect(irqlab(["run", "scenario.yaml"], folder).status).toBe(0);
  const { status, stdout } = irqlab(["explore", "scenario.yaml"], folder);
  expect([status, stdout]).toEqual([1, expect.stringContaining("main.c:8")]);
});

test("a submission is graded with the lab's provided/, and the header that it left out", async () => {
  const rings = (ms) => `#include <irqlab.h>
#include "lamp.h"
#include "time.h"
static void ring(void) { flash(${ms}); }
int main(void) { hal_gpio_interrupt_on(D2, ON_RISING); hal_irq_attach(IRQ_D2, ring, 1); }`;
  const lamp =
    "#include <irqlab.h>\nvoid flash(int ms) { hal_gpio_mode(D9, PIN_OUTPUT); hal_gpio_write(D9, 1); hal_delay(ms); hal_gpio_write(D9, 0); }";
  const lab = folderWith({
    "scenario.yaml": DOORBELL["scenario.yaml"].replace("main.ts", "main.c"),
    "teacher/rubric.yaml": DOORBELL["teacher/rubric.yaml"],
    "main.c": rings(0),
    "time.h": "int length(void);",
    "time.c": "int length(void) { return 10; }",
    "provided/lamp.h": "void flash(int ms);",
    "provided/lamp.c": lamp,
  });
  const grade = (files) =>
    gradeFiles(loadRubric(disk, lab), { "main.c": rings("length()"), ...files });
  expect(await grade({ "time.c": "int length(void) { return 5; }" })).toMatchObject({
    status: "graded",
    points: 3,
  });
  const cheat = { "provided/lamp.c": lamp.replace("delay(ms)", "delay(1)") };
  expect(await grade(cheat)).toMatchObject({ points: 1, changedProvided: ["provided/lamp.c"] });
});

test("a device's model runs beside C in the sandbox, and its failure is its own", async () => {
  const { program } = await compileTexts({
    "heat.c": `#include <irqlab.h>
      int main(void) { hal_gpio_mode(D9, PIN_OUTPUT); for (;;) hal_gpio_write(D9, hal_adc_read(A0) < 1); }`,
  });
  const beside = async (most) => {
    const job = await jobWith(`let volts = 0;
      const sensor = part.analog("volts"), heater = part.input("in");
      heater.onChange(() => { if (volts > ${most}) throw new Error("too hot"); });
      part.every(1, () => { sensor.write(volts += heater.read() ? 0.25 : -0.25); part.show("volts", volts); });`);
    return { ...job, program: { ...program, models: job.program.models } };
  };
  const job = await beside(2);
  const report = await untrusted(job);
  expect(report.devices.part.values.volts.max).toBeCloseTo(1.125, 0);
  expect(report).toEqual(runInProcess(job));
  await expect(untrusted(await beside(0.5))).rejects.toThrow(
    'part.ts:3: The model of "part" failed',
  );
});
