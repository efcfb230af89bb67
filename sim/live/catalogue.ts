import type { DeviceKind } from "../../devices/device.js";

export type { DeviceConfig, Property, Role, Terminal } from "../../devices/device.js";

export interface Words {
  en: string;
  es?: string;
}

/** How a page lets a param be changed. */
export type Control = { label: Words } & (
  | { unit?: string; min: number; max: number; step?: number }
  | { options: (string | number | boolean)[] }
);

export interface Lab {
  name: string;
  /** The word by which a picker groups it: start, course, handout or bug. */
  topic: string;
  title: Words;
  about: Words | null;
  /** Whether the user has an edited copy, which opens in its place. */
  copied: boolean;
}

/** What a page needs to offer parts, pins and completions. */
export interface Catalogue {
  /** By the type that scenarios give it. */
  devices: Record<string, Omit<DeviceKind, "create">>;
  pins: readonly string[];
  analogPins: readonly string[];
  lines: readonly string[];
  /** The source of the `Hal` interface, with its comments. */
  hal: string;
}
