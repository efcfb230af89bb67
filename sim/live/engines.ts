import type { Job, Refusal } from "../engine/bench.js";
import type { Commands, Inquiry } from "../engine/live/commands.js";
import type { Report } from "../engine/report.js";
import { EngineHost } from "../host/engine-host.js";
import { runJob } from "../host/run.js";
import { InputError } from "../problem.js";
import { Superseded } from "./turns.js";

/** A live run has passed a limit, and its engine is gone. */
export class Stopped extends InputError {}

/** One engine at the live task. It answers its commands in order. */
export class LiveEngine {
  private readonly waiting: { resolve(answer: never): void; reject(error: unknown): void }[] = [];
  private ended: { error: unknown } | undefined;

  constructor(
    private readonly host: EngineHost,
    job: Job,
  ) {
    const answered = (json: string): void =>
      this.waiting.shift()?.resolve(JSON.parse(json) as never);
    host
      .run<{ refusal: Refusal }, string>({ kind: "live", ...job }, answered)
      .then(({ refusal }) => new Stopped(refusal))
      .catch((error) => (error instanceof InputError ? new Stopped(error.problems) : error))
      .then((error) => this.end(error));
  }

  ask<Name extends keyof Commands>(
    name: Name,
    given: Commands[Name]["given"],
  ): Promise<Commands[Name]["answer"]> {
    if (this.ended) return Promise.reject(this.ended.error);
    return new Promise((resolve, reject) => {
      this.waiting.push({ resolve, reject });
      this.host.send(JSON.stringify({ name, given }));
    });
  }

  close(): void {
    this.end(new Superseded());
  }

  private end(error: unknown): void {
    this.ended ??= { error };
    this.host.close();
    for (const { reject } of this.waiting.splice(0)) reject(this.ended.error);
  }
}

/** Starts engines for a bench. `newHost` decides where they run, for instance in a sandbox. */
export class Engines {
  private spare: EngineHost | undefined;

  /** A spare engine that has already started makes a restart quicker, and costs its memory. */
  constructor(private readonly options: { newHost?(): EngineHost; keepSpare?: boolean } = {}) {}

  live(job: Job): LiveEngine {
    return new LiveEngine(this.newHost(), job);
  }

  replay(job: Job, inquiry: Inquiry, signal: AbortSignal): Promise<unknown> {
    return this.once(signal, (host) => host.run({ kind: "replay", ...job, inquiry }, () => {}));
  }

  run(job: Job, signal: AbortSignal): Promise<Report> {
    return this.once(signal, (host) => runJob(job, { host }));
  }

  close(): void {
    this.spare?.close();
    this.spare = undefined;
  }

  private newHost(): EngineHost {
    const { newHost = () => new EngineHost(), keepSpare } = this.options;
    const host = this.spare ?? newHost();
    this.spare = undefined;
    if (keepSpare) {
      host.warmUp();
      this.spare = newHost();
      this.spare.warmUp();
    }
    return host;
  }

  private async once<T>(signal: AbortSignal, work: (host: EngineHost) => Promise<T>): Promise<T> {
    if (signal.aborted) throw new Superseded();
    const host = this.newHost();
    const abort = (): void => host.close(new Superseded());
    signal.addEventListener("abort", abort);
    try {
      return await work(host);
    } finally {
      signal.removeEventListener("abort", abort);
      host.close();
    }
  }
}
