import type { Device } from "../../devices/device.js";
import type { Chip } from "../../hal/mcu/chip.js";
import type { Alarm } from "../../hal/mcu/clock.js";
import type { InterruptLine } from "../../hal/mcu/interrupts.js";
import { Random } from "../../hal/mcu/random.js";
import type { Input, Step } from "./scenario.js";

/** Plays the scenario's steps. A step's rank is its place, so ties go in the file's order. */
export class StepScheduler {
  private readonly steps: Step[] = [];
  /** The pending release of each button that is being held. */
  private readonly releases = new Map<string, Alarm>();
  /** For each stall target, the steps whose work was added since it was last seen to be done. */
  private readonly stalls = new Map<string, Set<number>>();
  private readonly begun = new Set<number>();

  constructor(
    private readonly chip: Chip,
    private readonly devices: ReadonlyMap<string, Device>,
    private readonly seed: number,
  ) {}

  add(step: Step): void {
    const clock = this.chip.cpu.clock;
    const index = this.steps.push(step) - 1;
    const repeat = step.repeat;
    let random: Random | undefined;
    let done = 0;
    let dueMs = step.atMs;

    const alarm = clock.alarm(() => {
      done++;
      if (repeat && done !== repeat.count) {
        random ??= new Random(this.seed, `step ${index}`);
        dueMs =
          repeat.arrivals === "poisson"
            ? dueMs + random.exponential(repeat.everyMs)
            : step.atMs + done * repeat.everyMs;
        clock.schedule(alarm, Math.max(clock.cycles(dueMs), clock.now + 1));
      }
      this.perform(step, index);
    }, index);
    clock.schedule(alarm, clock.cycles(step.atMs));
  }

  /** Adds a live input as a step one cycle from now, and returns that step. */
  addInput(input: Input): Step {
    const clock = this.chip.cpu.clock;
    const step = { ...input, atMs: clock.ms(clock.now + 1) };
    this.add(step);
    return step;
  }

  /** The stall steps whose target has never run since. */
  unmetStalls(): { index: number; target: string }[] {
    return this.steps.flatMap((step, index) => {
      if (step.action !== "stall") return [];
      const waiting = this.owed(step.target) > 0 && this.stalls.get(step.target)?.has(index);
      return waiting || !this.begun.has(index) ? [{ index, target: step.target }] : [];
    });
  }

  private perform(step: Step, index: number): void {
    switch (step.action) {
      case "press":
        this.hold(step.device, step.holdMs, index);
        this.devices.get(step.device)?.press?.();
        break;
      case "release":
        this.hold(step.device, null, index);
        this.devices.get(step.device)?.release?.();
        break;
      case "pulse":
        this.devices.get(step.device)?.pulse?.();
        break;
      case "set":
        this.devices.get(step.device)?.set?.(step.to, step.overMs);
        break;
      case "turn":
        this.devices.get(step.device)?.turn?.(step.by, step.overMs);
        break;
      case "send":
        this.devices.get(step.device)?.send?.(step.bytes);
        break;
      case "stall":
        this.stall(step.target, step.forMs, index);
        break;
      case "reset":
        this.chip.cpu.resetSoon("external");
        break;
    }
  }

  /** The latest press decides when a button is let go. */
  private hold(name: string, holdMs: number | null, index: number): void {
    const clock = this.chip.cpu.clock;
    const device = this.devices.get(name);
    const earlier = this.releases.get(name);
    if (earlier && earlier.place >= 0) {
      clock.cancel(earlier);
      if (earlier.at === clock.now) device?.release?.();
    }
    if (holdMs === null) return;
    const release = clock.alarm(() => device?.release?.(), index);
    this.releases.set(name, release);
    clock.schedule(release, clock.now + Math.max(1, clock.cycles(holdMs)));
  }

  private stall(target: string, forMs: number, index: number): void {
    const { cpu, handlerStalls } = this.chip;
    const owed = this.owed(target);
    const waiting = (owed > 0 && this.stalls.get(target)) || new Set<number>();
    if (!this.begun.has(index)) waiting.add(index);
    this.begun.add(index);
    this.stalls.set(target, waiting);

    const cycles = owed + cpu.clock.cycles(forMs);
    const line = this.lineOf(target);
    if (line) line.stall = cycles;
    else if (target === "main") cpu.mainStall = cycles;
    else handlerStalls.set(target, cycles);
  }

  private owed(target: string): number {
    if (target === "main") return this.chip.cpu.mainStall;
    return this.lineOf(target)?.stall ?? this.chip.handlerStalls.get(target) ?? 0;
  }

  private lineOf(target: string): InterruptLine | undefined {
    return target.startsWith("irq:") ? this.chip.cpu.interrupts.find(target.slice(4)) : undefined;
  }
}
