import type { Clock } from "../hal/mcu/clock.js";
import type { Pins } from "../hal/mcu/pins.js";
import type { Random } from "../hal/mcu/random.js";
import type { FirmwareWatch } from "./timing-faults.js";

/** A device's entry in a scenario: its type, then pin names and properties by their keys. */
export interface DeviceConfig {
  type: string;
  [key: string]: string | number | boolean | string[] | Record<string, unknown>;
}

/** What one device may show. */
export const VALUE_LIMITS = { names: 32, nameLength: 64, textLength: 500 } as const;

/** What a terminal does to the pin that it is wired to. */
export type Role =
  /** Drives it high or low at all times. */
  | "drives"
  /** Ties it to one level at times, and lets go otherwise. */
  | "switches"
  /** Only senses it. */
  | "listens"
  /** Puts a voltage on an analog pin. */
  | "analog";

export interface Terminal {
  role: Role;
  optional?: true;
  /** Makes its key a list of that many pins. `names` has a short name for each place in the list. */
  list?: { min: number; names: readonly string[] };
  about: string;
}

export type Property = { about: string } & (
  | { kind: "duration"; default: number; idealDefault?: number; min: number; max: number }
  | { kind: "number"; default: number; min: number; max: number; unit: string; whole?: true }
  | { kind: "choice"; default: string; options: readonly string[] }
  | { kind: "flag"; default: boolean }
);

/** What is needed to draw a display as it is now. */
export type DeviceView =
  /** By digit, leftmost first: the segments seen, with a as bit 0, and the share of the time that it is lit. */
  | { kind: "segments"; lit: number[]; brightness: number[] }
  | {
      kind: "lcd";
      /** By row and column. Codes 0 to 15 are the characters of `cgram`, twice over. */
      codes: number[][];
      /** Eight rows for each of eight characters, top first. The leftmost dot is bit 4. */
      cgram: number[];
      cursor: { row: number; column: number; underline: boolean; blink: boolean } | null;
    };

/** What the timeline can do to a device. A kind's `accepts` says which of these it has. */
export interface Device {
  press?(): void;
  release?(): void;
  pulse?(): void;
  set?(to: number | boolean, overMs: number): void;
  turn?(detents: number, overMs: number): void;
  send?(bytes: readonly number[]): void;
  /** For the page. It changes nothing. */
  view?(): DeviceView;
}

/** All that a device can reach. */
export interface Board {
  readonly name: string;
  readonly clock: Clock;
  readonly pins: Pins;
  /** This device's own stream. */
  readonly random: Random;
  /** Whether the run has ideal timing, under which code takes no time. */
  readonly ideal: boolean;
  readonly firmware: FirmwareWatch;
  /** Whether it is a reset, and not firmware, that is changing the chip's pins. */
  resetting(): boolean;
  /**
   * Traces that the device is now pressed, lit, sounding and so on, or no longer. A device that
   * follows a pin after a delay passes what `resetting` gave as the pin changed.
   */
  setActive(active: boolean, byReset?: boolean): void;
  /**
   * Traces a figure, such as degrees, for checks and the report. With `overMs`, it moves there from
   * where it is in a straight line. The first figure that a device shows is drawn beside it.
   * It throws past the `VALUE_LIMITS`, as `text` does, and for a figure that is not finite.
   */
  show(value: string, to: number, overMs?: number): void;
  /** Traces the text that the device now displays. */
  text(text: string): void;
  /** Makes a device that does what its model says. */
  readonly models: { wire(config: DeviceConfig, board: Board): Device };
}

/** A type of device. Scenario checks, the JSON Schema and the palette all derive from this. */
export interface DeviceKind {
  about: string;
  /** Its entry has `model`, `pins` and `with`, in place of terminals and properties. */
  hasModel?: true;
  /** By the key that names the pin in a scenario. */
  terminals: Record<string, Terminal>;
  properties: Record<string, Property>;
  /** The unit of each value that it shows, by name, or "any" if it names them only as it runs. */
  values?: Record<string, string> | "any";
  showsText?: true;
  accepts: {
    press?: true;
    pulse?: true;
    send?: true;
    turn?: true;
    /** The values that `set` takes. A "flag" is true or false, and changes at once. */
    set?: { kind: "number" | "flag" | "flag-or-number"; min: number; max: number; unit: string };
  };
  /** `config` has been checked, and has every property. Durations are in milliseconds. */
  create(config: DeviceConfig, board: Board): Device;
}
