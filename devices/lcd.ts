// A 5 V character LCD with an HD44780 controller, wired for 4 bits with R/W to ground. It takes a
// nibble as `e` falls. It starts in 8-bit mode, in which its pull-ups make the four unwired bits 1.
// A nibble that comes while it is busy is lost. Left out: reading, and so the busy flag; set-up and
// hold times; the 5×10 font; contrast and backlight; and one-row modules that are wired as two lines.
import type { DeviceKind, DeviceView } from "./device.js";
import { characterOf, Hd44780 } from "./hd44780.js";
import { LcdReports } from "./lcd-reports.js";
import { LcdWriters } from "./lcd-writers.js";
import { pinsAt } from "./terminals.js";

const POWER_ON_MS = 15;
const ENABLE_PULSE_MS = 0.00023;

export const lcd: DeviceKind = {
  about: "Character LCD",
  terminals: {
    rs: { role: "listens", about: "Low for an instruction, high for a character" },
    e: { role: "listens", about: "A nibble is taken as it falls" },
    data: {
      role: "listens",
      list: { min: 4, names: ["DB4", "DB5", "DB6", "DB7"] },
      about: "DB4 to DB7",
    },
  },
  properties: {
    columns: {
      kind: "number",
      whole: true,
      default: 16,
      min: 8,
      max: 40,
      unit: "",
      about: "Characters in a row",
    },
    rows: { kind: "number", whole: true, default: 2, min: 1, max: 4, unit: "", about: "1, 2 or 4" },
  },
  showsText: true,
  accepts: {},

  create(config, board) {
    const { clock, pins, firmware, resetting, setActive, text } = board;
    const rs = pins.wire(String(config.rs));
    const enable = pins.wire(String(config.e));
    const data = pinsAt(config, "data").map((pin) => pins.wire(pin));
    const columns = Number(config.columns);
    const controller = new Hd44780();
    const writers = new LcdWriters(firmware);
    const reports = new LcdReports(board, enable, controller, writers);
    // Under ideal timing, the code between two edges takes no time.
    const shortest = board.ideal ? 0 : Math.ceil(ENABLE_PULSE_MS * clock.cyclesPerMs);
    let busy = { since: 0, cycles: clock.cycles(POWER_ON_MS) };
    let highNibble: number | undefined;
    let roseAt = 0;

    /** Rows 3 and 4 carry on the controller's two lines. */
    const addresses = (): number[][] =>
      Array.from({ length: Number(config.rows) }, (_, row) =>
        Array.from({ length: columns }, (_, column) =>
          controller.addressAt(row % 2, (row >> 1) * columns + column),
        ),
      );
    const codes = (): number[][] =>
      addresses().map((row) => row.map((at) => controller.shownAt(at)));
    const publish = (): void => {
      if (!controller.changed) return;
      controller.changed = false;
      setActive(controller.displayOn);
      text(
        codes()
          .map((row) => row.map(characterOf).join("").trimEnd())
          .join("\n"),
      );
    };

    const take = (byte: number): void => {
      const isCharacter = rs.driven !== 0;
      const cursor = controller.cursor;
      reports.taking(byte, isCharacter);
      const ms = isCharacter ? controller.write(byte) : controller.execute(byte);
      busy = { since: clock.now, cycles: clock.cycles(ms) };
      highNibble = undefined;
      if (!resetting()) writers.took(isCharacter, byte >= 0x40 || cursor !== controller.cursor);
      publish();
    };
    const strobe = (): void => {
      const { now } = clock;
      const isBusy = now - busy.since < busy.cycles;
      const nibble = data.reduce((bits, { driven }, bit) => bits | ((driven ?? 1) << bit), 0);
      if (!resetting()) writers.strobed(isBusy, highNibble !== undefined, enable.setAt);
      if (now - roseAt >= shortest) reports.strobed(nibble, rs.driven !== 0);
      if (now - roseAt < shortest) reports.tooShort(now - roseAt, shortest);
      else if (isBusy) reports.tooSoon(now - busy.since, busy.cycles);
      else if (controller.eightBits) take((nibble << 4) | 0x0f);
      else if (highNibble === undefined) highNibble = nibble;
      else take((highNibble << 4) | nibble);
    };
    enable.onDrivenHigh((high) => {
      if (high) roseAt = clock.now;
      else strobe();
    });
    publish();

    const view = (): DeviceView => {
      const { displayOn, cursorOn, blinkOn, cgram, cursor } = controller;
      const place = displayOn && cursor >= 0 ? addresses().flat().indexOf(cursor) : -1;
      const [row, column] = [Math.floor(place / columns), place % columns];
      const isShown = place >= 0 && (cursorOn || blinkOn);
      return {
        kind: "lcd",
        codes: codes(),
        cgram: [...cgram],
        cursor: isShown ? { row, column, underline: cursorOn, blink: blinkOn } : null,
      };
    };
    return { view };
  },
};
