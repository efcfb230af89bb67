import type { Alarm } from "../hal/mcu/clock.js";
import type { Wire } from "../hal/mcu/pins.js";
import type { Board } from "./device.js";
import { UNMASKED_MAIN } from "./timing-faults.js";

/** About 2°, which one can see and hear. */
const JITTER_MS = 0.02;
/** How far past an end stop a pulse may be. Code for other servos often uses 0.5 to 2.5 ms. */
const MARGIN_MS = 0.15;
const SHORTEST_PERIOD_MS = 3;
/** Fewer may be pulses that a reset or a `stop` has cut, or a pin that is being set up. */
const BAD_IN_A_ROW = 3;

/** Watches a servo's pulses for the findings `servo-signal` and `servo-jitter`. Times are in cycles. */
export class ServoPulses {
  private readonly jitter: number;
  private readonly overdue: Alarm;
  private roseAt = Number.NEGATIVE_INFINITY;
  private period = Number.POSITIVE_INFINITY;
  private bad = 0;
  /** The last pulse's width, and how much longer it was than the one before. */
  private width = Number.NaN;
  private growth = 0;
  /** The CPU's context as the present pulse outlasted the one before. */
  private contextWhenDue = UNMASKED_MAIN;
  /** The last pulse may have been stretched. It was, if the next is short again. */
  private stretched = false;

  constructor(
    private readonly board: Board,
    private readonly wire: Wire,
    private readonly min: number,
    private readonly max: number,
  ) {
    const { clock, firmware } = board;
    this.jitter = Math.max(1, clock.cycles(JITTER_MS));
    this.overdue = clock.alarm(() => {
      this.contextWhenDue = firmware.context();
      if (this.contextWhenDue !== UNMASKED_MAIN) firmware.noteHolder();
    });
  }

  begin(): void {
    const { clock } = this.board;
    this.period = clock.now - this.roseAt;
    this.roseAt = clock.now;
    this.contextWhenDue = UNMASKED_MAIN;
    // Hardware ends a pulse whoever has the CPU, and a sweep makes each longer than the last.
    if (this.wire.chip.hasPwm || !(this.width > 0) || this.growth > this.jitter) return;
    clock.schedule(this.overdue, clock.now + this.width + this.jitter);
  }

  end(width: number): void {
    const { clock, firmware, resetting } = this.board;
    clock.cancel(this.overdue);
    if (resetting()) {
      this.width = Number.NaN;
      return;
    }
    const growth = width - this.width;
    if (this.stretched && growth < -this.jitter) {
      const { setAt: point } = this.wire;
      firmware.report("servo-jitter", { cycles: this.width, limit: width, point, held: true });
    }
    const due = this.contextWhenDue;
    this.stretched = due !== UNMASKED_MAIN && due !== firmware.context();
    this.width = width;
    this.growth = growth;
    this.checkSignal(width);
  }

  /** The `limit` of its fault is the period. */
  private checkSignal(width: number): void {
    const { clock, firmware } = this.board;
    const margin = clock.cycles(MARGIN_MS);
    const fits = width >= this.min - margin && width <= this.max + margin;
    this.bad = fits && this.period >= clock.cycles(SHORTEST_PERIOD_MS) ? 0 : this.bad + 1;
    if (this.bad < BAD_IN_A_ROW) return;
    firmware.report("servo-signal", { cycles: width, limit: this.period, point: this.wire.setAt });
  }
}
