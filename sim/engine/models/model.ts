// One custom device, in the models' realm: its `Part`, and the functions that it has set up.
import { VALUE_LIMITS } from "../../../devices/device.js";
import type { Part, PartInput, PartRange, PartSteps } from "../../../firmware/part.js";
import type { Level } from "../../../hal/hal.js";
import { ANALOG_PINS } from "../../../hal/mcu/names.js";
import { Random } from "../../../hal/mcu/random.js";
import { describeError, quoted } from "../../../hal/mcu/wording.js";
import type { ModelMistake, Wanted } from "./failure.js";
import { EFFECT_STATEMENTS, MODEL_LIMITS } from "./limits.js";
import type { ModelMeter } from "./model-meter.js";
import type { Effect, ModelCall, ModelReply, ModelStart, PinUse } from "./protocol.js";

export const STEP_NAMES = ["press", "release", "pulse", "set"] as const;

/** A function of the model's, and the meter point that gave it to `part`. */
interface Callback<Run> {
  run: Run;
  at: number;
}

export class Model {
  readonly random: Random;
  private call!: ModelCall;
  private effects: Effect[] = [];
  private readonly timers = new Map<number, Callback<() => void> & { repeats: boolean }>();
  private timersMade = 0;
  private readonly listeners: (Callback<(level: Level) => void> & { pin: number })[] = [];
  private steps: Callback<PartSteps> = { run: {}, at: -1 };
  private readonly valueNames = new Set<string>();
  /** "input 0" and so on: what the board has been told of each pin. */
  private readonly pinUses = new Set<string>();
  /** The work that the model has brought on itself, since the window began. */
  private window = { endMs: 0, calls: 0, statements: 0 };

  /** `load` runs the top level of the model's files, and gives the default export. */
  constructor(
    private readonly start: ModelStart,
    private readonly meter: ModelMeter,
    private readonly load: () => unknown,
  ) {
    this.random = new Random(start.seed, `device ${start.name}`);
  }

  answer(call: ModelCall): ModelReply {
    const { meter } = this;
    this.call = call;
    this.effects = [];
    try {
      this.dispatch();
    } catch (error) {
      meter.threw(error);
      meter.at = meter.thrownAt;
      meter.failure ??= { kind: "model", point: meter.point, ...mistakeOf(error) };
    }
    return meter.failure ?? this.effects;
  }

  /** `console.log`. */
  log(text: string): void {
    this.meter.fuel -= text.length;
    this.emit(["log", text]);
  }

  private dispatch(): void {
    const { event } = this.call;
    switch (event.kind) {
      case "start":
        this.meter.startCall(-1);
        this.boot();
        break;
      case "timer": {
        const timer = this.timers.get(event.id);
        if (!timer) return;
        if (!timer.repeats) this.timers.delete(event.id);
        this.invoke(timer, (run) => run(), true);
        break;
      }
      case "edge":
        for (const listener of this.listeners.filter(({ pin }) => pin === event.pin)) {
          this.invoke(listener, (run) => run(event.level), event.byModel);
        }
        break;
      case "set":
        this.invoke(this.steps, (steps) => steps.set?.(event.to, event.overMs), false);
        break;
      default:
        this.invoke(this.steps, (steps) => steps[event.kind]?.(), false);
    }
  }

  private boot(): void {
    const main = this.load();
    if (typeof main !== "function") this.meter.fail({ code: "notFunction" });
    (main as (part: Part, config: unknown) => void)(this.part(), this.start.config);
  }

  /** How often firmware or the timeline calls is not the model's doing, so only `isOwn` work adds up. */
  private invoke<Run>({ run, at }: Callback<Run>, use: (run: Run) => void, isOwn: boolean): void {
    const { meter, call } = this;
    meter.startCall(at);
    use(run);
    if (!isOwn) return;
    if (call.nowMs >= this.window.endMs) {
      this.window = { endMs: call.nowMs + MODEL_LIMITS.windowMs, calls: -1, statements: 0 };
    }
    this.window.statements += meter.used;
    if (++this.window.calls > MODEL_LIMITS.calls) meter.fail({ code: "calls" });
    if (this.window.statements > MODEL_LIMITS.statements) meter.fail({ code: "busy" });
  }

  private part(): Part {
    return Object.freeze<Part>({
      input: (name) => this.input(this.usePin(name, "input")),
      output: (name) => {
        const pin = this.usePin(name, "output");
        return { write: (level) => this.drive(pin, level) };
      },
      analog: (name) => {
        const pin = this.usePin(name, "analog");
        return { write: (volts) => this.emit(["volts", pin, this.number("write", volts)]) };
      },
      every: (ms, run) => this.addTimer("every", ms, run),
      after: (ms, run) => this.addTimer("after", ms, run),
      now: () => this.call.nowMs,
      random: () => this.random.next(),
      show: (name, value) => this.show(name, value),
      text: (text) => {
        const fits = typeof text === "string" && text.length <= VALUE_LIMITS.textLength;
        this.check(fits, "part.text", "text", text);
        this.meter.fuel -= text.length;
        this.emit(["text", text]);
      },
      setActive: (active) => {
        this.check(isLevel(active), "part.setActive", "flag", active);
        this.emit(["active", Boolean(active)]);
      },
      onStep: (steps, range) => this.onStep(steps, range),
    });
  }

  private usePin(name: string, use: PinUse): number {
    const { pins } = this.start;
    this.check(typeof name === "string", `part.${use}`, "name", name);
    const pin = pins.findIndex(([each]) => each === name.normalize());
    const [, wired] =
      pins[pin] ??
      this.meter.fail({ code: "unknownPin", pin: quoted(name), known: pins.map(([each]) => each) });
    if (ANALOG_PINS.includes(wired) !== (use === "analog")) {
      this.meter.fail({ code: use === "analog" ? "notAnalog" : "notDigital", pin: name, wired });
    }
    const key = `${use} ${pin}`;
    if (!this.pinUses.has(key)) this.emit(["use", pin, use]);
    this.pinUses.add(key);
    return pin;
  }

  private input(pin: number): PartInput {
    const read = (): Level => ((this.call.levels >> pin) & 1) as Level;
    return {
      read,
      onChange: (run) => {
        this.check(typeof run === "function", "onChange", "function", run);
        if (this.listeners.length >= MODEL_LIMITS.timers) this.meter.fail({ code: "timers" });
        this.listeners.push({ pin, run, at: this.meter.at });
        this.emit(["listen", pin]);
      },
      dutyMeter: () => {
        const reading = () => ({ atMs: this.call.nowMs, highMs: this.call.highMs[pin] ?? 0 });
        let last = reading();
        this.emit(["time", pin]);
        return () => {
          const before = last;
          last = reading();
          if (last.atMs === before.atMs) return read();
          return Math.min(1, (last.highMs - before.highMs) / (last.atMs - before.atMs));
        };
      },
    };
  }

  private drive(pin: number, level: Level | boolean | undefined): void {
    this.check(level === undefined || isLevel(level), "write", "level", level);
    this.emit(["drive", pin, level === undefined ? null : level ? 1 : 0, this.meter.point]);
  }

  private addTimer(kind: "every" | "after", ms: number, run: () => void): () => void {
    const repeats = kind === "every";
    const least = repeats ? MODEL_LIMITS.shortestPeriodMs : 0;
    this.check(
      Number.isFinite(ms) && ms >= least,
      `part.${kind}`,
      repeats ? "period" : "delay",
      ms,
    );
    this.check(typeof run === "function", `part.${kind}`, "function", run);
    if (this.timers.size >= MODEL_LIMITS.timers) this.meter.fail({ code: "timers" });
    const id = this.timersMade++;
    this.timers.set(id, { run, repeats, at: this.meter.at });
    this.emit([kind, id, ms]);
    return () => {
      if (this.timers.delete(id)) this.emit(["cancel", id]);
    };
  }

  private show(name: string, value: number): void {
    if (!this.valueNames.has(name)) {
      const fits = typeof name === "string" && name.length <= VALUE_LIMITS.nameLength;
      this.check(fits && name.trim() !== "", "part.show", "name", name);
      if (this.valueNames.size >= VALUE_LIMITS.names) this.meter.fail({ code: "values" });
      this.valueNames.add(name);
    }
    this.emit(["show", name, this.number("part.show", value)]);
  }

  private onStep(given: PartSteps, range: PartRange | undefined): void {
    if (this.call.event.kind !== "start" || this.steps.at >= 0)
      this.meter.fail({ code: "lateSteps" });
    this.check(typeof given === "object" && given !== null, "part.onStep", "steps", given);
    const unknown = Object.keys(given).find((key) => !STEP_NAMES.some((name) => name === key));
    if (unknown !== undefined) this.meter.fail({ code: "unknownStep", step: quoted(unknown) });
    for (const name of STEP_NAMES) {
      const run = given[name];
      this.check(run === undefined || typeof run === "function", "part.onStep", "function", run);
    }
    this.steps = { run: given, at: this.meter.at };
    const steps = (["press", "pulse", "set"] as const).filter(
      (name) => given[name] ?? (name === "press" && given.release),
    );
    const takesOver = given.set !== undefined && given.set.length !== 1;
    this.emit(["steps", { steps, takesOver, range: this.range(range) }, this.meter.point]);
  }

  private range(given: PartRange | undefined): PartRange | undefined {
    if (given === undefined) return undefined;
    const { min, max, unit = "" } = { ...given };
    const hasUnit = typeof unit === "string" && unit.length <= VALUE_LIMITS.nameLength;
    const isRange = Number.isFinite(min) && Number.isFinite(max) && min < max;
    this.check(isRange && hasUnit, "part.onStep", "range", given);
    return { min, max, unit };
  }

  private number(call: string, value: number): number {
    this.check(Number.isFinite(value), call, "number", value);
    return value;
  }

  private check(holds: boolean, call: string, wanted: Wanted, given: unknown): void {
    if (!holds) this.meter.fail({ code: "argument", call, wanted, given: quoted(given) });
  }

  private emit(effect: Effect): void {
    this.meter.fuel -= EFFECT_STATEMENTS;
    if (this.effects.push(effect) > MODEL_LIMITS.effects) this.meter.fail({ code: "effects" });
  }
}

/** Even looking at what a model has thrown may run its code. */
function mistakeOf(error: unknown): ModelMistake {
  try {
    const said = describeError(error);
    // QuickJS does not say what was called.
    return /^TypeError: .*not a function$/.test(said)
      ? { code: "noSuchCall" }
      : { code: "threw", error: said };
  } catch {
    return { code: "threw", error: "exception" };
  }
}

const isLevel = (value: unknown): boolean =>
  typeof value === "boolean" || value === 0 || value === 1;
