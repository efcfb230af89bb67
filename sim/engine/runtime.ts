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
import { guardBuiltIns, guardRun } from "./language/hidden-changes.js";
import { harden, lockDown } from "./lockdown.js";
import type { Program } from "./program.js";
import type { Scenario } from "./scenario.js";
import { library, type SelfReported } from "./self-reported.js";
import { UnknownNames } from "./unknown-names.js";
import { loadWasm } from "./wasm/load.js";

type Factory = (meter: Meter, library: object, isHarmless: IsHarmless) => unknown;

// biome-ignore lint/security/noGlobalEval: loading firmware is this file's job; lockDown removes it
const evaluate: (source: string) => unknown = eval;

/** What `console` and `Math.random` do for the code that is running. */
interface Globals {
  log(text: string): void;
  random(): number;
}

/** Built-ins are frozen once for many runs, so they look it up here. */
let globals: Globals | undefined;
/** Loading the same program again would throw away what the JIT has learnt of it. */
let loaded: { code: string; factory: Factory } | undefined;

/** Makes the realm that the engine has been loaded into fit for firmware. Call it once. */
export function prepareRealm(): void {
  const log = (...values: unknown[]): void => globals?.log(values.map(asText).join(" "));
  Object.assign(globalThis, { console: { log, info: log, debug: log, warn: log, error: log } });
  Math.random = () => globals?.random() ?? 0;
  guardBuiltIns();
  lockDown(library);
  listBuiltIns();
  listLibrary(library);
}

export function useGlobals(given: Globals): void {
  globals = given;
}

/** Each call of the result runs the top level of the program's files, and gives the default export. */
export function loadFactory(code: string): (meter: Meter) => unknown {
  if (loaded?.code !== code)
    loaded = { code, factory: evaluate(`"use strict";(${code})`) as Factory };
  const { factory } = loaded;
  return (meter) => factory(meter, library, isHarmless);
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
  wasm: loadWasm,
  exercise: (chip, _, scenario) => loadExercise(chip, scenario.exercise),
};

function loadJavaScript(
  chip: Chip,
  program: Program,
  scenario: Scenario,
  selfReported: SelfReported,
): Loaded {
  const factory = loadFactory(program.code);
  const hal = selfReported.watch(chip.hal);
  const unknownNames = new UnknownNames(hal, chip.cpu.meter);
  chip.cpu.explainError = (error) => unknownNames.explain(error);
  harden(hal);
  listHal(hal);
  guardRun(chip.cpu);
  const params = JSON.stringify(scenario.params);
  const boot = (): void => {
    // As with C's rand(), each boot draws the same numbers.
    let stream: Random | undefined;
    const random = (): number => {
      stream ??= new Random(scenario.seed, "firmware");
      return stream.next();
    };
    useGlobals({ log: hal.mark, random });
    unknownNames.reset();
    const main = factory(chip.cpu.meter);
    if (typeof main !== "function") {
      chip.cpu.fault("the default export must be a function: export default function main(hal) {}");
    }
    (main as (hal: Hal, params: unknown) => void)(hal, JSON.parse(params));
  };
  return { boot };
}
