// The board's link to the models of its custom devices.
import type { CustomConfig } from "../../../devices/custom.js";
import type { Board, Device } from "../../../devices/device.js";
import type { Cpu } from "../../../hal/mcu/cpu.js";
import { Kind } from "../../../hal/mcu/records.js";
import type { Job } from "../board/board.js";
import { CustomDevice, type ModelLink } from "./custom-device.js";
import type { ModelFailure } from "./failure.js";
import { MODEL_LIMITS } from "./limits.js";
import type { CallModel, ModelEvent, ModelReply, ModelView } from "./protocol.js";

export class CustomDevices implements ModelLink {
  /** Why a model has ended the run, or will as soon as it starts. */
  failure: ModelFailure | undefined;
  private readonly devices = new Map<string, CustomDevice>();
  /** A write makes an edge for another model, or for its own. That waits until the writer has finished. */
  private readonly waiting: [CustomDevice, ModelEvent][] = [];
  private hasStarted = false;
  private isRunning = false;
  /** The statement whose write is being made. */
  writingAt = -1;

  constructor(
    private readonly cpu: Cpu,
    private readonly job: Job,
    private readonly callModel: CallModel,
  ) {}

  get isAnswering(): boolean {
    return this.waiting.length > 0;
  }

  /** Its model has yet to start. */
  wire(config: CustomConfig, board: Board): Device {
    const number = Object.keys(this.job.scenario.devices).indexOf(board.name);
    const device = new CustomDevice(number, config, board, this);
    this.devices.set(board.name, device);
    return device;
  }

  /**
   * Starts the models, unless they have started. They may fill a batch of records, so it must wait
   * until those can be read. It does not throw: a failure waits in `failure`.
   */
  start(): void {
    if (this.hasStarted) return;
    this.hasStarted = true;
    const { scenario, program } = this.job;
    let isFirst = true;
    for (const [name, device] of this.devices) {
      const { model, pins, with: config } = device.config;
      const code = program.models?.find(({ path }) => path === model)?.code;
      if (code === undefined) throw new Error(`The model ${model} has not been compiled`);
      const { seed } = scenario;
      this.send(device, {
        kind: "start",
        isFirst,
        name,
        code,
        pins: Object.entries(pins),
        config,
        seed,
      });
      isFirst = false;
    }
    for (const step of scenario.timeline) {
      if ("device" in step) this.failure ??= this.devices.get(step.device)?.refusal(step);
    }
    this.isRunning = true;
  }

  views(): Record<string, ModelView> {
    return Object.fromEntries([...this.devices].map(([name, device]) => [name, device.modelView]));
  }

  send(device: CustomDevice, event: ModelEvent): void {
    const { waiting } = this;
    if (this.failure) return;
    const count = waiting.push([device, event]);
    if (count > MODEL_LIMITS.edges)
      this.fail({ kind: "model", code: "edges", point: this.writingAt });
    if (count > 1) return;
    // The list grows while it is walked.
    for (const [next, happened] of waiting) {
      if (this.failure) break;
      const reply: ModelReply = JSON.parse(this.callModel(JSON.stringify(next.callFor(happened))));
      if (Array.isArray(reply)) for (const effect of reply) next.apply(effect);
      else this.fail(reply);
    }
    waiting.length = 0;
  }

  /** The chip stops as it does at the end of a run, which firmware cannot catch. */
  fail(failure: ModelFailure): void {
    this.failure ??= failure;
    if (this.isRunning) this.cpu.stop({ kind: "end" });
  }

  log(text: string): void {
    this.cpu.records.writeText(Kind.Mark, text, -1);
  }
}
