import { Chip } from "../../hal/mcu/chip.js";
import type { Alarm } from "../../hal/mcu/clock.js";
import type { Supervisor } from "../../hal/mcu/cpu-meter.js";
import type { Limit } from "../../hal/mcu/halt.js";
import type { Kind } from "../../hal/mcu/records.js";
import { wireDevices } from "./board.js";
import { Expectations } from "./expectations.js";
import type { Observer } from "./facts.js";
import { diagnose } from "./findings/diagnose.js";
import { Inspector } from "./inspector.js";
import { measure } from "./measure.js";
import { type Program, whereIs } from "./program.js";
import type { ExpectationReport, Report } from "./report.js";
import { LOADERS } from "./runtime.js";
import type { Scenario } from "./scenario.js";
import { SelfReported } from "./self-reported.js";
import { StepScheduler } from "./step-scheduler.js";
import { readRecords } from "./tally/readers.js";
import { Tally } from "./tally/tally.js";

/** All that a run depends on. */
export interface Job {
  scenario: Scenario;
  program: Program;
}

export interface SimulationHost extends Supervisor {
  /**
   * Called at time 0, and then at whatever time it returns, before anything due at that instant.
   * It may block, and may use the whole of the simulation. However it is called, the run is the same.
   */
  poll(nowMs: number): number;
  observer?: Observer;
}

/** Why a run could not go on, and where its firmware was. */
export interface LimitProblem {
  file?: string;
  line?: number;
  code?: Limit["code"];
  cause: string;
  remedy: string;
}

// At one instant the end comes first, then the poll, then the timeline's steps from rank 0.
const END_RANK = -2;
const POLL_RANK = -1;
/** However seldom the host wants to be polled, it gets a heartbeat this often. */
const BEAT_CYCLES = 2 ** 20;
/** Each beat also samples where firmware is, which a slow clock must not make too rare. */
const LONGEST_BEAT_MS = 100;

/** A chip, its devices and a timeline, with the tally that counts what they do. Use it for one run. */
export class Simulation {
  readonly inspector: Inspector;
  readonly scheduler: StepScheduler;
  private readonly chip: Chip;
  private readonly tally: Tally;
  private readonly expectations: Expectations;
  private readonly selfReported = new SelfReported();
  private readonly poll: Alarm;
  private afterRecord: ((kind: Kind) => void) | undefined;

  constructor(
    private readonly job: Job,
    host: SimulationHost,
  ) {
    const { scenario, program } = job;
    this.chip = new Chip({
      ...scenario.chip,
      ideal: scenario.timing === "ideal",
      seed: scenario.seed,
      supervisor: host,
      readRecords: (count) => {
        readRecords(this.tally, records, count);
        this.afterRecord?.(records.words[0] as Kind);
      },
    });
    const { clock, records } = this.chip.cpu;
    const places = program.points.map((_, point) => whereIs(program, point));
    this.expectations = new Expectations(scenario.expect);
    this.tally = new Tally(
      {
        observer: host.observer,
        names: records.names,
        ms: (cycles) => clock.ms(cycles),
        cycles: (ms) => clock.cycles(ms),
        where: (point) => (point < 0 ? null : (places[point] ?? null)),
        summary: (distribution) => distribution.summary(clock.cyclesPerMs),
      },
      scenario,
      program,
      this.expectations,
    );
    this.poll = clock.alarm(() => {
      records.flush();
      this.pollAt(host.poll(this.nowMs));
    }, POLL_RANK);
    const devices = wireDevices(this.chip, scenario);
    this.inspector = new Inspector(this.chip, this.tally, devices);
    this.scheduler = new StepScheduler(this.chip, devices, scenario.seed);
    for (const step of scenario.timeline) this.scheduler.add(step);
  }

  get nowMs(): number {
    return this.chip.cpu.clock.ms(this.chip.cpu.clock.now);
  }

  /** Runs to the scenario's duration, or until `stop`. */
  run(): LimitProblem | undefined {
    const { scenario, program } = this.job;
    const { clock, records, meter } = this.chip.cpu;
    const beat = clock.alarm(() => {
      meter.beat();
      this.chip.cpu.sampler.sample();
    }, POLL_RANK);
    beat.period = Math.min(BEAT_CYCLES, clock.cycles(LONGEST_BEAT_MS));
    const end = clock.alarm(() => this.stop(), END_RANK);
    clock.schedule(end, clock.cycles(scenario.durationMs));
    clock.schedule(this.poll, 0);
    clock.schedule(beat, 0);

    const boot = LOADERS[program.format](this.chip, program, scenario, this.selfReported);
    const limit = this.chip.run(boot);
    records.flush();
    if (!limit) return undefined;
    const { file, line } = program.points[limit.point] ?? {};
    return { file, line, code: limit.code, cause: limit.cause, remedy: limit.remedy };
  }

  /** Ends the run, by throwing. For use inside a poll or a hook. */
  stop(): never {
    return this.chip.cpu.stop({ kind: "end" });
  }

  /** Moves the next poll, for a hook that has learnt of an earlier need. */
  pollAt(atMs: number): void {
    const clock = this.chip.cpu.clock;
    clock.schedule(this.poll, Math.max(clock.cycles(atMs), clock.now + 1));
  }

  /**
   * `hook` is called as soon as each record has been counted, and may do whatever a poll may. While
   * there is one, the observer gets each fact at once rather than in batches.
   */
  onEachRecord(hook: ((kind: Kind) => void) | undefined): void {
    const records = this.chip.cpu.records;
    records.flush();
    records.eager = hook !== undefined;
    this.afterRecord = hook;
  }

  /** `hook` is called before each statement, and may do whatever a poll may. */
  onEachStatement(hook: (() => void) | undefined): void {
    this.chip.cpu.onEachStatement(hook);
  }

  /** `hook` is called at each meter point, and as each HAL call or library operation is paid for. */
  onEachPreemptionPoint(hook: (cycle: number, point: number, isCall: boolean) => void): void {
    const { cpu } = this.chip;
    cpu.onEachStatement(() => hook(cpu.clock.now, cpu.meter.at, false));
    cpu.onCharged = () => hook(cpu.clock.now, cpu.meter.at, true);
  }

  report(): Report {
    const { clock, records } = this.chip.cpu;
    records.flush();
    const measured = measure(this.tally, clock.now);
    const diagnosed = {
      ...measured,
      findings: diagnose(this.tally, clock.now),
      selfReported: this.selfReported.paths,
    };
    const expectations = [...this.expectations.check(diagnosed), ...this.unmetStalls()];
    return { ...diagnosed, expectations };
  }

  /** A stall whose target never ran tests nothing, so it fails the run like an expectation. */
  private unmetStalls(): ExpectationReport[] {
    return this.scheduler.unmetStalls().map(({ index, target }) => ({
      path: `timeline.${index}.stall`,
      expected: `"${target}" runs after this step`,
      actual: "it never ran, so the stall did nothing",
      ok: false,
    }));
  }
}
