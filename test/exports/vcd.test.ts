import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { MOST_EDGES, Vcd } from "../../sim/exports/vcd.js";
import { chooseTimescale } from "../../sim/exports/vcd-timescale.js";
import { irqlab, scratch } from "../cli/command.js";
import { exported, OVERLOADED, overloaded } from "./exported.js";

const file = join(scratch(), "run.vcd");
const skip = spawnSync("sigrok-cli", ["--version"]).error !== undefined && !process.env.CI;
if (skip) console.warn("Skipping the reading of VCD files: sigrok-cli is not installed.");

function sigrok(text, args, warnings = /^$/) {
  writeFileSync(file, text);
  const { stdout, stderr, error } = spawnSync("sigrok-cli", ["-I", "vcd", "-i", file, ...args], {
    encoding: "utf8",
    timeout: 60_000,
  });
  expect([error, stderr]).toEqual([undefined, expect.stringMatching(warnings)]);
  return stdout;
}

/** By wire, when sigrok's samples rise, in ms. It writes them out again in a form of its own. */
function rises(text, warnings) {
  const decoded = sigrok(text, ["-O", "vcd"], warnings);
  const [, count, unit] = /\$timescale (\d+) (\w+)/.exec(decoded);
  const unitMs = count * { ps: 1e-9, ns: 1e-6, us: 1e-3, ms: 1 }[unit];
  const moments = decoded.match(/^#.*/gm).map((line) => line.slice(1).split(" "));
  const wires = [...decoded.matchAll(/\$var wire 1 (\S) (\S+)/g)].map(([, code, name]) => [
    name,
    moments.filter((changes) => changes.includes(`1${code}`, 1)).map(([at]) => at * unitMs),
  ]);
  return Object.fromEntries(wires);
}

describe.skipIf(skip)("sigrok", () => {
  test.each(["realistic", "ideal"])(
    "decodes every pulse to the end, with %s timing",
    async (timing) => {
      const { report, text } = await exported("vcd", OVERLOADED, {
        ...overloaded(timing),
        chip: { clock: "10MHz" },
      });
      const { irqs, events, devices, queues, resets } = report;
      const counts = {
        D3: devices.door.activations,
        D9: devices.lamp.activations,
        isr_D3: irqs.D3.serviced,
        isr_tick: irqs.tick.serviced,
        handler_door: events.door.handled,
        lost_D3: irqs.D3.lost,
        drop_events: queues.events.rejected,
        reset: resets.length,
      };
      const decoded = rises(text);
      for (const [wire, count] of Object.entries(counts)) {
        expect(count, wire).toBeGreaterThan(0);
        expect(decoded[wire].length, wire).toBe(count);
      }
      expect(decoded.reset[0]).toBeCloseTo(resets[0].atMs, 7);
    },
  );

  test("reads every edge of PWM, past the values and the texts", async () => {
    const segments = ["D0", "D1", "D2", "D3", "D4", "D5", "D6"];
    const { text } = await exported(
      "vcd",
      `hal.pwm.write("D9", 0.25); hal.pwm.write("D1", 1); hal.pwm.write("D2", 1); while (true) hal.sleep();`,
      {
        duration: "50ms",
        timing: "ideal",
        devices: {
          lamp: { type: "led", pin: "D9" },
          knob: { type: "potentiometer", pin: "A0" },
          digit: { type: "sevenSegment", segments },
        },
        timeline: [{ at: "10ms", set: "knob", to: 82, over: "32ms" }],
      },
    );
    const code = (name) => new RegExp(`(\\w+) ${name} \\$end`).exec(text)[1];
    expect(text).toContain(`r0.25 ${code("pwm_D9")}\n`);
    expect(text).toMatch(new RegExp(`#11000\n[^#]*r51 ${code("value_knob_percent")}\n`));
    expect(text).toMatch(new RegExp(`#2000\n[^#]*s1 ${code("text_digit")}\n`));
    const { D9, device_lamp } = rises(text, /^(.*Skipping unknown token.*\n)+$/);
    expect([D9.length, device_lamp.length]).toEqual([50, 50]);
  });

  test("reads any names, and keeps them apart", async () => {
    const names = ["señal 1", "senal-1", "$end", "__proto__", "温度"];
    const { text } = await exported(
      "vcd",
      `const calls = new DirectCalls(hal, Object.fromEntries(params.names.map((name) => [name, () => hal.busy(0.01)])));
       for (const name of params.names) calls.post(name);`,
      { duration: "1ms", params: { names } },
    );
    const decoded = rises(text);
    const wires = Object.keys(decoded).filter((wire) => wire.startsWith("handler_"));
    expect(wires).toEqual(
      ["senal_1", "senal_1_2", "_end", "__proto__", "_"].map((name) => `handler_${name}`),
    );
    expect(wires.map((wire) => decoded[wire].length)).toEqual([1, 1, 1, 1, 1]);
  });
});

/** When a wire changes, in ms. */
function changes(text, wire) {
  const [, count, unit] = /\$timescale (\d+) (\w+)/.exec(text);
  const unitMs = count * { ps: 1e-9, ns: 1e-6, us: 1e-3, ms: 1 }[unit];
  const [, code] = new RegExp(`wire 1 (\\w+) ${wire} `).exec(text);
  const moments = text.split("$end\n").at(-1).split("#");
  return moments
    .map((moment) => moment.split("\n"))
    .filter((lines) => lines.includes(`0${code}`) || lines.includes(`1${code}`))
    .map(([at]) => at * unitMs);
}

test("short pulses in a long run are all in the file", () => {
  const path = join(scratch(), "pulses.vcd");
  const run = irqlab(["run", "test/cases/faults/short-pulses.yaml", "--json", "--vcd", path]);
  expect(JSON.parse(run.stdout).devices.clk.activations).toBe(952);
  const text = readFileSync(path, "utf8");
  expect([changes(text, "D9").length, changes(text, "device_clk").length]).toEqual([1904, 1904]);
});

test.each([
  ["realistic", "1h", 50],
  ["ideal", "20ms", 500],
  ["ideal", "1h", 500],
])(
  "with %s timing for %s, a burst keeps its %d pulses and its time",
  async (timing, duration, count) => {
    const { report, text } = await exported(
      "vcd",
      `hal.gpio.mode("D9", "output"); hal.delay(10);
     for (let i = 0; i < ${count}; i++) { hal.gpio.write("D9", 1); hal.gpio.write("D9", 0); }`,
      { timing, duration, devices: { clk: { type: "led", pin: "D9" } } },
    );
    const real = report.facts.filter(({ kind }) => kind === "device").map(({ atMs }) => atMs);
    const written = changes(text, "device_clk");
    expect(written).toHaveLength(2 * count);
    expect(Math.abs(written.at(-1) - real.at(-1))).toBeLessThan(duration === "1h" ? 0.035 : 0.0035);
    expect(/some edges come up to \d+ [pnu]s late/.test(text)).toBe(timing === "ideal");
  },
);

test("a handler inside itself is one stretch", async () => {
  const { text } = await exported(
    "vcd",
    `const calls = new DirectCalls(hal, { go(more) { hal.busy(1); if (more) calls.post("go", false); hal.busy(1); } });
     hal.busy(1); calls.post("go", true);`,
    { timing: "ideal", duration: "10ms" },
  );
  expect(text).toContain("$var wire 1 A handler_go $end");
  expect(text.split("$end\n").at(-1)).toBe("#1000\n1A\n#5000\n0A\n#10000\n");
});

test.each([
  [16e6, 50, 1, "100 ps", "exact"],
  [16e6, 1000, 2, "1 ns", "exact"],
  [16e6, 10_000, 16_000, "1 us", "exact"],
  [1e6, 60_000, 1, "1 us", "exact"],
  [16e6, 10_000, 1, "10 ns", "less than a cycle"],
  [48e6, 50, 1, "10 ns", "less than a cycle"],
  [16e6, 600_000, 1, "1 us", "more than a cycle"],
])(
  "%d Hz for %d ms, in steps of %d cycles, has a unit of %s",
  (hertz, ms, grain, text, accuracy) => {
    expect(chooseTimescale(hertz, ms, grain, () => 0)).toMatchObject({
      text,
      accuracy: expect.stringContaining(accuracy),
    });
  },
);

test("a run with too many edges is refused, with the length that fits", () => {
  const vcd = new Vcd(() => {}, { devices: {}, chip: { clockHz: 1e6 } });
  expect(() => {
    for (let feed = 0; feed <= MOST_EDGES / 2; feed++) vcd.see({ kind: "feed", atMs: feed / 100 });
  }).toThrow(/up to 5,000,000 edges.*\n.*first 24750ms fit/);
});
