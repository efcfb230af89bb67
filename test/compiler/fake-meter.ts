import { resolve } from "node:path";
import { runInThisContext } from "node:vm";
import { compileFirmware } from "../../sim/platform/node/toolchain/toolchain.js";
import { InputError } from "../../sim/problem.js";

export const FOLDER = resolve("/no such folder/práctica 1");

/** Compiles texts that are not on disk. A lone text is main.ts. */
export function compile(files, options = {}) {
  const texts = typeof files === "string" ? { "main.ts": files } : files;
  const overlay = Object.fromEntries(
    Object.entries(texts).map(([name, text]) => [resolve(FOLDER, name), text]),
  );
  const main = resolve(FOLDER, "main.ts");
  return compileFirmware({ main, timing: "realistic", overlay, ...options });
}

export async function problemsOf(compiling) {
  const error = await compiling.then(
    () => new Error("It compiled"),
    (reason) => reason,
  );
  if (error instanceof InputError) return error.problems;
  throw error;
}

export const HALT = Symbol("halt");

/** A meter that traps at every point, and keeps a note of all that it is told. */
export class FakeMeter {
  left = 0;
  fuel = 0;
  at = -1;
  depth = 0;
  quietDepth = 0;
  entries = 0;
  priority = 0;
  turnsToIgnore = 0;
  cycles = 0;
  halted = false;
  passed = [];
  calls = [];
  returns = 0;
  thrownAt = [];
  walked = [];
  madeThings = [];
  overwritten = [];
  /** Called at each point that main passes. */
  onPoint = (_point) => {};

  constructor(readonly program) {}

  /** Always set, so that every check for a change runs. */
  get unchanged() {
    return true;
  }

  set unchanged(_) {}

  follow() {}

  turn() {
    return -1;
  }

  trap() {
    const point = { ...this.program.points[this.at], cycles: 0 - this.left };
    this.cycles -= this.left;
    this.left = this.fuel = 0;
    if (this.halted || this.passed.length > 200_000) this.halt();
    this.passed.push(point);
    if (this.priority === 0) this.onPoint(point);
  }

  halt() {
    this.halted = true;
    throw HALT;
  }

  interrupt(isr) {
    const { at } = this;
    this.entries++;
    this.priority++;
    isr();
    this.priority--;
    this.at = at;
  }

  called() {
    this.calls.push(this.program.points[this.at]);
    if (this.depth > 200) this.halt();
  }

  returned() {
    this.returns++;
  }

  threw(error) {
    this.thrownAt.push(this.program.points[this.at]?.line);
    return error;
  }

  walk(subject) {
    this.walked.push(subject);
    return subject;
  }

  made(subject) {
    this.madeThings.push(subject);
    return subject;
  }

  overwrote(point) {
    this.overwritten.push(this.program.points[point]);
  }
}

/** The program's factory, for which any call is harmless. */
export function load(program) {
  const factory = runInThisContext(program.code);
  return (meter, library) => factory(meter, library, () => true);
}

/** Runs the top level, and gives `main` with the meter that it is bound to. */
export async function boot(files, options = {}, library = {}) {
  const { program } = await compile(files, options);
  const meter = new FakeMeter(program);
  const factory = load(program);
  return { main: factory(meter, library), meter, factory, program };
}
