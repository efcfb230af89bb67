import fc from "fast-check";
import { expect, it } from "vitest";
import { layOut } from "../../dashboard/client/board/layout.js";
import { partsOf } from "../../dashboard/client/board/parts.js";
import { DEVICE_KINDS } from "../../devices/registry.js";
import { ANALOG_PINS, PINS } from "../../hal/mcu/names.js";

const draw = (devices, kinds = DEVICE_KINDS) =>
  layOut(partsOf(Object.entries(devices), kinds), { pins: PINS, analogPins: ANALOG_PINS }, false);

const segments = ({ path }) => path.slice(1).map((to, at) => [path[at], to]);
const meet = (a, b) =>
  ["x", "y"].every((axis) => {
    const [first, second] = [a, b].map((ends) => ends.map((point) => point[axis]));
    return Math.min(...first) <= Math.max(...second) && Math.min(...second) <= Math.max(...first);
  });
const pairs = (items) => items.flatMap((a, at) => items.slice(at + 1).map((b) => [a, b]));
const crossings = ({ wires }) =>
  pairs(wires).filter(([a, b]) => segments(a).some((s) => segments(b).some((t) => meet(s, t))))
    .length;

it("neither crosses wires nor overlaps cards, when each part has one wire", () => {
  const types = fc.array(fc.constantFrom("button", "smoke", "led"), {
    minLength: 16,
    maxLength: 16,
  });
  fc.assert(
    fc.property(fc.shuffledSubarray([...PINS]), types, (pins, types) => {
      const layout = draw(
        Object.fromEntries(pins.map((pin, at) => [pin, { type: types[at], pin }])),
      );
      expect(layout.wires).toHaveLength(pins.length);
      expect(crossings(layout)).toBe(0);
      const corners = layout.cards.map(({ x, y, width, height }) => [
        { x, y },
        { x: x + width, y: y + height },
      ]);
      expect(pairs(corners).filter(([a, b]) => meet(a, b))).toEqual([]);
      expect(corners.every(([top, bottom]) => top.y >= 0 && bottom.y <= layout.height)).toBe(true);
    }),
    { seed: 1 },
  );
});

it("puts a display above the board, and crosses none of its wires", () => {
  fc.assert(
    fc.property(fc.shuffledSubarray([...PINS], { minLength: 8, maxLength: 15 }), (pins) => {
      const display = { type: "sevenSegment", segments: pins.slice(0, 7), digits: pins.slice(7) };
      const layout = draw({ display });
      expect(layout.wires).toHaveLength(pins.length);
      expect(crossings(layout)).toBe(0);
      expect(layout.wires.every(({ path }) => path[1].y < layout.board.y)).toBe(true);
    }),
    { seed: 1, numRuns: 40 },
  );
});

it("draws a kind of device that it has never heard of, passing under the board to a far pin", () => {
  const terminals = { clock: { role: "drives" }, data: { role: "listens" } };
  const kinds = { encoder: { about: "Encoder", terminals, properties: {}, accepts: {} } };
  const { wires, board, pads } = draw(
    { knob: { type: "encoder", clock: "D1", data: "D12" } },
    kinds,
  );
  const far = wires.find(({ lead }) => lead.terminal === "data").path;
  expect(pads.find(({ pin }) => pin === "D12")).toMatchObject(far.at(-1));
  expect(Math.max(...far.map(({ y }) => y))).toBeGreaterThan(board.y + board.height);
});
