import { fork } from "node:child_process";
import { OUT_OF_MEMORY } from "../../hal/mcu/halt.js";
import type { Task } from "../engine/entry.js";
import { packagePath } from "../paths.js";
import { InputError } from "../problem.js";
import type { FromWorker } from "./link.js";
import { type Channel, STUCK_SECONDS } from "./watched-worker.js";

const STUCK = {
  cause: `one statement ran for more than ${STUCK_SECONDS} s of real time`,
  remedy: "Look for a regular expression that backtracks without end, or work on a huge value.",
};

/** How V8 says, as it aborts a process, that memory ran out. */
const FATAL_MEMORY = /out of memory|invalid (array|table|size)|allocation failed/i;

interface Running {
  task: Task;
  onMessage(message: unknown): void;
  resolve(json: string): void;
  reject(error: Error): void;
}

/**
 * An engine that runs one task at a time, out of harm's way. It starts on first use, stays warm
 * between tasks, and starts afresh after firmware has killed it. Close it when done.
 */
export class EngineHost {
  private channel: Channel | undefined;
  private running: Running | undefined;

  /** Starts the engine ahead of its first task, for instance while firmware is being compiled. */
  warmUp(): Channel {
    const channel: Channel =
      this.channel ??
      startChild((message) => {
        if (this.channel === channel) this.receive(message);
      });
    this.channel = channel;
    return channel;
  }

  /** Resolves with the task's result. Rejects with an `InputError` if firmware passes a limit. */
  async run<Result, Message>(task: Task, onMessage: (message: Message) => void): Promise<Result> {
    if (this.running) throw new Error("This engine is still running a task");
    const json = await new Promise<string>((resolve, reject) => {
      this.running = { task, onMessage, resolve, reject };
      this.warmUp().send({ kind: "task", task });
    });
    return JSON.parse(json);
  }

  /** To the driver of the task under way. */
  send(message: unknown): void {
    if (this.running) this.channel?.send({ kind: "message", message });
  }

  /** Stops the engine at once. A task under way rejects with `reason`. */
  close(reason: Error = new Error("The engine was closed")): void {
    this.channel?.close();
    this.channel = undefined;
    this.running?.reject(reason);
    this.running = undefined;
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
        const { file, line } = running?.task.program.points[message.point] ?? {};
        const why = message.limit === "memory" ? OUT_OF_MEMORY : STUCK;
        this.close(new InputError({ file, line, ...why }));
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
    execArgv: [],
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
