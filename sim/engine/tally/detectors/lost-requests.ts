import { LINES, PINS } from "../../../../hal/mcu/names.js";
import type { Scenario } from "../../scenario.js";
import type { Activity } from "../activity.js";
import type { Context } from "../context.js";
import type { Routine } from "../frames.js";
import type { Irqs, LineStats } from "../irqs.js";
import type { Masking } from "../masking.js";

/** Why a latch was still set when the next request came. */
export type Holder = { heldBy: "mask" | "disable" } | { heldBy: "isr"; isr: string };

export interface LineLosses {
  readonly line: LineStats;
  /** False where one run of the ISR makes up for any number of requests. */
  readonly matters: boolean;
  count: number;
  first: { at: number; point: number; holder: Holder; stall: number } | undefined;
  /** Lost while disabled. They count once the ISR runs, and not if firmware clears the latch. */
  whileDisabled: number;
  whileDisabledSince: number;
  /** The meter point that last disabled the line, or -1 if it has had no ISR since boot. */
  disabledAt: number;
  /** A request strictly after the first of these, and up to the second, is a contact's bounce. */
  movedAt: number;
  settledAt: number;
}

/** Tells the lost requests that cost the firmware something from those that are harmless. */
export class LostRequests {
  readonly lines: readonly LineLosses[];
  /** By device number. */
  private readonly contacts: ({ line: LineLosses; bounce: number } | undefined)[];
  /** By pin number. An encoder's contacts move many times while it is active. */
  private readonly encoderContacts: typeof this.contacts;

  constructor(
    context: Context,
    scenario: Scenario,
    irqs: Irqs,
    private readonly activity: Activity,
    private readonly masking: Masking,
  ) {
    const devices = Object.values(scenario.devices);
    const uartCanOverrun = devices.some(({ flowControl }) => flowControl === false);
    const matters = (name: string): boolean =>
      name === "uart" ? uartCanOverrun : name !== "worker" && !name.startsWith("soft");
    this.lines = irqs.lines.map((line) => ({
      line,
      matters: matters(line.routine.name),
      count: 0,
      first: undefined,
      whileDisabled: 0,
      whileDisabledSince: 0,
      disabledAt: -1,
      movedAt: -1,
      settledAt: -1,
    }));
    const contactOn = (pin: unknown, bounce: unknown) => {
      const line = this.lines[LINES.indexOf(String(pin))];
      return line && bounce ? { line, bounce: context.cycles(Number(bounce)) } : undefined;
    };
    this.contacts = devices.map(({ pin, bounce }) => contactOn(pin, bounce));
    this.encoderContacts = PINS.map((pin) =>
      contactOn(pin, devices.find(({ a, b }) => a === pin || b === pin)?.bounce),
    );
  }

  pinChanged(at: number, pin: number): void {
    const contact = this.encoderContacts[pin];
    if (!contact || at <= contact.line.settledAt) return;
    contact.line.movedAt = at;
    contact.line.settledAt = at + contact.bounce;
  }

  deviceMoved(at: number, device: number): void {
    const contact = this.contacts[device];
    if (!contact) return;
    contact.line.movedAt = at;
    contact.line.settledAt = at + contact.bounce;
  }

  isHarmless(at: number, number: number): boolean {
    const { matters, movedAt, settledAt } = this.lines[number] as LineLosses;
    return !matters || (at > movedAt && at <= settledAt);
  }

  /** Counts a lost request that is not harmless. */
  lose(at: number, number: number, enabled: boolean): void {
    const losses = this.lines[number] as LineLosses;
    if (!enabled) {
      if (losses.whileDisabled++ === 0) losses.whileDisabledSince = at;
      return;
    }
    losses.count++;
    losses.first ??= { at, ...this.holderOf(at, losses.line) };
  }

  disable(number: number, point: number): void {
    (this.lines[number] as LineLosses).disabledAt = point;
  }

  enter(number: number): void {
    const losses = this.lines[number] as LineLosses;
    if (losses.whileDisabled === 0) return;
    losses.count += losses.whileDisabled;
    losses.whileDisabled = 0;
    losses.first ??= {
      at: losses.whileDisabledSince,
      point: losses.disabledAt,
      holder: { heldBy: "disable" },
      stall: 0,
    };
  }

  clear(number: number): void {
    (this.lines[number] as LineLosses).whileDisabled = 0;
  }

  reset(): void {
    for (const losses of this.lines) {
      losses.whileDisabled = 0;
      losses.disabledAt = -1;
    }
  }

  /** A mask and several ISRs may block a line at once. The one that has blocked it longest is blamed. */
  private holderOf(at: number, line: LineStats): { point: number; holder: Holder; stall: number } {
    const { activity, masking } = this;
    activity.account(at);
    const outranks = (routine: Routine): boolean =>
      this.lines.some(
        (other) => other.line.routine === routine && other.line.priority >= line.priority,
      );
    const [longest] = activity.stack
      .filter(({ routine }) => outranks(routine))
      .sort((a, b) => b.own - a.own);
    if (masking.masked && !activity.asleep && masking.lengthAt(at) >= (longest?.own ?? 0)) {
      return { point: masking.point, holder: { heldBy: "mask" }, stall: 0 };
    }
    // If nothing blocked it, two requests came in one instant: too fast for its own ISR.
    const { point, name } = longest?.routine ?? line.routine;
    const stall = longest && 2 * longest.ownInjected > longest.own ? activity.lastStall : 0;
    return { point, holder: { heldBy: "isr", isr: name }, stall };
  }
}
