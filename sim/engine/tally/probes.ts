import type { ProbeReport } from "../report.js";
import type { Probe } from "../scenario.js";
import type { Context } from "./context.js";
import { Distribution } from "./distribution.js";

/** Further stimuli share the answer of those that already wait, which bounds the memory. */
const MOST_WAITING = 4096;

interface ProbeStats extends Probe {
  name: string;
  /** When each stimulus came that has no answer yet, oldest first. */
  waiting: number[];
  /** How many of those were already waiting when the last answer came. */
  passedOver: number;
  missed: number;
  responses: Distribution;
}

/**
 * The time from a stimulus at one device to its answer at another. An answer is timed from the
 * oldest stimulus that waits. The others wait on, for answers of their own, until the CPU sleeps:
 * it then has no work left for them. Without that rule, one dropped press would make every later
 * answer look late. With firmware that never sleeps, one answer serves all that wait.
 * Nothing here comes from `hal.trace`, so firmware cannot forge it.
 */
export class Probes {
  private readonly probes: ProbeStats[];
  private hasSlept = false;
  private anyPassedOver = false;

  constructor(
    private readonly context: Context,
    probes: Record<string, Probe>,
  ) {
    this.probes = Object.entries(probes).map(([name, probe]) => ({
      ...probe,
      name,
      waiting: [],
      passedOver: 0,
      missed: 0,
      responses: new Distribution(),
    }));
  }

  /** When the oldest stimulus came that has no answer yet. Infinite if there is none. */
  get oldestWaiting(): number {
    return this.probes.reduce(
      (oldest, { waiting }) => Math.min(oldest, waiting[0] ?? oldest),
      Infinity,
    );
  }

  /** An output that a reset switches off has answered nothing. */
  deviceChanged(at: number, device: string, active: boolean, byReset: boolean): void {
    for (const probe of this.probes) {
      const answers = active ? probe.on !== "inactive" : probe.on !== "active" && !byReset;
      if (probe.to === device && answers) this.answer(at, probe);
      if (probe.from === device && active) this.stimulate(at, probe);
    }
  }

  sleep(): void {
    this.hasSlept = true;
    if (!this.anyPassedOver) return;
    this.anyPassedOver = false;
    for (const probe of this.probes) {
      probe.waiting.splice(0, probe.passedOver);
      probe.passedOver = 0;
    }
  }

  report(now: number): Record<string, ProbeReport> {
    const { summary, ms } = this.context;
    return Object.fromEntries(
      this.probes.map(({ name, responses, missed, waiting: [oldest] }) => [
        name,
        {
          responseMs: summary(responses),
          missed: missed + (oldest === undefined ? 0 : 1),
          waitingMs: oldest === undefined ? null : ms(now - oldest),
        },
      ]),
    );
  }

  private stimulate(at: number, probe: ProbeStats): void {
    const { observer, ms } = this.context;
    if (probe.waiting.length > 0) {
      probe.missed++;
      observer?.({ kind: "response", atMs: ms(at), probe: probe.name, responseMs: null });
    }
    if (probe.waiting.length < MOST_WAITING) probe.waiting.push(at);
  }

  private answer(at: number, probe: ProbeStats): void {
    const { name, waiting, responses } = probe;
    const { observer, ms } = this.context;
    const oldest = waiting.shift();
    if (oldest === undefined) return;
    if (!this.hasSlept) waiting.length = 0;
    probe.passedOver = waiting.length;
    this.anyPassedOver ||= waiting.length > 0;
    responses.add(at - oldest, oldest, -1);
    observer?.({ kind: "response", atMs: ms(at), probe: name, responseMs: ms(at - oldest) });
  }
}
