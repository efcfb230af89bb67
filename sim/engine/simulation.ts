import type { Limit } from "../../hal/mcu/halt.js";
import type { Eager, Kind } from "../../hal/mcu/records.js";
import type { Board, BoardNotes, Job, OpenBoard } from "./board/board.js";
import { Expectations } from "./expectations.js";
import type { Observer } from "./facts.js";
import { diagnose } from "./findings/diagnose.js";
import { Inspector } from "./inspector.js";
import { measure } from "./measure.js";
import { ModelFailed } from "./models/failure.js";
import { whereIs } from "./program.js";
import type { ExpectationReport, Report } from "./report.js";
import type { Input, Step } from "./scenario.js";
import { recordReader } from "./tally/record-reader.js";
import { Tally } from "./tally/tally.js";

export type { Job };

export interface SimulationHost {
  openBoard: OpenBoard;
  /**
   * Called at time 0, and then at whatever time it returns, before anything due at that instant.
   * It may block, and may use the whole of the simulation. However it is called, the run is the same.
   */
  poll(nowMs: number): number;
  observer?: Observer;
  /**
   * Called between two records, once those before the cycle that it last returned have been counted
   * and no later one has. `cycle` is that of the next record. It may only read the inspector's times.
   */
  sampleUpTo?(cycle: number): number;
}

/** Why a run could not go on, and where its firmware was. */
export interface LimitProblem {
  file?: string;
  line?: number;
  code: Limit["code"];
}

type PointHook = (cycle: number, point: number, isCall: boolean) => void;

/** A board, with the tally that counts what it does. Use it for one run. */
export class Simulation {
  readonly inspector: Inspector;
  private readonly board: Board;
  private readonly tally: Tally;
  private readonly expectations: Expectations;
  private afterRecord: ((kind: Kind) => void) | undefined;
  private atPoint: PointHook | undefined;

  constructor(
    private readonly job: Job,
    host: SimulationHost,
  ) {
    const { scenario, program } = job;
    this.board = host.openBoard(job, {
      read: (count) => {
        readRecords(host.sampleUpTo ? readToLastSample(host.sampleUpTo, count) : 0, count);
        this.afterRecord?.(this.board.batch.kinds[count - 1] as Kind);
      },
      poll: () => host.poll(this.nowMs),
      reached: (point, isCall) => this.atPoint?.(this.board.now, point, isCall),
    });
    const cyclesPerMs = scenario.chip.clockHz / 1000;
    const places = program.points.map((_, point) => whereIs(program, point));
    this.expectations = new Expectations(scenario.expect);
    this.tally = new Tally(
      {
        observer: host.observer,
        cyclesPerMs,
        names: this.board.names,
        ms: (cycles) => cycles / cyclesPerMs,
        cycles: (ms) => Math.round(ms * cyclesPerMs),
        where: (point) => (point < 0 ? null : (places[point] ?? null)),
        summary: (distribution) => distribution.summary(cyclesPerMs),
      },
      scenario,
      program,
      this.expectations,
    );
    const readRecords = recordReader(this.tally, this.board.batch);
    let sampleDueAt = 0;
    /** Returns the index of the first record that it has left unread. */
    const readToLastSample = (sampleUpTo: (cycle: number) => number, count: number): number => {
      const { times } = this.board.batch;
      let first = 0;
      for (let index = 0; index < count; index++) {
        const at = times[index] as number;
        if (at < sampleDueAt) continue;
        readRecords(first, index);
        first = index;
        sampleDueAt = sampleUpTo(at);
      }
      return first;
    };
    this.inspector = new Inspector(this.board, this.tally);
  }

  get nowMs(): number {
    return this.tally.context.ms(this.board.now);
  }

  /** In cycles. */
  get now(): number {
    return this.board.now;
  }

  /** How much of that time was skipped in waiting loops. It is in no report, as it changes none. */
  get skippedMs(): number {
    return this.tally.context.ms(this.board.notes().skippedCycles);
  }

  /** Runs to the scenario's duration, or until `stop`. Throws `ModelFailed`. */
  run(): LimitProblem | undefined {
    const limit = this.board.run();
    if (!limit) return undefined;
    if (limit.kind === "model") throw new ModelFailed(limit);
    const { file, line } = this.job.program.points[limit.point] ?? {};
    return { file, line, code: limit.code };
  }

  /** Ends the run, by throwing. For use inside a poll or a hook. */
  stop(): never {
    return this.board.stop();
  }

  /** Moves the next poll, for a hook that has learnt of an earlier need. */
  pollAt(atMs: number): void {
    this.board.pollAt(atMs);
  }

  pollWhileRunning(everyMs: number): void {
    this.board.pollWhileRunning(everyMs);
  }

  /** Adds a live input as a step one cycle from now, and returns that step. */
  addInput(input: Input): Step {
    return this.board.addInput(input);
  }

  /**
   * `hook` is called as soon as each of those records has been counted, and may do whatever a poll
   * may. The observer then gets their facts at once rather than in batches.
   */
  onEachRecord(eager: Eager, hook: (kind: Kind) => void): void {
    if (eager === "none" && !this.afterRecord) return;
    this.board.flush();
    this.board.setEager(eager);
    this.afterRecord = eager === "none" ? undefined : hook;
  }

  /** `hook` is called before each statement, and may do whatever a poll may. */
  onEachStatement(hook: (() => void) | undefined): void {
    if (!hook && !this.atPoint) return;
    this.atPoint = hook;
    this.board.watch(hook ? "statements" : "nothing");
  }

  /** `hook` is called at each meter point, and as each HAL call or library operation is paid for. */
  onEachPreemptionPoint(hook: PointHook): void {
    this.atPoint = hook;
    this.board.watch("preemption points");
  }

  report(): Report {
    const { board, tally } = this;
    board.flush();
    const { unmetStalls, skippedCycles: _, ...noted } = board.notes();
    const measured = measure(tally, board.now);
    const diagnosed = { ...measured, findings: diagnose(tally, board.now), ...noted };
    const expectations = [...this.expectations.check(diagnosed), ...unmetStalls.map(failedStall)];
    return { ...diagnosed, expectations };
  }
}

/** A stall whose target never ran tests nothing, so it fails the run like an expectation. */
function failedStall({ index, target }: BoardNotes["unmetStalls"][number]): ExpectationReport {
  return {
    path: `timeline.${index}.stall`,
    expected: `"${target}" runs after this step`,
    actual: "it never ran, so the stall did nothing",
    ok: false,
  };
}
