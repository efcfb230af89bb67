import { expect, it } from "vitest";
import { partsOf } from "../../dashboard/client/board/parts.js";
import { mismatches, wireError } from "../../dashboard/client/board/wiring-errors.js";
import { DEVICE_KINDS } from "../../devices/registry.js";

const wired = (devices) => partsOf(Object.entries(devices), DEVICE_KINDS);

it.each([
  ["button", "button", undefined],
  ["button", "led", undefined],
  ["pulse", "led", undefined],
  ["button", "pulse", "fights"],
  ["smoke", "pulse", "fights"],
  ["temperature", "led", "needsAnalog"],
])("wiring a %s to the digital pin of a %s: %s", (added, present, code) => {
  const parts = wired({ added: { type: added }, present: { type: present, pin: "D2" } });
  expect(wireError(parts[0].leads[0], "D2", parts[0].leads[0].role !== "analog", parts)?.code).toBe(
    code,
  );
});

it.each([
  [{ type: "button", to: "ground" }, "pullup", false, undefined],
  [{ type: "button", to: "vcc" }, "pulldown", false, undefined],
  [{ type: "button", to: "ground" }, "input", true, "floats"],
  [{ type: "button", to: "ground" }, "pulldown", false, "wrongPull"],
  [{ type: "smoke" }, "output", false, "shorted"],
  [{ type: "led" }, "pullup", false, "notOutput"],
  [{ type: "led" }, "output", false, undefined],
])("%o on a pin in mode %s", (config, mode, floating, code) => {
  const found = mismatches(wired({ part: { ...config, pin: "D2" } }), {
    D2: { mode, floating, level: 0 },
  });
  expect(found[0]?.code).toBe(code);
});
