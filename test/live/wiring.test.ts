import { expect, test } from "vitest";
import { disk } from "../../sim/platform/node/disk.js";
import { listLabs, loadScenario, parseScenario } from "../../sim/platform/node/load.js";
import { rewire } from "../../sim/scenario/rewire.js";
import { SCENARIO } from "./panel.js";

const rewired = (text, changes) => rewire(disk, parseScenario(text, "scenario.yaml"), changes);
const devicesOf = (text) => parseScenario(text, "scenario.yaml").scenario.devices;

test("only what changed is rewritten, and the comments stay", () => {
  const text = rewired(SCENARIO, {
    up: { type: "button", pin: "D4", bounce: 0 },
    heat: { ...devicesOf(SCENARIO).heat, period: 250 },
    down: { type: "button", pin: "D3" },
  });
  expect(text).toBe(
    SCENARIO.replace("D2", "D4").replace(
      "A0 }",
      "A0, period: 250ms }\n  down: { type: button, pin: D3 }",
    ),
  );
});

test.each(["\n", "\r\n"])("a wire that is put back leaves the file as it was typed", (end) => {
  const more = "checks:\n  safe: {never: [up, not up]}    # as typed\n";
  const text = (SCENARIO + more).replaceAll("\n", end);
  const moved = rewired(text, { up: { pin: "D4" } });
  expect(moved).toBe(text.replace("D2", "D4"));
  expect(rewired(moved, { up: { pin: "D2" } })).toBe(text);
});

test("a removed device takes its steps, probes and expectations with it", () => {
  const more = `timeline:
  - { at: 1s, press: up }
  - { at: 2s, set: heat, to: 30 } # stays
expect:
  probes.lit.missed: 0
  devices.up.activations: 1
  resets.count: 0
`;
  const text = rewired(SCENARIO + more, { up: null });
  const { timeline, probes, expect: expected } = parseScenario(text, "scenario.yaml").scenario;
  expect([timeline.length, probes, expected]).toEqual([1, {}, { "resets.count": 0 }]);
  expect(text).toContain("# stays");
});

test.each([
  ["no devices yet", "firmware: main.ts\n"],
  ["an empty section", "firmware: main.ts\ndevices: # none yet\n"],
  ["an empty mapping", "firmware: main.ts\ndevices: {}\n"],
  ["capitals and CRLF", "Firmware: main.ts\r\nDevices:\r\n  a: { Type: LED, Pin: d1 }\r\n"],
  ["block style", "firmware: main.ts\ndevices:\n  a:\n    type: led\n    pin: D1\n"],
  ["JSON", '{ "firmware": "main.ts", "devices": { "a": { "type": "led", "pin": "D1" } } }'],
])("a file with %s", (_, text) => {
  for (const name of ["a", "A", "__proto__", "botón: 1", "12"]) {
    const after = rewired(text, Object.fromEntries([[name, { type: "led", pin: "D5" }]]));
    const expected = new Map([
      ...Object.entries(devicesOf(text)),
      [name, expect.objectContaining({ type: "led", pin: "D5" })],
    ]);
    expect(new Map(Object.entries(devicesOf(after)))).toEqual(expected);
    expect(after.includes("\r\n")).toBe(text.includes("\r\n"));
    expect(after.includes("# none yet")).toBe(text.includes("# none yet"));
    if (text.startsWith("{")) expect(JSON.parse(after).firmware).toBe("main.ts");
  }
});

test("an alias changes alone, and its anchor is refused", () => {
  const text = "firmware: main.ts\ndevices:\n  a: &lamp { type: led, pin: D1 }\n  b: *lamp\n";
  expect(devicesOf(rewired(text, { b: { pin: "D2" } }))).toMatchObject({
    a: { pin: "D1" },
    b: { pin: "D2" },
  });
  expect(() => rewired(text, { a: { pin: "D2" } })).toThrow("alias");
  expect(() => rewired(text, { a: null })).toThrow("alias");
});

test("any part of any bundled scenario can be removed, with all that names it", () => {
  const failures = listLabs()
    .flatMap(({ name, others }) => [name, ...others])
    .map((name) => loadScenario(name))
    .flatMap((loaded) =>
      Object.keys(loaded.scenario.devices).flatMap((device) => {
        try {
          const { scenario } = parseScenario(rewire(disk, loaded, { [device]: null }), loaded.file);
          return Object.hasOwn(scenario.devices, device) ? `${device} is still there` : [];
        } catch (error) {
          return error.message;
        }
      }),
    );
  expect(failures).toEqual([]);
});

test("a removed part takes its own label along, and no other", () => {
  const text = `firmware: main.ts
devices: { a: { type: led, pin: D1 }, A: { type: led, pin: D2 }, b: { type: led, pin: D3 } }
Labels: { Devices: { A: { es: luz }, b: { es: piloto } } }
`;
  const { labels } = parseScenario(rewired(text, { a: null, b: null }), "scenario.yaml");
  expect(labels.devices).toEqual({ A: { es: "luz" } });
});
