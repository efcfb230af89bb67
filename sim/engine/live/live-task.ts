import { UNWIND } from "../../../hal/mcu/halt.js";
import { Bench, type Job, type Refusal } from "../bench.js";
import type { Fact } from "../facts.js";
import { History } from "../history.js";
import type { Port } from "../port.js";
import { Brake } from "./brake.js";
import type { Advance, Command, Commands, Halt, Progress } from "./commands.js";
import { Instruments } from "./instruments.js";

/**
 * Obeys commands, and stands still between them with the firmware's stack intact. While it owes no
 * answer, `port.poll` waits for the next command. During an advance it returns at once, with
 * anything but "" if the driver wants that answer now.
 */
export interface LiveTask extends Job {
  kind: "live";
}

/** Far enough never to be reached, and near enough to count in cycles. */
const ENDLESS_MS = 2 ** 32;
const FIRST_HISTORY_MS = 100;

/** Returns when it is told to end, or the run passes a limit. */
export function liveTask(task: LiveTask, port: Port): { refusal: Refusal | undefined } {
  return { refusal: new LiveBench(task, port).run() };
}

class LiveBench {
  private readonly bench: Bench;
  private readonly instruments: Instruments;
  private readonly history = new History(FIRST_HISTORY_MS);
  private readonly brake: Brake;
  private readonly cyclesPerMs: number;
  private advance: Advance = { toMs: 0 };
  /** A bug in the bench. It must not unwind into firmware, which would catch it or be blamed for it. */
  private failure: { error: unknown } | undefined;

  constructor(
    { program, scenario }: Job,
    private readonly port: Port,
  ) {
    this.cyclesPerMs = scenario.chip.clockHz / 1000;
    this.bench = new Bench(
      { program, scenario: { ...scenario, durationMs: ENDLESS_MS } },
      {
        beat: port.beat,
        memoryBytes: port.memoryBytes,
        poll: (nowMs) => this.poll(nowMs),
        observer: (fact) => this.observe(fact),
      },
    );
    this.instruments = new Instruments(this.bench);
    this.brake = new Brake(this.bench, (why) => this.guard(() => this.standStill(why)));
  }

  run(): Refusal | undefined {
    const refusal = this.obey() ? this.bench.run() : undefined;
    if (this.failure) throw this.failure.error;
    return refusal;
  }

  private get arrived(): boolean {
    return this.bench.nowMs >= this.advance.toMs;
  }

  private get nextPollMs(): number {
    return Math.min(this.instruments.series.dueMs, this.advance.toMs);
  }

  private observe(fact: Fact): void {
    try {
      this.instruments.add(fact);
      this.history.see(fact);
      this.brake.notice(fact);
    } catch (error) {
      // Records are being counted, so the run ends at the next poll.
      this.failure ??= { error };
    }
  }

  private poll(nowMs: number): number {
    this.guard(() => {
      this.chart();
      if (this.arrived || this.port.poll(nowMs) !== "") this.standStill(null);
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
    if (this.failure) this.bench.stop();
  }

  private chart(): void {
    // A poll comes on the nearest cycle, which may be just short of the end of its interval.
    const halfCycleMs = 0.5 / this.cyclesPerMs;
    const { bench } = this;
    this.instruments.series.reach(bench.nowMs + halfCycleMs, bench.cpuTime(), bench.waitingMs());
  }

  private standStill(halt: Halt | null): void {
    this.chart();
    this.answer(this.progress(halt));
    if (!this.obey()) this.bench.stop();
    this.bench.pollAt(this.nextPollMs);
  }

  private progress(halt: Halt | null): Progress {
    const snapshot = this.instruments.snapshot();
    const resets = this.instruments.log.newResets();
    return {
      snapshot,
      arrived: this.arrived,
      halt,
      resets: this.advance.seekMs === undefined ? resets : [],
    };
  }

  /** Returns true once there is time to let pass, or false to end the run. */
  private obey(): boolean {
    const { bench, instruments } = this;
    for (;;) {
      const command: Command = JSON.parse(this.port.poll(bench.nowMs));
      switch (command.name) {
        case "advance":
          this.aim(command.given);
          if (!this.arrived) return true;
          this.answer(this.progress(null));
          break;
        case "end":
          this.brake.set({ toMs: 0 });
          return false;
        case "input":
          this.answer(bench.input(command.given));
          break;
        case "look":
          this.answer(instruments.look(command.given));
          break;
        case "timeline":
          this.answer(instruments.timeline(command.given));
          break;
        case "trail":
          this.answer(instruments.trail(command.given));
          break;
        case "report":
          this.answer(bench.report());
          break;
        case "results":
          // A span that is seen again when it ends changes no peak.
          for (const span of bench.view(0).open) this.history.see(span);
          this.answer({ report: bench.report(), curves: this.history.curves() });
          break;
      }
    }
  }

  private aim(advance: Advance): void {
    const toMs = Math.round(advance.toMs * this.cyclesPerMs) / this.cyclesPerMs;
    this.advance = { ...advance, toMs };
    this.instruments.series.seekMs = advance.seekMs ?? 0;
    this.brake.set(advance);
  }

  private answer(answer: Commands[keyof Commands]["answer"]): void {
    this.port.send(JSON.stringify(answer));
  }
}
