import { LINES } from "./names.js";
import { Kind, type Records } from "./records.js";

export const MAX_PRIORITY = 8;

export class InterruptLine {
  isr: (() => unknown) | undefined = undefined;
  /** The meter point that attached `isr`. */
  attachedAt = -1;
  priority = 1;
  enabled = false;
  latched = false;
  /** For a source that asks for as long as a condition holds: whether it holds now. */
  held: (() => boolean) | undefined = undefined;
  /** For a device whose findings need to know when the ISR begins. */
  onEnter: (() => void) | undefined = undefined;
  /** Whether the trace knows which function `isr` is. */
  traced = false;
  /** Cycles of an injected stall that waits for the ISR's next run. It survives a reset. */
  stall = 0;

  constructor(
    readonly number: number,
    readonly name: string,
  ) {}
}

/** The interrupt controller: one latch a line, and the choice of which line goes next. */
export class Interrupts {
  /** The priority of the most urgent line that is latched and enabled, or 0. */
  urgency = 0;
  private readonly lines = LINES.map((name, number) => new InterruptLine(number, name));
  private readonly byName = new Map(this.lines.map((line) => [line.name, line]));
  /** A bit for each of the 32 lines, set while it is latched and enabled. */
  private waiting = 0;
  /** The number of the line that `urgency` is the priority of. */
  private next = 0;

  constructor(private readonly records: Records) {}

  find(name: unknown): InterruptLine | undefined {
    return this.byName.get(name as string);
  }

  /** For a name that the chip itself gives. */
  line(name: string): InterruptLine {
    return this.byName.get(name) as InterruptLine;
  }

  request(line: InterruptLine): void {
    const lost = line.latched ? 1 : 0;
    const enabled = line.enabled === true ? 1 : 0;
    line.latched = true;
    if (lost === 0 && enabled === 1) this.join(line);
    this.records.write(Kind.Request, line.number, lost, enabled);
  }

  requestNumber(number: number): void {
    this.request(this.lines[number] as InterruptLine);
  }

  /** A held level is one request, however long it lasts, so it is never lost. */
  requestIfHeld(line: InterruptLine): void {
    if (!line.latched && line.held?.()) this.request(line);
  }

  clear(line: InterruptLine): void {
    if (!line.latched) return;
    line.latched = false;
    if (line.enabled) this.leave(line);
    this.records.write(Kind.Clear, line.number, 0, 0);
    this.requestIfHeld(line);
  }

  attach(line: InterruptLine, isr: () => unknown, priority: number, point: number): void {
    if (line.isr && line.isr !== isr && line.attachedAt !== point) {
      this.records.write(Kind.Replace, line.number, point, line.attachedAt);
    }
    this.setEnabled(line, false);
    line.isr = isr;
    line.attachedAt = point;
    line.priority = priority;
    line.traced = false;
    this.setEnabled(line, true);
    this.records.write(Kind.Attach, line.number, point, priority);
  }

  setEnabled(line: InterruptLine, enabled: boolean): void {
    if (line.enabled === enabled) return;
    line.enabled = enabled;
    if (!line.latched) return;
    if (enabled) this.join(line);
    else this.leave(line);
  }

  /** Picks the line to enter and clears its latch. `urgency` must be above 0. */
  accept(): InterruptLine {
    const next = this.lines[this.next] as InterruptLine;
    next.latched = false;
    this.leave(next);
    return next;
  }

  reset(): void {
    for (const line of this.lines) {
      line.isr = undefined;
      line.priority = 1;
      line.enabled = false;
      line.latched = false;
    }
    this.waiting = 0;
    this.urgency = 0;
  }

  private join(line: InterruptLine): void {
    this.waiting |= 1 << line.number;
    this.consider(line);
  }

  private leave(line: InterruptLine): void {
    this.waiting &= ~(1 << line.number);
    this.urgency = 0;
    for (let rest = this.waiting; rest !== 0; ) {
      const number = 31 - Math.clz32(rest);
      this.consider(this.lines[number] as InterruptLine);
      rest ^= 1 << number;
    }
  }

  private consider({ priority, number }: InterruptLine): void {
    if (priority < this.urgency || (priority === this.urgency && number > this.next)) return;
    this.urgency = priority;
    this.next = number;
  }
}
