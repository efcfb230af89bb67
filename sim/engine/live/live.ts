import { UNWIND } from "../../../hal/mcu/halt.js";
import { EventTable, REPORT_ROWS } from "../event-table.js";
import type { Fact } from "../facts.js";
import { History } from "../history.js";
import type { JobPort } from "../port.js";
import { type Job, type LimitProblem, Simulation } from "../simulation.js";
import { Breakpoints } from "./breakpoints.js";
import type { Advance, Command, Commands, PauseReason, Progress } from "./commands.js";
import { Monitor } from "./monitor.js";

/**
 * Runs commands, and is paused between them with the firmware's stack intact. While no answer
 * is due, `port.poll` waits for the next command. During an advance it returns at once, with
 * anything but "" if the driver wants that answer now.
 */
export interface LiveJob extends Job {
  kind: "live";
}

/** Far enough never to be reached, and near enough to count in cycles. */
const ENDLESS_MS = 2 ** 32;
const FIRST_HISTORY_MS = 100;
/** Simulated time between two chances to answer early: while firmware runs, and at the most. */
const POLL_MS = 10;
const LONGEST_POLL_MS = 100;

/** Returns when it is told to end, or the run passes a limit. */
export function runLive(job: LiveJob, port: JobPort): { limit: LimitProblem | undefined } {
  return { limit: new LiveSimulation(job, port).run() };
}

class LiveSimulation {
  private readonly simulation: Simulation;
  private readonly monitor: Monitor;
  private readonly history = new History(FIRST_HISTORY_MS);
  private readonly events = new EventTable(REPORT_ROWS, "first");
  private readonly breakpoints: Breakpoints;
  private readonly cyclesPerMs: number;
  private advance: Advance = { toMs: 0 };
  private pollMs = 0;
  /** A bug in the simulation. It must not unwind into firmware, which would catch it or be blamed for it. */
  private failure: { error: unknown } | undefined;

  constructor(
    { program, scenario }: Job,
    private readonly port: JobPort,
  ) {
    this.cyclesPerMs = scenario.chip.clockHz / 1000;
    this.simulation = new Simulation(
      { program, scenario: { ...scenario, durationMs: ENDLESS_MS } },
      {
        openBoard: port.openBoard,
        poll: (nowMs) => this.poll(nowMs),
        observer: (fact) => this.observe(fact),
        sampleUpTo: (cycle) => this.sampleUpTo(cycle),
      },
    );
    this.monitor = new Monitor(this.simulation, scenario.devices);
    this.breakpoints = new Breakpoints(this.simulation, this.monitor.flow, (why) =>
      this.guard(() => {
        this.pauseAndServe(why);
        this.simulation.pollAt(this.nextPollMs);
      }),
    );
  }

  run(): LimitProblem | undefined {
    const limit = this.serveCommands() ? this.simulation.run() : undefined;
    if (this.failure) throw this.failure.error;
    return limit;
  }

  private get arrived(): boolean {
    return this.simulation.nowMs >= this.advance.toMs;
  }

  private get nextPollMs(): number {
    return Math.min(this.simulation.nowMs + LONGEST_POLL_MS, this.advance.toMs);
  }

  private observe(fact: Fact): void {
    try {
      this.monitor.add(fact);
      this.history.see(fact);
      this.events.see(fact);
      this.breakpoints.notice(fact);
    } catch (error) {
      // Records are being counted, so the run ends at the next poll.
      this.failure ??= { error };
    }
  }

  private poll(nowMs: number): number {
    this.guard(() => {
      if (this.arrived || this.port.poll(nowMs) !== "") this.pauseAndServe(null);
    });
    return this.nextPollMs;
  }

  private guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (error === UNWIND) throw error;
      this.failure ??= { error };
    }
    if (this.failure) this.simulation.stop();
  }

  /** Takes the charts' samples that are due by that cycle. Returns the cycle of the next. */
  private sampleUpTo(cycle: number): number {
    const { series } = this.monitor;
    for (;;) {
      const dueAt = Math.round(series.dueMs * this.cyclesPerMs);
      if (dueAt > cycle) return dueAt;
      series.reach(series.dueMs, this.simulation.inspector.times(dueAt));
    }
  }

  private pauseAndServe(pausedBy: PauseReason | null): void {
    const { now, nowMs, inspector } = this.simulation;
    this.sampleUpTo(now);
    this.monitor.series.reach(nowMs, inspector.times(now));
    this.answer(this.progress(pausedBy));
    if (!this.serveCommands()) this.simulation.stop();
  }

  private progress(pausedBy: PauseReason | null): Progress {
    const snapshot = this.monitor.snapshot();
    const resets = this.monitor.log.newResets();
    return {
      snapshot,
      arrived: this.arrived,
      pausedBy,
      resets: this.advance.seekMs === undefined ? resets : [],
    };
  }

  /** Returns true once there is time to let pass, or false to end the run. */
  private serveCommands(): boolean {
    const { simulation, monitor } = this;
    for (;;) {
      const command: Command = JSON.parse(this.port.poll(simulation.nowMs));
      switch (command.name) {
        case "advance":
          this.setTarget(command.given);
          if (!this.arrived) return true;
          this.answer(this.progress(null));
          break;
        case "end":
          this.breakpoints.set({ toMs: 0 });
          return false;
        case "input":
          this.answer(simulation.addInput(command.given));
          break;
        case "topics":
          this.answer(monitor.topics(command.given));
          break;
        case "timeline":
          this.answer(monitor.timeline(command.given));
          break;
        case "trail":
          this.answer(monitor.trail(command.given));
          break;
        case "flow":
          this.answer(monitor.flow.at(command.given.step, simulation.nowMs));
          break;
        case "report":
          this.answer(simulation.report());
          break;
        case "results":
          // A span that is seen again when it ends changes no peak.
          for (const span of simulation.inspector.view(0).open) this.history.see(span);
          this.answer({
            report: simulation.report(),
            curves: this.history.curves(),
            events: this.events.list(),
          });
          break;
      }
    }
  }

  private setTarget(advance: Advance): void {
    const toMs = Math.round(advance.toMs * this.cyclesPerMs) / this.cyclesPerMs;
    this.advance = { ...advance, toMs };
    // Nobody waits to give an input during a seek.
    const pollMs = advance.seekMs ? 0 : POLL_MS;
    if (pollMs !== this.pollMs) this.simulation.pollWhileRunning(pollMs);
    this.pollMs = pollMs;
    this.monitor.series.seekMs = advance.seekMs ?? 0;
    this.breakpoints.set(advance);
  }

  private answer(answer: Commands[keyof Commands]["answer"]): void {
    this.port.send(JSON.stringify(answer));
  }
}
