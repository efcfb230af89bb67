// How a class reads scenarios and compiles firmware without holding up the server's thread.
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { CST, Lexer } from "yaml";
import type { Compiled, CompileOptions } from "../../sim/compiler/compile.js";
import { packagePath } from "../../sim/paths.js";
import { InputError } from "../../sim/problem.js";
import { type LoadedScenario, parseScenario } from "../../sim/scenario/load.js";
import type { Toolchain } from "../server/project.js";
import type { CompileAnswer } from "./compile-worker.js";
import { Lane } from "./lane.js";
import { CLASS_LIMITS, kilobytes } from "./limits.js";

export function parseSmallScenario(text: string, file: string): LoadedScenario {
  const { scenarioBytes, aliases } = CLASS_LIMITS;
  // A few aliases of aliases can make a short text stand for megabytes.
  const isAlias = (token: string) => CST.tokenType(token) === "alias";
  const fits =
    Buffer.byteLength(text) <= scenarioBytes &&
    (!text.includes("*") || [...new Lexer().lex(text)].filter(isAlias).length <= aliases);
  if (fits) return parseScenario(text, file);
  throw new InputError({
    file,
    cause: `in a class, a scenario may have at most ${kilobytes(scenarioBytes)} and ${aliases} aliases`,
    remedy: "Shorten it.",
  });
}

/** One warm thread does for a class. More start while a slow compile would keep others waiting. */
export class Compilers {
  private readonly lane = new Lane({ width: 1, patienceMs: 500, most: 4 });
  private readonly threads = new Set<Worker>();
  private idle: Worker | undefined;
  private closed = false;

  /** For one bench, which then never has more than one place in the queue. */
  toolchain(): Toolchain {
    const own = new Lane({ width: 1 });
    return {
      parseScenario: parseSmallScenario,
      compileFirmware: (options) => own.take(() => this.lane.take(() => this.compile(options))),
    };
  }

  close(): void {
    this.closed = true;
    for (const thread of this.threads) void thread.terminate();
  }

  private async compile(options: CompileOptions): Promise<Compiled> {
    if (this.closed) throw new InputError({ cause: "the class has ended" });
    const thread = this.idle ?? this.start();
    this.idle = undefined;
    thread.postMessage(options);
    const [answer] = (await once(thread, "message")) as [CompileAnswer];
    if (this.idle) void thread.terminate();
    else this.idle = thread;
    if ("problems" in answer) throw new InputError(answer.problems);
    return answer.compiled;
  }

  private start(): Worker {
    const thread = new Worker(packagePath("dist", "class-compiler.js"), {
      resourceLimits: { maxOldGenerationSizeMb: 512 },
    });
    this.threads.add(thread);
    // Whoever awaits its answer is told of the error.
    thread.on("error", () => {});
    return thread.on("exit", () => {
      this.threads.delete(thread);
      if (this.idle === thread) this.idle = undefined;
    });
  }
}
