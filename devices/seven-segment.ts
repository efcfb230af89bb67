// A common-cathode seven-segment display, with its series resistors. A segment is lit while its pin
// is driven high and its digit's pin is driven low. Its text is what an eye keeps of the last 20 ms.
// Left out: the current that a pin can carry, so that a digit of many segments is no dimmer.
import type { DeviceKind } from "./device.js";
import { Exposure, SEGMENTS } from "./seven-segment-exposure.js";
import { watchRefresh } from "./seven-segment-refresh.js";
import { pinsAt } from "./terminals.js";

const POINT = 0x80;
/** By the lit segments, with a as bit 0. Where a letter looks like a digit, it is the digit. */
// biome-ignore format: a table
const CHARACTERS: Readonly<Record<number, string>> = {
  63: "0", 6: "1", 91: "2", 79: "3", 102: "4", 109: "5", 125: "6", 7: "7",
  39: "7", 127: "8", 111: "9", 103: "9", 119: "A", 124: "b", 57: "C", 88: "c",
  94: "d", 121: "E", 113: "F", 61: "G", 118: "H", 116: "h", 48: "I", 30: "J",
  14: "J", 56: "L", 84: "n", 92: "o", 115: "P", 80: "r", 120: "t", 62: "U",
  28: "u", 110: "y", 64: "-", 8: "_", 72: "=", 99: "°", 0: " ",
};

const characterOf = (segments: number): string =>
  (CHARACTERS[segments & ~POINT] ?? "?") + (segments & POINT ? "." : "");

export const sevenSegment: DeviceKind = {
  about: "Seven-segment display",
  terminals: {
    segments: {
      role: "listens",
      list: { min: 7, names: SEGMENTS },
      about: "Segments a to g, and then the point. Each is lit while driven high",
    },
    digits: {
      role: "listens",
      optional: true,
      list: { min: 0, names: ["1", "2", "3", "4", "5", "6", "7", "8"] },
      about: "The leftmost digit first. Each is lit while driven low",
    },
  },
  properties: {},
  values: { refreshHz: "Hz" },
  showsText: true,
  accepts: {},

  create(config, board) {
    const { clock, pins, setActive, text } = board;
    const segments = pinsAt(config, "segments").map((pin) => pins.wire(pin));
    const digits = pinsAt(config, "digits").map((pin) => pins.wire(pin));
    const refresh = watchRefresh(board, digits);
    const exposure = new Exposure(clock, Math.max(1, digits.length), () => {
      const seen = exposure.seen();
      setActive(seen.some((lit) => lit !== 0));
      text(seen.map(characterOf).join("").trimEnd());
      refresh.look();
    });
    const bitsOf = (wires: typeof digits, level: number): number =>
      wires.reduce((bits, wire, index) => (wire.driven === level ? bits | (1 << index) : bits), 0);
    const update = (): void => {
      exposure.light(digits.length > 0 ? bitsOf(digits, 0) : 1, bitsOf(segments, 1));
    };
    for (const wire of [...segments, ...digits]) wire.onDriven(update);
    text("");
    return {
      view: () => ({ kind: "segments", lit: exposure.seen(), brightness: exposure.brightness() }),
    };
  },
};
