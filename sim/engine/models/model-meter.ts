import { UNWIND } from "../../../hal/mcu/halt.js";
import { MAX_CALL_DEPTH, type Meter } from "../../../hal/mcu/meter.js";
import { type ModelFailure, type ModelMistake, modelPoint } from "./failure.js";
import { MODEL_LIMITS } from "./limits.js";

/** Statements between two heartbeats. */
const REFILL = 100_000;

/**
 * Counts a model's statements and calls. A model is compiled as firmware is for ideal timing, so
 * it spends fuel and no cycles. Nothing interrupts it, and none of its loops is skipped.
 */
export class ModelMeter implements Meter {
  fuel = 0;
  at = -1;
  depth = 0;
  quietDepth = MAX_CALL_DEPTH;
  left = 0;
  setUp = -1;
  entries = 0;
  unchanged = false;
  turnsToIgnore = 0;
  readonly priority = 0;
  readonly skipsLoops = false;

  /** Once it is set, every meter point throws, so the model cannot catch its way past it. */
  failure: ModelFailure | undefined;
  /** Where the error last seen was thrown. */
  thrownAt = -1;
  private thrown: unknown = this;
  /** The fuel that this call has been given so far. */
  private granted = 0;

  /** `beat` tells the host where a model is, in case it has to be killed there. */
  constructor(
    private readonly device: number,
    private readonly beat: (point: number, isHeartbeat: boolean) => void,
  ) {}

  get point(): number {
    return modelPoint(this.device, this.at);
  }

  /** Statements since `startCall`. */
  get used(): number {
    return this.granted - this.fuel;
  }

  /** `at` is the statement that set up the function that is about to run. */
  startCall(at: number): void {
    this.fuel = this.granted = REFILL;
    this.thrown = this;
    this.at = at;
    this.beat(this.point, false);
  }

  fail(mistake: ModelMistake): never {
    this.failure ??= { kind: "model", point: this.point, ...mistake };
    this.fuel = 0;
    throw UNWIND;
  }

  trap(): void {
    if (this.failure || this.used >= MODEL_LIMITS.statements) this.fail({ code: "spins" });
    this.granted += REFILL - this.fuel;
    this.fuel = REFILL;
    this.beat(this.point, true);
  }

  called(): void {
    this.fail({ code: "recurses" });
  }

  threw(error: unknown): unknown {
    if (this.failure || error === this.thrown) return error;
    this.thrown = error;
    this.thrownAt = this.at;
    // If memory has run out, the host ends the run here.
    this.beat(this.point, true);
    return error;
  }

  walk<T>(subject: T): T {
    if (typeof subject === "string" || subject instanceof RegExp) this.beat(this.point, false);
    return subject;
  }

  made<T>(subject: T): T {
    return subject;
  }

  turn(): number {
    return -1;
  }

  follow(): undefined {}

  skipTurns(): number {
    return 0;
  }

  returned(): void {}

  overwrote(): void {}
}
