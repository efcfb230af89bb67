// Runs firmware that was compiled to WebAssembly. It can reach nothing but its RAM and these imports.
import type { Chip } from "../../../hal/mcu/chip.js";
import { UNWIND } from "../../../hal/mcu/halt.js";
import { Kind } from "../../../hal/mcu/records.js";
import type { BoardNotes } from "../board/board.js";
import type { Program } from "../program.js";
import type { Scenario } from "../scenario.js";
import {
  Fault,
  Hazard,
  LIBRARY_MODULE,
  MEMORY_PAGES,
  type MeterImports,
  type ProgramExports,
  RAM_END,
  RAM_START,
  USER_MODULE,
  Word,
} from "./abi.js";
import { arduinoImports } from "./arduino-imports.js";
import { checkImports } from "./checks.js";
import { turnsAlike } from "./counting.js";
import { crossings } from "./crossings.js";
import { BAD_CALL, describeFault } from "./faults.js";
import { halImports, type Imports } from "./hal-imports.js";
import { paramImports } from "./param-imports.js";
import { Ram } from "./ram.js";
import { spelledInC } from "./spelling.js";
import { TraceImports } from "./trace-imports.js";
import { fromBase64, type WasmMemory, type WasmModule, wasm } from "./web-assembly.js";

const HAZARDS = {
  [Hazard.LostUpdate]: Kind.LostUpdate,
  [Hazard.TornRead]: Kind.TornRead,
  [Hazard.MissingVolatile]: Kind.MissingVolatile,
};

/** Loading the same program again would throw away what the JIT has learnt of it. */
let loaded: { code: string; module: WasmModule; memory: WasmMemory } | undefined;

export function loadWasm(
  chip: Chip,
  { code, points, isSketch }: Program,
  { params }: Scenario,
): { boot(): void; notes(): Partial<BoardNotes> } {
  if (loaded?.code !== code) {
    const memory = new wasm.Memory({ initial: MEMORY_PAGES, maximum: MEMORY_PAGES });
    loaded = { code, module: new wasm.Module(fromBase64(code)), memory };
  } else new Uint8Array(loaded.memory.buffer).fill(0);
  const { module, memory } = loaded;
  const { cpu } = chip;
  const { meter } = cpu;
  cpu.respell = spelledInC;
  const bytes = new Uint8Array(memory.buffer);
  const words = new Int32Array(memory.buffer, 0, RAM_START / 4);
  const ram = new Ram(cpu, memory.buffer);
  const trace = new TraceImports(chip, ram);
  const isrs = new Map<number, () => void>();
  let program: ProgramExports | undefined;

  // Once a sketch has started its clock, the time between two runs of loop() counts to that function.
  const betweenTurns = isSketch ? points.findIndex(({ name }) => name === "loop") : -1;
  const { toChip, toFirmware, wrap } = crossings(cpu, words, betweenTurns);

  const run = (firmware: () => unknown): void => {
    toFirmware();
    try {
      firmware();
    } catch (error) {
      if (error === UNWIND) throw error;
      toChip();
      // The meter checks for every other trap before it can happen.
      if (error instanceof wasm.RuntimeError) cpu.fault(BAD_CALL);
      throw error;
    }
    toChip();
  };

  const asIsr = (firmware: () => unknown) => (): void => {
    const context = words[Word.Context] as number;
    const { openHandlers } = trace;
    words[Word.Context] = words[Word.Entries] = meter.entries;
    trace.openHandlers = 0;
    run(firmware);
    if (trace.openHandlers > 0) cpu.fault("an ISR returned without hal_trace_handler_end()");
    trace.openHandlers = openHandlers;
    words[Word.Context] = context;
  };

  const isrAt = (pointer: number): (() => void) | undefined => {
    const { functions } = program as ProgramExports;
    const firmware = pointer >>> 0 < functions.length ? functions.get(pointer) : null;
    // One for each function, so that attaching the same ISR again replaces nothing.
    if (firmware && !isrs.has(pointer)) isrs.set(pointer, asIsr(firmware));
    return isrs.get(pointer);
  };

  const meterImports: MeterImports = {
    trap(isStatement) {
      if (isStatement) cpu.trap();
      else cpu.chargeHarmless(0);
    },
    called: () => meter.called(),
    returned: () => meter.returned(),
    turn(loop, previous, sameLocals) {
      // The skipper knows a loop by its point, and the library's loops have none.
      const { at } = meter;
      meter.at = points.length + loop;
      const now = meter.turn(previous, sameLocals === 1);
      meter.at = at;
      words[Word.Countdowns + loop] = meter.turnsToIgnore + 1;
      return now;
    },
    count: (count, limit, step, bits, cyclesEach) =>
      meter.skipsLoops ? meter.skipTurns(cyclesEach, turnsAlike(count, limit, step, bits)) : 0,
    fault(fault, address) {
      // The cycles before it come first, and a watchdog may run out in them.
      if (fault !== Fault.StackOverflow) cpu.chargeHarmless(0);
      return cpu.fault(describeFault(fault, address));
    },
    hazard: (hazard, point) => cpu.records.write(HAZARDS[hazard], point, 0, 0),
  };

  const forLibrary = {
    ...halImports(chip, ram, isrAt),
    ...arduinoImports(chip),
    ...paramImports(cpu, ram, params),
    ...checkImports(cpu, ram, points),
    ...trace.forLibrary(),
  };
  const offered: Record<string, Imports> = {
    meter: meterImports as unknown as Imports,
    [USER_MODULE]: trace.forUser(forLibrary),
    [LIBRARY_MODULE]: forLibrary,
  };
  const imports: Record<string, Record<string, unknown>> = { meter: { memory } };
  for (const { module: from, name } of wasm.Module.imports(module)) {
    const call = offered[from]?.[name];
    imports[from] ??= {};
    if (call) imports[from][name] = wrap(name, call);
  }

  const boot = (): void => {
    const retainedAt = program?.retained.value ?? 0;
    const retained = bytes.slice(retainedAt, retainedAt + chip.hal.retained.byteLength);
    bytes.fill(0, 0, RAM_END);
    isrs.clear();
    trace.reset();
    program = new wasm.Instance(module, imports).exports as ProgramExports;
    if (retainedAt > 0) bytes.set(retained, retainedAt);
    words[Word.At] = words[Word.SetUp] = -1;
    words[Word.Entries] = meter.entries;
    const { construct, main } = program;
    run(construct);
    run(() => main(0, 0));
    meter.setUp = words[Word.SetUp] = -1;
  };
  return { boot, notes: () => ({ selfReported: [...trace.selfReported] }) };
}
