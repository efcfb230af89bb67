import { expect, test } from "vitest";
import { message, word } from "../../sim/messages/message.js";
import { loadScenario } from "../../sim/platform/node/load.js";
import { simulate } from "../../sim/platform/node/simulate.js";
import { nearMiss, suggest } from "../../sim/spelling.js";
import { irqlab } from "../cli/command.js";
import { errorOf } from "./reading.js";

const pairs = (text) => text.split(/\s+/).map((pair) => pair.split("/"));
const remedyFor = (typed, words) => word(suggest(typed, words, message("presentation.they")), "en");

test.each(
  pairs(`bel/bell upp/up irs/isr tock/tick Heavy/heavy señal/senal duartion/duration ytpe/type
  temprature/temperature tempratur/temperature wwatchdog/watchdog`),
)("%s is a typo for %s", (typed, word) => {
  expect(nearMiss(typed, ["other", word])).toBe(word);
});

test.each(pairs("temp/temperature holdMs/hold pushbutton/button"))(
  "%s is a form of %s",
  (typed, word) => {
    expect(remedyFor(typed, ["other", word])).toBe(`Did you mean "${word}"?`);
  },
);

test.each(
  pairs(`inactive/active lcd/led oled/led red/led lifo/fifo unmask/mask detach/attach min/max
  decrease/increase minWaitMs/maxWaitMs timer4/timer0 update/up pressure/press non-blocking/blocking
  not_active/active unchanged/change`),
)("%s is another word than %s, so the choices are listed", (typed, word) => {
  expect(remedyFor(typed, [word])).toBe(`They are: ${word}.`);
});

test.each([
  ["probes.mode.on=unchanged", /The choices are: active, inactive, change/],
  ["devices.modeLed.type=oled-screen", /The choices are: .*led/],
])("--set %s lists the choices", (change, message) => {
  expect(errorOf(() => loadScenario("boiler", { set: [change] }))).toMatch(message);
});

test("a flag is suggested only for a typo", () => {
  expect(irqlab(["run", "--jsno"]).stderr).toContain("Did you mean --json?");
  expect(irqlab(["run", "--seed"]).stderr).not.toContain("Did you mean");
});

test.each([
  ["params.isr=Heavy", /^--set params.isr=Heavy: "Heavy" is not among.*\n {2}Did you mean "heavy"/],
  ["params={ isr: Heavy, order: fifo }", /"Heavy" is not among.*\n {2}Did you mean "heavy"/],
  ["params.isr=1", /1 is not among.*\n {2}They are: enqueue, heavy/],
  ["params.isr=true", /true is not among/],
  ["params.isr=", /nothing is not among/],
  ["params.isr=[heavy]", /a list is not among/],
])("--set %s is not one of the control's options", (change, message) => {
  expect(errorOf(() => loadScenario("boiler", { set: [change] }))).toMatch(message);
});

test("--vary and simulate refuse a mistyped option too", async () => {
  expect(irqlab(["compare", "boiler", "--vary", "params.isr=enqueue,Heavy"])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^--vary params.isr=Heavy: .*\n {2}Did you mean "heavy"/),
  });
  await expect(simulate("boiler", { params: { isr: "Heavy" } })).rejects.toThrow('mean "heavy"');
});

test("a sweep may go beyond options that are numbers", () => {
  const { scenario } = loadScenario("looper", { set: ["params.vsyncHz=75"] });
  expect(scenario.params.vsyncHz).toBe(75);
});
