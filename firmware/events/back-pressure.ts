import type { Irq, Line } from "../../hal/hal.js";
import type { Ring } from "./ring.js";

/** An ISR cannot wait for room, so its line is kept disabled while the ring is full. */
export class BackPressure {
  private disabled = false;

  constructor(
    private readonly irq: Irq,
    private readonly line: Line,
    private readonly ring: Ring,
  ) {}

  /** Call it after each change to the ring. */
  update(): void {
    const { irq, line } = this;
    const wasMasked = irq.save();
    const changed = this.disabled !== this.ring.isFull;
    this.disabled = this.ring.isFull;
    irq.restore(wasMasked);
    // It reads `disabled` again, because an ISR may have changed it since.
    if (changed) irq.critical(() => (this.disabled ? irq.disable(line) : irq.enable(line)));
  }
}
