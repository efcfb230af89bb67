// What firmware finds around it when it boots: the library, `console` and `Math.random`.
import type { Hal } from "../../hal/hal.js";
import type { Chip } from "../../hal/mcu/chip.js";
import type { Meter } from "../../hal/mcu/meter.js";
import { Random } from "../../hal/mcu/random.js";
import { asText } from "../../hal/mcu/wording.js";
import type { BoardNotes } from "./board/board.js";
import { loadExercise } from "./exercise/load.js";
import {
  type IsHarmless,
  isHarmless,
  listBuiltIns,
  listHal,
  listLibrary,
} from "./language/harmless.js";
import { harden, lockDown } from "./lockdown.js";
import type { Program } from "./program.js";
import type { Scenario } from "./scenario.js";
import { library, type SelfReported } from "./self-reported.js";
import { UnknownNames } from "./unknown-names.js";

type Factory = (meter: Meter, library: object, isHarmless: IsHarmless) => unknown;

// biome-ignore lint/security/noGlobalEval: loading firmware is this file's job; lockDown removes it
const evaluate: (source: string) => unknown = eval;

/** The boot under way. Built-ins are frozen once for many runs, so they look it up here. */
let booted: { hal: Hal; seed: number; random?: Random } | undefined;
/** Loading the same program again would throw away what the JIT has learnt of it. */
let loaded: { code: string; factory: Factory } | undefined;

/** Makes the realm that the engine has been loaded into fit for firmware. Call it once. */
export function prepareRealm(): void {
  const log = (...values: unknown[]): void => booted?.hal.mark(values.map(asText).join(" "));
  Object.assign(globalThis, { console: { log, info: log, debug: log, warn: log, error: log } });
  Math.random = () => {
    if (!booted) return 0;
    booted.random ??= new Random(booted.seed, "firmware");
    return booted.random.next();
  };
  lockDown(library);
  listBuiltIns();
  listLibrary(library);
}

export interface Loaded {
  /** What the chip is to call at each boot. */
  boot(): void;
  notes?(): Partial<BoardNotes>;
}

/** Prepares a program for a chip. */
type Loader = (
  chip: Chip,
  program: Program,
  scenario: Scenario,
  selfReported: SelfReported,
) => Loaded;

export const LOADERS: Record<Program["format"], Loader> = {
  javascript: loadJavaScript,
  exercise: (chip, _, scenario) => loadExercise(chip, scenario.exercise),
};

function loadJavaScript(
  chip: Chip,
  program: Program,
  scenario: Scenario,
  selfReported: SelfReported,
): Loaded {
  if (loaded?.code !== program.code) {
    loaded = { code: program.code, factory: evaluate(`"use strict";(${program.code})`) as Factory };
  }
  const { factory } = loaded;
  const hal = selfReported.watch(chip.hal);
  const unknownNames = new UnknownNames(hal, chip.cpu.meter);
  chip.cpu.explainError = (error) => unknownNames.explain(error);
  harden(hal);
  listHal(hal);
  const params = JSON.stringify(scenario.params);
  const boot = (): void => {
    // As with C's rand(), each boot draws the same numbers.
    booted = { hal, seed: scenario.seed };
    unknownNames.reset();
    const main = factory(chip.cpu.meter, library, isHarmless);
    if (typeof main !== "function") {
      chip.cpu.fault("the default export must be a function: export default function main(hal) {}");
    }
    (main as (hal: Hal, params: unknown) => void)(hal, JSON.parse(params));
  };
  return { boot };
}
