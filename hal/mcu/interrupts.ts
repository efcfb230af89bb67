import { LINES } from "./names.js";
import { Kind, type Records } from "./records.js";

export const MAX_PRIORITY = 8;

export class InterruptLine {
  isr: (() => unknown) | undefined = undefined;
  priority = 1;
  enabled = false;
  latched = false;
  /** For a source that asks for as long as a condition holds: whether it holds now. */
  held: (() => boolean) | undefined = undefined;
  /** Whether the trace knows which function `isr` is. */
  traced = false;
  /** Cycles of extra work that the timeline has ordered for the next run. Outlives a reset. */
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
  private readonly lines = new Map(LINES.map((name, i) => [name, new InterruptLine(i, name)]));
  /** The lines that are latched and enabled, in no order. */
  private readonly waiting: InterruptLine[] = [];

  constructor(private readonly records: Records) {}

  find(name: unknown): InterruptLine | undefined {
    return this.lines.get(name as string);
  }

  /** For a name that the chip itself gives. */
  line(name: string): InterruptLine {
    return this.lines.get(name) as InterruptLine;
  }

  request(line: InterruptLine): void {
    const lost = line.latched;
    if (!lost) {
      line.latched = true;
      if (line.enabled) this.join(line);
    }
    this.records.write(Kind.Request, line.number, lost ? 1 : 0, line.enabled ? 1 : 0);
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
    this.setEnabled(line, false);
    line.isr = isr;
    line.priority = priority;
    line.traced = false;
    this.setEnabled(line, true);
    this.records.write(Kind.Attach, line.number, point, 0);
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
    const waiting = this.waiting;
    let next = waiting[0] as InterruptLine;
    for (let index = 1; index < waiting.length; index++) {
      const line = waiting[index] as InterruptLine;
      const lead = line.priority - next.priority || next.number - line.number;
      if (lead > 0) next = line;
    }
    next.latched = false;
    this.leave(next);
    return next;
  }

  reset(): void {
    for (const line of this.lines.values()) {
      line.isr = undefined;
      line.priority = 1;
      line.enabled = false;
      line.latched = false;
    }
    this.waiting.length = 0;
    this.urgency = 0;
  }

  private join(line: InterruptLine): void {
    this.waiting.push(line);
    if (line.priority > this.urgency) this.urgency = line.priority;
  }

  private leave(line: InterruptLine): void {
    const waiting = this.waiting;
    const last = waiting.pop() as InterruptLine;
    if (last !== line) waiting[waiting.indexOf(line)] = last;
    let urgency = 0;
    for (let index = 0; index < waiting.length; index++) {
      urgency = Math.max(urgency, (waiting[index] as InterruptLine).priority);
    }
    this.urgency = urgency;
  }
}
