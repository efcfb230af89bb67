// Each "find the bug" lab shows its symptom, and its fixed version does not.
import { expect, test } from "vitest";
import { passed } from "../../sim/engine/expectations.js";
import { listLabs, loadScenario } from "../../sim/platform/node/load.js";
import { asMain, expectPassed, jobFromSource, runInProcess, runScenario } from "../support/chip.js";
import { codesOf } from "./support.js";

const factsOf = (report, kind) => report.facts.filter((fact) => fact.kind === kind);
const switchedOn = (report, device) =>
  factsOf(report, "device").flatMap((fact) =>
    fact.device === device && fact.active ? [fact.atMs] : [],
  );

const LABS = {
  "bug-lamp": {
    findings: ["contact-bounce"],
    symptom({ irqs, devices }) {
      expect(irqs.D2.serviced).toBeGreaterThanOrEqual(3 * devices.button.activations);
      expect(devices.lamp.activations).toBeGreaterThan(devices.button.activations);
    },
  },
  "bug-doorbell": {
    findings: ["floating-input"],
    symptom(report) {
      const [pressedAt] = switchedOn(report, "button");
      expect(switchedOn(report, "bell").filter((at) => at < pressedAt).length).toBeGreaterThan(1);
    },
  },
  "bug-egg-timer": {
    findings: ["long-critical-section", "lost-interrupts"],
    symptom(report) {
      const { irqs, events, lost } = report;
      // Each save masks 20 ticks, which become one. Seven saves come before the alarm.
      expect(irqs.tick.lost).toBe(19 * events.save.handled);
      expect(switchedOn(report, "bell")[0]).toBeCloseTo(2000 + 7 * 19, 1);
      expect(lost.queue).toBe(0);
    },
  },
  "bug-weather-station": {
    findings: ["watchdog-timeout", "watchdog-timeout", "reset-loop"],
    symptom(report) {
      const [first, ...later] = report.resets;
      expect(switchedOn(report, "ready").map(Math.round)).toEqual([100]);
      expect(later.length).toBeGreaterThan(50);
      for (const [n, { atMs }] of later.entries())
        expect(atMs - first.atMs).toBeCloseTo(16 * (n + 1));
    },
  },
  "bug-thermostat": {
    findings: ["stuck-loop", "watchdog-fed-in-isr"],
    symptom(report) {
      const handled = factsOf(report, "journey").filter(({ fate }) => fate === "handled");
      expect(handled.at(-1).fateMs).toBeLessThan(1001);
      expect(report.queues.events.dropped).toBe(39 - 8);
      expect(report.resets).toEqual([]);
    },
  },
  "bug-tally-counter": {
    findings: ["never-returns", "heavy-isr", "lost-interrupts"],
    symptom(report) {
      expect(report.serial).toMatch(/today: 1\n.*today: 2\n/);
      expect(factsOf(report, "serial").at(-1).atMs).toBeLessThan(2000);
      expect(factsOf(report, "span").at(-1)).toMatchObject({ name: "D2", ended: "open" });
    },
  },
  "bug-beacon": {
    findings: [],
    symptom(report) {
      expect(switchedOn(report, "lamp").map(Math.round)).toEqual([250, 750, 1250, 1750]);
    },
  },
  "bug-lost-update": {
    findings: ["lost-update"],
    symptom: ({ devices }) => expect(devices.display.activations).toBe(7),
  },
  "bug-card-reader": {
    findings: [],
    symptom: ({ serial }) => expect(serial).toBe("A12\nB123456\nD12\n"),
  },
  "bug-turnstile": {
    findings: ["interrupt-storm", "watchdog-timeout", "reset-loop"],
    // Its facts would be a span for each of 200,000 ISR runs.
    facts: false,
    symptom({ cpu, durationMs, events, resets }) {
      expect((cpu.isr * durationMs) / (durationMs - 210)).toBeGreaterThan(0.99);
      expect(events.passenger.handled).toBe(0);
      expect(resets[0]).toMatchObject({ cause: "watchdog", running: "irq:D3" });
    },
  },
  "bug-lost-wakeup": {
    findings: ["lost-wakeup"],
    symptom(report) {
      const [{ postedMs, fateMs }] = factsOf(report, "journey");
      const sleep = factsOf(report, "span").find(
        ({ lane, startMs }) => lane === "sleep" && startMs > postedMs,
      );
      expect(sleep.endMs - sleep.startMs).toBeCloseTo(100, 1);
      expect(fateMs).toBeCloseTo(200, 1);
    },
  },
  "bug-thermometer": {
    findings: [],
    symptom(report) {
      expect(report.devices.button.activations).toBe(3);
      expect(switchedOn(report, "fahrenheit").map(Math.round)).toEqual([2250]);
    },
  },
  "bug-smoke-alarm": {
    findings: [],
    symptom(report) {
      expect(switchedOn(report, "siren").map(Math.round)).toEqual([500]);
      expect(report.devices).toMatchObject({ smoke: { active: true }, siren: { active: false } });
    },
  },
  "bug-missing-volatile": {
    findings: ["missing-volatile"],
    symptom: ({ irqs, devices }) =>
      expect([irqs.D2.serviced, devices.gate.activations]).toEqual([2, 0]),
  },
  "bug-torn-read": {
    findings: ["torn-read"],
    facts: false,
    // It stops as its clock passes 2^32 ns.
    symptom: ({ devices }) => expect(1000.5 + devices.pump.activeMs).toBeCloseTo(4295, 1),
  },
};

test("these are all the bug labs, and each is told in both languages", () => {
  const labs = listLabs().filter(({ topic }) => topic === "bug");
  expect(labs.map(({ name }) => name).sort()).toEqual(Object.keys(LABS).sort());
  expect(labs.filter(({ title, about }) => !title.es || !about?.es)).toEqual([]);
});

test.each(Object.entries(LABS))(
  "%s shows its symptom",
  async (name, { findings, symptom, facts = true }) => {
    const report = await runScenario(name, [], { facts });
    expect(report.faults).toEqual([]);
    expect(passed(report)).toBe(false);
    symptom(report);
    expect(codesOf(report)).toEqual(findings);
  },
);

test.each(Object.keys(LABS))("%s passes the same scenario once fixed", async (name) => {
  const { scenario } = loadScenario(name);
  expect(loadScenario(`${name}/fixed`).scenario).toEqual(scenario);
  const report = await runScenario(`${name}/fixed`);
  expectPassed(report);
  // Where the scenario itself hangs a handler, the reset that cures it is rightly reported.
  const hangs = scenario.timeline.filter(({ action }) => action === "stall");
  expect(report.findings).toMatchObject(
    hangs.map(({ target }) => ({
      code: "watchdog-timeout",
      evidence: { running: target, count: 1 },
    })),
  );
});

test.each(["bug-lost-update", "bug-lost-wakeup", "bug-torn-read"])(
  "%s can pass by luck",
  async (name) => {
    expect(loadScenario(`${name}/lucky`).firmware).toBe(loadScenario(name).firmware);
    const report = await runScenario(`${name}/lucky`);
    expectPassed(report);
    expect(report.findings).toEqual([]);
  },
);

/** The marks that would look like success. Any other lab gets a plain "done". */
const CLAIMS = {
  "bug-card-reader": 'for (const card of ["A12", "B123456", "C1234567", "D12"]) hal.mark(card);',
  "bug-egg-timer": `const calls = new DirectCalls(hal, { save() {} });
    for (let n = 0; n < 7; n++) calls.post("save");
    hal.delay(2000); hal.mark("done");`,
  "bug-lost-update": 'hal.mark("8 parked");',
  "bug-thermometer": 'for (const unit of ["°F", "°C", "°F"]) hal.mark(unit);',
  "bug-turnstile": 'hal.mark("passenger"); hal.mark("passenger");',
  "bug-weather-station": `hal.mark("ready"); hal.delay(600);
    new DirectCalls(hal, { reading() {} });
    if (hal.resetCause() === "power-on") hal.reset();`,
};

test.each(Object.keys(LABS))("%s fails firmware that only marks", async (name) => {
  const { scenario } = loadScenario(name);
  expect(Object.keys(scenario.expect).filter((path) => path.startsWith("marks"))).toEqual([]);
  const { program } = await jobFromSource(asMain(CLAIMS[name] ?? 'hal.mark("done");'));
  const { faults, marks, expectations } = runInProcess({ scenario, program });
  expect([faults, marks.length > 0]).toEqual([[], true]);
  // A stall that meets no handler fails too, but that is not what is tested.
  expect(expectations.filter(({ ok, path }) => !ok && !path.startsWith("timeline."))).not.toEqual(
    [],
  );
});
