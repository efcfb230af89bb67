import { type Limit as ChipLimit, MEMORY_LIMIT_MB } from "../../hal/mcu/halt.js";
import type { EngineJob } from "../engine/jobs.js";
import { isModelPoint } from "../engine/models/failure.js";
import type { LimitProblem } from "../engine/simulation.js";
import { languageOfProgram, spelledIn } from "../engine/wasm/spelling.js";
import { type CodedProblem, InputError } from "../problem.js";
import type { Channel, FromWorker } from "./channel.js";
import { explain, type Limit, SANDBOX_LIMITS, type SandboxLimits } from "./limits.js";
import { killedModel, modelProblem } from "./model-problem.js";

interface EngineOptions extends Partial<SandboxLimits> {
  /** Whether trusted programs run in the sandbox too. Untrusted ones always do. */
  sandboxAll?: boolean;
}

interface Running {
  job: EngineJob;
  onMessage(message: unknown): void;
  resolve(json: string): void;
  reject(error: Error): void;
}

/**
 * An engine in another thread, which runs one job at a time. It starts on first use, stays warm
 * between jobs, and starts again after firmware has killed it. Close it when done. Each platform
 * supplies `openChannel`.
 */
export abstract class EngineHost {
  private readonly sandboxAll: boolean;
  private readonly sandboxLimits: SandboxLimits;
  private channel: Channel | undefined;
  private sandboxed = false;
  private running: Running | undefined;

  constructor({ sandboxAll = false, ...sandboxLimits }: EngineOptions = {}) {
    this.sandboxAll = sandboxAll;
    this.sandboxLimits = { ...SANDBOX_LIMITS, ...sandboxLimits };
  }

  /** Starts the engine ahead of its first job, for instance while firmware is being compiled. */
  warmUp(untrusted = false): Channel {
    const sandboxed = untrusted || this.sandboxAll;
    if (this.channel && this.sandboxed === sandboxed) return this.channel;
    this.channel?.close();
    const receive = (message: FromWorker): void => {
      if (this.channel === channel) this.receive(message);
    };
    const channel = this.openChannel(sandboxed ? this.sandboxLimits : undefined, receive);
    this.channel = channel;
    this.sandboxed = sandboxed;
    return channel;
  }

  /** Resolves with the job's result. Rejects with an `InputError` if firmware exceeds a limit, or a model fails. */
  async run<Result, Message>(
    job: EngineJob,
    onMessage: (message: Message) => void,
  ): Promise<Result> {
    if (this.running) throw new Error("This engine is still running a job");
    const channel = this.warmUp(job.program.untrusted);
    const runs = job.kind === "slide" ? job.timesMs.length : 1;
    channel.limitTime?.(
      job.kind === "live" ? Number.POSITIVE_INFINITY : runs * this.sandboxLimits.seconds,
    );
    const json = await new Promise<string>((resolve, reject) => {
      this.running = { job, onMessage, resolve, reject };
      channel.send({ kind: "job", job });
    });
    const result = JSON.parse(json);
    if (result?.modelFailure) throw new InputError(modelProblem(job, result.modelFailure));
    const limit: LimitProblem | undefined = result?.limit;
    if (limit)
      throw new InputError({
        file: limit.file,
        line: limit.line,
        ...this.explain(limit.code, job),
      });
    return result;
  }

  /** To the job that is running. */
  send(message: unknown): void {
    if (this.running) this.channel?.send({ kind: "message", message });
  }

  /** Stops the engine at once. A running job rejects with `reason`. */
  close(reason: Error = new Error("The engine was closed")): void {
    this.channel?.close();
    this.channel = undefined;
    this.running?.reject(reason);
    this.running = undefined;
  }

  /** Starts an engine: in QuickJS with those limits, or else on the platform's own JavaScript. */
  protected abstract openChannel(
    sandbox: SandboxLimits | undefined,
    receive: (message: FromWorker) => void,
  ): Channel;

  private explain(limit: Limit | ChipLimit["code"], job: EngineJob | undefined): CodedProblem {
    const memoryMb = this.sandboxed ? this.sandboxLimits.memoryMb : MEMORY_LIMIT_MB;
    const language = job ? languageOfProgram(job.program) : "typescript";
    return explain(limit, { ...this.sandboxLimits, memoryMb }, (call) => spelledIn(language, call));
  }

  private receive(message: FromWorker): void {
    const running = this.running;
    switch (message.kind) {
      case "message":
        try {
          running?.onMessage(message.message);
        } catch (error) {
          this.close(error as Error);
        }
        break;
      case "done":
        this.running = undefined;
        running?.resolve(message.json);
        break;
      case "killed": {
        if (running && isModelPoint(message.point)) {
          this.close(new InputError(killedModel(running.job, message, this.sandboxLimits)));
          break;
        }
        const { file, line } = running?.job.program.points[message.point] ?? {};
        this.close(new InputError({ file, line, ...this.explain(message.limit, running?.job) }));
        break;
      }
      case "crashed":
        this.close(new Error(`The engine failed: ${message.error}`));
        break;
    }
  }
}
