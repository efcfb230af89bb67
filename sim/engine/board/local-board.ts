import type { Device } from "../../../devices/device.js";
import type { Batch } from "../../../hal/mcu/batch.js";
import { Chip } from "../../../hal/mcu/chip.js";
import type { Alarm } from "../../../hal/mcu/clock.js";
import type { Supervisor } from "../../../hal/mcu/cpu-meter.js";
import type { Limit } from "../../../hal/mcu/halt.js";
import type { Eager } from "../../../hal/mcu/records.js";
import { CustomDevices } from "../models/custom-devices.js";
import type { ModelFailure } from "../models/failure.js";
import type { CallModel } from "../models/protocol.js";
import { LOADERS, type Loaded } from "../runtime.js";
import type { Input, Step } from "../scenario.js";
import { SelfReported } from "../self-reported.js";
import { StepScheduler } from "../step-scheduler.js";
import type { Board, BoardListener, BoardNotes, BoardState, Job, Watched } from "./board.js";
import { wireDevices } from "./wire-devices.js";

// At one instant the end comes first, then the poll, then the timeline's steps from rank 0.
const END_RANK = -2;
const POLL_RANK = -1;
/** However seldom the listener wants to be polled, the supervisor gets a heartbeat this often. */
const BEAT_CYCLES = 2 ** 20;
/** Each beat also samples where firmware is, which a slow clock must not make too rare. */
const LONGEST_BEAT_MS = 100;

/** A board in this realm, which is where its firmware then runs. */
export class LocalBoard implements Board {
  readonly batch: Batch;
  readonly names: readonly string[];
  private readonly chip: Chip;
  private readonly devices: ReadonlyMap<string, Device>;
  private readonly models: CustomDevices;
  private readonly scheduler: StepScheduler;
  private readonly selfReported = new SelfReported();
  private readonly poll: Alarm;
  private readonly extraPoll: Alarm;
  private loaded: Loaded | undefined;

  constructor(
    private readonly job: Job,
    private readonly listener: BoardListener,
    supervisor: Supervisor & { model: CallModel },
  ) {
    const { scenario } = job;
    this.chip = new Chip({
      ...scenario.chip,
      // wdt_disable() works in every sketch.
      ...(job.program.isSketch && scenario.chip.watchdog === "iwdg" && { watchdog: "uno" }),
      ideal: scenario.timing === "ideal",
      seed: scenario.seed,
      supervisor,
      readRecords: listener.read,
    });
    const { clock, records, skipper } = this.chip.cpu;
    this.batch = records;
    this.names = records.names;
    const poll = (): void => {
      records.flush();
      this.pollAt(listener.poll());
    };
    this.poll = clock.alarm(poll, POLL_RANK);
    this.extraPoll = skipper.postponable = clock.alarm(poll, POLL_RANK);
    this.models = new CustomDevices(this.chip.cpu, job, supervisor.model);
    this.devices = wireDevices(this.chip, scenario, this.models);
    this.scheduler = new StepScheduler(this.chip, this.devices, scenario.seed);
    for (const step of scenario.timeline) this.scheduler.add(step);
  }

  get now(): number {
    return this.chip.cpu.clock.now;
  }

  flush(): void {
    this.models.start();
    this.chip.cpu.records.flush();
  }

  run(): Limit | ModelFailure | null {
    this.models.start();
    if (this.models.failure) return this.models.failure;
    const { scenario, program } = this.job;
    const { clock, meter, sampler } = this.chip.cpu;
    const beat = clock.alarm(() => {
      meter.beat();
      sampler.sample();
    }, POLL_RANK);
    beat.period = Math.min(BEAT_CYCLES, clock.cycles(LONGEST_BEAT_MS));
    const end = clock.alarm(() => this.stop(), END_RANK);
    clock.schedule(end, clock.cycles(scenario.durationMs));
    clock.schedule(this.poll, 0);
    clock.schedule(beat, 0);

    meter.skipsLoops = program.skipsLoops === true && scenario.timing !== "ideal";
    this.loaded = LOADERS[program.format](this.chip, program, scenario, this.selfReported);
    const limit = this.chip.run(this.loaded.boot);
    this.flush();
    return this.models.failure ?? limit ?? null;
  }

  stop(): never {
    return this.chip.cpu.stop({ kind: "end" });
  }

  pollAt(atMs: number): void {
    const { clock } = this.chip.cpu;
    clock.schedule(this.poll, Math.max(clock.cycles(atMs), clock.now + 1));
  }

  pollWhileRunning(everyMs: number): void {
    const { clock } = this.chip.cpu;
    this.extraPoll.period = clock.cycles(everyMs);
    if (this.extraPoll.period > 0)
      clock.schedule(this.extraPoll, clock.now + this.extraPoll.period);
    else clock.cancel(this.extraPoll);
  }

  setEager(eager: Eager): void {
    this.chip.cpu.records.eager = eager;
  }

  watch(watched: Watched): void {
    const { cpu } = this.chip;
    const reached = (isCall: boolean) => (): void => {
      this.flush();
      this.listener.reached(cpu.meter.at, isCall);
    };
    cpu.onEachStatement(watched === "nothing" ? undefined : reached(false));
    cpu.onCharged = watched === "preemption points" ? reached(true) : undefined;
  }

  addInput(input: Input): Step {
    return this.scheduler.addInput(input);
  }

  state(): BoardState {
    this.models.start();
    const { meter, halt, haltedAt } = this.chip.cpu;
    return {
      point: halt ? haltedAt : meter.at,
      pins: Object.fromEntries(
        this.chip.pins.wires
          .filter((wire) => wire.inUse)
          .map(({ name, level, floating, mode = "input", chip }) => [
            name,
            { level: chip.lazyLevel ?? level, floating, mode },
          ]),
      ),
      displays: Object.fromEntries(
        [...this.devices].flatMap(([name, device]) => (device.view ? [[name, device.view()]] : [])),
      ),
      models: this.models.views(),
    };
  }

  notes(): BoardNotes {
    const unmetStalls = this.scheduler.unmetStalls();
    const { skippedCycles } = this.chip.cpu.skipper;
    return {
      selfReported: this.selfReported.paths,
      skippedCycles,
      unmetStalls,
      ...this.loaded?.notes?.(),
    };
  }
}
