// Firmware counts in its own words, and the chip in the meter. Each crossing between them copies one way.
import type { Cpu } from "../../../hal/mcu/cpu.js";
import { MAX_CALL_DEPTH } from "../../../hal/mcu/meter.js";
import { Word } from "./abi.js";
import type { Imports } from "./hal-imports.js";

/** Only the stack's size limits the depth of calls. */
const ANY_DEPTH = 2 ** 30;

type Call = Imports[string];
type Untyped = (...args: number[]) => unknown;
type Wrapper = (call: Untyped) => Call;

export interface Crossings {
  toChip(): void;
  toFirmware(): void;
  /** Gives what firmware imports in place of the call of that name. */
  wrap(name: string, call: Call): Call;
}

/** Once the tick runs, time outside the user's functions counts to the point `outside`. */
export function crossings(cpu: Cpu, words: Int32Array, outside: number): Crossings {
  const { meter, ideal } = cpu;
  const tick = cpu.interrupts.line("tick");

  const toChip = (): void => {
    if (ideal) meter.fuel = words[Word.Left] as number;
    else meter.left = words[Word.Left] as number;
    const at = words[Word.At] as number;
    meter.at = at < 0 && tick.enabled ? outside : at;
    meter.setUp = words[Word.SetUp] as number;
    meter.depth = Math.min(words[Word.Depth] as number, MAX_CALL_DEPTH);
    meter.unchanged = words[Word.Unchanged] === 1;
  };
  const toFirmware = (): void => {
    words[Word.Left] = ideal ? meter.fuel : meter.left;
    words[Word.QuietDepth] = meter.quietDepth < 0 ? -1 : ANY_DEPTH;
    words[Word.Unchanged] = meter.unchanged ? 1 : 0;
  };
  const resume = (result: unknown): unknown => {
    toFirmware();
    return result;
  };

  // The JIT inlines a call only where it always has the same target. So each call that an event loop
  // makes at every turn has a wrapper of its own, though they all do what the general one does.
  // biome-ignore-start lint/complexity/noCommaOperator: it keeps each wrapper to one line
  const general: Wrapper = (call) => (a, b, c, d, e) => (toChip(), resume(call(a, b, c, d, e)));
  const frequent: Record<string, Wrapper> = {
    hal_busy: (call) => (a) => (toChip(), resume(call(a))),
    hal_sleep: (call) => () => (toChip(), resume(call())),
    hal_irq_save: (call) => () => (toChip(), resume(call())),
    hal_irq_restore: (call) => (a) => (toChip(), resume(call(a))),
    hal_watchdog_feed: (call) => () => (toChip(), resume(call())),
    hal_trace_posted: (call) => (a, b, c, d) => (toChip(), resume(call(a, b, c, d))),
    hal_trace_taken: (call) => (a, b) => (toChip(), resume(call(a, b))),
    hal_trace_handler_start: (call) => (a, b, c, d) => (toChip(), resume(call(a, b, c, d))),
    hal_trace_handler_end: (call) => () => (toChip(), resume(call())),
  };
  // biome-ignore-end lint/complexity/noCommaOperator: see above

  // A function of which there is only one closure is compiled with all that it closes over as constants.
  const wrapped = new Map<Call, Call>();
  const wrap = (name: string, call: Call): Call => {
    if (!wrapped.has(call)) wrapped.set(call, (frequent[name] ?? general)(call as Untyped));
    return wrapped.get(call) as Call;
  };
  return { toChip, toFirmware, wrap };
}
