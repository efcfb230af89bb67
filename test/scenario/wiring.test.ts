import { expect, test } from "vitest";
import { DEVICE_KINDS } from "../../devices/registry.js";
import { parseScenario } from "../../sim/platform/node/load.js";
import { errorText, read } from "./reading.js";

/** "a" is on line 2, and "b" on line 3. */
const wired = (a, b = "type: led, pin: D15") => `devices:\n  a: { ${a} }\n  b: { ${b} }`;
const ALERT = "type: temperature, pin: A0, alert: D2";

test.each([
  ["type: pulse, pin: D2", "type: smoke, pin: D2", /"a" and "b" both drive D2/],
  ["type: pulse, pin: D2", "type: temperature, pin: A0, ready: d2", /b.ready: .*both drive D2/],
  ["type: pulse, pin: D2", "type: button, pin: D2", /"a" drives D2 .* "b" ties it to ground/],
  [ALERT, "type: smoke, pin: D2", /"b" drives D2 .* "a" ties it to ground/],
  ["type: button, pin: D2", "type: button, pin: D2, to: vcc", /short the supply/],
  [ALERT, "type: button, pin: D2, to: VCC", /short the supply/],
  [ALERT, "type: smoke, pin: D3, analog: A0", /both put a voltage on A0/],
  ["type: serial", "type: serial", /one serial input/],
])("{ %s } and { %s } clash", (a, b, cause) => {
  expect(errorText(wired(a, b))).toMatch(/^s.yaml:3: devices.b/);
  expect(errorText(wired(a, b))).toMatch(cause);
});

test.each([
  ["type: button, pin: D2", "type: button, pin: D2"],
  ["type: button, pin: D2, to: vcc", "type: button, pin: D2, to: vcc"],
  [ALERT, "type: temperature, pin: A1, alert: D2"],
  [ALERT, "type: button, pin: D2"],
  ["type: led, pin: D2", "type: pulse, pin: D2"],
  ["type: button, pin: D2", "type: led, pin: D2"],
  ["type: led, pin: D2", "type: buzzer, pin: D2"],
])("{ %s } and { %s } may share a pin", (a, b) => {
  expect(Object.keys(read(wired(a, b)).devices)).toEqual(["a", "b"]);
});

test.each([
  ["type: led, pin: D16", /no pin "D16".\n {2}Use a digital pin, D0 to D15/],
  ["type: led, pin: 13", /no pin 13.\n {2}Did you mean "D13"/],
  ["type: temperature, pin: D2", /D2 is a digital pin.*\n {2}Use an analog pin, A0 to A5/],
  ["type: button, pin: A0", /A0 is an analog pin.*\n {2}Use a digital pin/],
  ["type: button", /"pin" is missing/],
  ["pin: D2", /"type" is missing.*\n.*button, pulse/],
  ["type: pulse, pin: D2, ack: D2", /both "pin" and "ack" on D2/],
  ["type: temperature, pin: A0, celsius: 200", /200 is over the limit of 125 °C/],
  ["type: button, pin: D2, bounce: 1s", /1s is over the limit of 100ms/],
])("{ %s } is explained", (device, message) => {
  expect(errorText(wired(device))).toMatch(/^s.yaml:2: devices.a/);
  expect(errorText(wired(device))).toMatch(message);
});

test("only a sketch can have a digital part on an analog pin", () => {
  const inSketch = (a, b) => parseScenario(`${wired(a, b)}\nfirmware: Main.INO`, "s.yaml");
  expect(inSketch("type: button, pin: a2").scenario.devices.a.pin).toBe("A2");
  expect(() => inSketch("type: led, pin: 16")).toThrow('Did you mean "A2"');
  const knob = "type: potentiometer, pin: A2";
  expect(() => inSketch("type: led, pin: A2", knob)).toThrow("both a voltage and");
  expect(() => inSketch(knob, "type: button, pin: A2")).toThrow("both a voltage and");
});

const BUILT_IN = Object.entries(DEVICE_KINDS).filter(([type]) => type !== "custom");

test.each(BUILT_IN)("a %s gets the registry's defaults", (type, kind) => {
  let used = 0;
  const pins = Object.entries(kind.terminals).map(([key, { role, list }]) => {
    const pin = () => `${role === "analog" ? "A" : "D"}${used++}`;
    return `${key}: ${list ? `[${list.names.map(pin)}]` : pin()}`;
  });
  const { a } = read(wired([`type: ${type}`, ...pins].join(", "))).devices;
  expect(a.type).toBe(type);
  for (const [key, property] of Object.entries(kind.properties)) {
    expect(a[key]).toBe(property.default);
  }
});
