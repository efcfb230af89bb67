import { MAX_PRIORITY } from "../../../../hal/mcu/interrupts.js";
import { STATEMENT_CYCLES } from "../../../../hal/mcu/meter.js";
import type { Point } from "../../../engine/program.js";
import type { Timing } from "../../../engine/scenario.js";
import type { Module } from "../module.js";
import { Skipping } from "./skipping.js";

/** Counters of stores are kept apart for main and for each ISR priority. */
export const LEVELS = MAX_PRIORITY + 1;

const SETS_PROTOTYPE = /Object\.create|setPrototypeOf|__proto__/;

/** Writes each use of the `Meter`, and keeps the list of points that those uses index. */
export class Emitter {
  readonly points: Point[] = [];
  /** The meter's name, which also starts every other name that the compiler brings in. */
  readonly m: string;
  readonly names: { library: string; main: string };
  /** Whether the firmware may inherit from any object, as with `Object.create(hal)`. */
  readonly setsPrototypes: boolean;
  readonly skipping: Skipping;
  /** Variables that last for a whole boot, and start at 1. */
  readonly countdowns: string[] = [];

  constructor(
    readonly timing: Timing,
    modules: Module[],
  ) {
    const taken = new Set(modules.flatMap(({ code }) => code.match(/\$m\d+/g) ?? []));
    let number = 0;
    while (taken.has(`$m${number}`)) number++;
    // The closing `$` keeps esbuild, which renames by adding digits, from arriving at this name.
    this.m = `$m${number}$`;
    this.names = { library: `${this.m}library`, main: `${this.m}main` };
    this.setsPrototypes = modules.some(({ text }) => SETS_PROTOTYPE.test(text));
    // Under ideal timing a turn takes no time, so there is nothing to skip.
    this.skipping = new Skipping(timing === "ideal" ? [] : modules);
  }

  /** Adds one of the `countdowns`. */
  countdown(): string {
    const name = `${this.m}countdown${this.countdowns.length}$`;
    this.countdowns.push(name);
    return name;
  }

  /** A meter point, as statements. */
  pointStatement(point: number, cycles = STATEMENT_CYCLES): string {
    return `;${this.m}.at=${point};if(${this.#due(cycles)})${this.m}.trap();`;
  }

  /**
   * The meter point of a turn, which also counts `countdown` down and runs `report` at 0. V8 is
   * quicker with both in one branch. If the next point follows at once (`isBrief`), only that branch
   * needs `at`, which saves the sandbox about as much time as the countdown takes.
   */
  turnStatement(point: number, isBrief: boolean, countdown: string, report: string): string {
    const { m } = this;
    const at = `${m}.at=${point};`;
    const rarely = `if(${m}.left<=0){${m}.trap();${countdown}--}if(${countdown}<=0){${report}}`;
    const due = `${this.#due(STATEMENT_CYCLES)}||!--${countdown}`;
    return isBrief ? `;if(${due}){${at}${rarely}}` : `;${at}if(${due}){${rarely}}`;
  }

  /** A meter point, as an expression. */
  pointExpression(point: number, cycles: number): string {
    return `(${this.m}.at=${point},${this.#due(cycles)}&&${this.m}.trap())`;
  }

  /** An expression that puts a call on the stack, and keeps the caller's point in `caller`. */
  enter(point: number | string, caller: string): string {
    const { m } = this;
    return `(${caller}=${m}.at,${m}.at=${point},++${m}.depth>${m}.quietDepth&&${m}.called())`;
  }

  /** The expression that undoes `enter`. */
  leave(caller: string): string {
    const { m } = this;
    return `(${m}.depth-->${m}.quietDepth&&${m}.returned(),${m}.at=${caller})`;
  }

  /** A binary operation. Engines differ in the last digit of `**`, so that uses the chip's Math.pow. */
  operate(left: string, operator: string, right: string): string {
    return operator === "**" ? `${this.m}power(${left},${right})` : left + operator + right;
  }

  /** `body`, then `last` whatever happens. An exception is noted while its line is still known. */
  tryFinally(body: string, last: string): string {
    const { m } = this;
    return `try{${body}}catch(${m}error){throw ${m}.threw(${m}error)}finally{${last}}`;
  }

  /** `body` as a call on the stack. */
  frame(point: number | string, body: string): string {
    const caller = `${this.m}caller`;
    return `var ${caller};${this.enter(point, caller)};${this.tryFinally(body, this.leave(caller))}`;
  }

  #due(cycles: number): string {
    return this.timing === "ideal" ? `--${this.m}.fuel<=0` : `(${this.m}.left-=${cycles})<=0`;
  }
}
