import { fork } from "node:child_process";
import { MEMORY_LIMIT_MB, OUT_OF_MEMORY } from "../../hal/mcu/halt.js";
import type { EngineJob } from "../engine/entry.js";
import type { LimitProblem } from "../engine/simulation.js";
import { packagePath } from "../files/paths.js";
import { restrictedProcess } from "../platform/node/engine/permissions.js";
import { startSandbox } from "../platform/node/engine/sandbox/start.js";
import { InputError, type Problem } from "../problem.js";
import type { Channel, FromWorker, Passed } from "./channel.js";
import { explain, SANDBOX_LIMITS, type SandboxLimits } from "./limits.js";

/** How V8 says, as it aborts a process, that memory ran out. */
const FATAL_MEMORY = /out of memory|invalid (array|table|size)|allocation failed/i;

interface Running {
  job: EngineJob;
  onMessage(message: unknown): void;
  resolve(json: string): void;
  reject(error: Error): void;
}

/**
 * An engine that runs one job at a time, out of harm's way. It starts on first use, stays warm
 * between jobs, and starts afresh after firmware has killed it. Close it when done.
 *
 * A program that was compiled `untrusted` runs in the sandbox, and any other on V8. So there is one
 * switch for the whole boundary, and neither half of it can be had without the other.
 */
export class EngineHost {
  private readonly sandboxLimits: SandboxLimits;
  private channel: Channel | undefined;
  private sandboxed = false;
  private running: Running | undefined;

  constructor(sandboxLimits: Partial<SandboxLimits> = {}) {
    this.sandboxLimits = { ...SANDBOX_LIMITS, ...sandboxLimits };
  }

  /** Starts the engine ahead of its first job, for instance while firmware is being compiled. */
  warmUp(sandboxed = false): Channel {
    if (this.channel && this.sandboxed === sandboxed) return this.channel;
    this.channel?.close();
    const receive = (message: FromWorker): void => {
      if (this.channel === channel) this.receive(message);
    };
    const channel = sandboxed ? startSandbox(this.sandboxLimits, receive) : startChild(receive);
    this.channel = channel;
    this.sandboxed = sandboxed;
    return channel;
  }

  /** Resolves with the job's result. Rejects with an `InputError` if firmware passes a limit. */
  async run<Result, Message>(
    job: EngineJob,
    onMessage: (message: Message) => void,
  ): Promise<Result> {
    if (this.running) throw new Error("This engine is still running a job");
    const channel = this.warmUp(job.program.untrusted);
    const json = await new Promise<string>((resolve, reject) => {
      this.running = { job, onMessage, resolve, reject };
      channel.send({ kind: "job", job });
    });
    const result = JSON.parse(json);
    // The engine knows that memory ran out, but not how much there was.
    const limit: LimitProblem | undefined = result?.limit;
    if (limit?.cause === OUT_OF_MEMORY.cause) Object.assign(limit, this.explain("memory"));
    return result;
  }

  /** To the driver of the job under way. */
  send(message: unknown): void {
    if (this.running) this.channel?.send({ kind: "message", message });
  }

  /** Stops the engine at once. A job under way rejects with `reason`. */
  close(reason: Error = new Error("The engine was closed")): void {
    this.channel?.close();
    this.channel = undefined;
    this.running?.reject(reason);
    this.running = undefined;
  }

  private explain(limit: Passed): Problem {
    const memoryMb = this.sandboxed ? this.sandboxLimits.memoryMb : MEMORY_LIMIT_MB;
    return explain(limit, { ...this.sandboxLimits, memoryMb });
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
        const { file, line } = running?.job.program.points[message.point] ?? {};
        this.close(new InputError({ file, line, ...this.explain(message.limit) }));
        break;
      }
      case "crashed":
        this.close(new Error(`The engine failed: ${message.error}`));
        break;
    }
  }
}

function startChild(receive: (message: FromWorker) => void): Channel {
  const child = fork(packagePath("dist", "child.js"), {
    ...restrictedProcess(),
    stdio: ["ignore", "ignore", "pipe", "ipc"],
  });
  let lastWords = "";
  child.stderr?.setEncoding("utf8").on("data", (text: string) => {
    if (lastWords.length < 10_000) lastWords += text;
  });
  child.on("message", receive);
  child.on("error", (error) => receive({ kind: "crashed", error: error.message }));
  child.on("close", (code, signal) => {
    if (FATAL_MEMORY.test(lastWords)) receive({ kind: "killed", limit: "memory", point: -1 });
    else receive({ kind: "crashed", error: `it ended with ${signal ?? code}\n${lastWords}` });
  });
  return {
    // A message that cannot be sent means that the child has died, which "close" then explains.
    send: (message) => child.send(message, () => {}),
    close: () => child.kill("SIGKILL"),
  };
}
