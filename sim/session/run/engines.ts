import type { Commands, Inquiry } from "../../engine/live/commands.js";
import type { Report } from "../../engine/report.js";
import type { Job, LimitProblem } from "../../engine/simulation.js";
import type { EngineHost } from "../../host/engine-host.js";
import { runJob } from "../../host/run.js";
import { InputError } from "../../problem.js";
import { Superseded } from "./latest-only.js";

/** A live run has passed a limit, and its engine is gone. */
export class Stopped extends InputError {}

/** An engine that takes longer than this to end its run is stuck, and is started afresh. */
const ENDING_MS = 200;

/** One engine at the live job. It answers its commands in order. */
export class LiveEngine {
  private readonly waiting: { resolve(answer: never): void; reject(error: unknown): void }[] = [];
  private ended: { error: unknown } | undefined;
  private readonly finished: Promise<void>;

  /** `release` is handed the host on closing, as soon as it is free for another job. */
  constructor(
    private readonly host: Promise<EngineHost>,
    job: Job,
    private readonly release: (host: Promise<EngineHost>) => void,
  ) {
    const answered = (json: string): void =>
      this.waiting.shift()?.resolve(JSON.parse(json) as never);
    this.finished = host.then(async (host) => {
      try {
        const live = { kind: "live", ...job } as const;
        const { limit } = await host.run<{ limit?: LimitProblem }, string>(live, answered);
        if (limit) throw new InputError(limit);
      } catch (error) {
        host.close();
        this.end(error instanceof InputError ? new Stopped(error.problems) : error);
      }
    });
  }

  ask<Name extends keyof Commands>(
    name: Name,
    given: Commands[Name]["given"],
  ): Promise<Commands[Name]["answer"]> {
    if (this.ended) return Promise.reject(this.ended.error);
    return new Promise((resolve, reject) => {
      this.waiting.push({ resolve, reject });
      void this.host.then((host) => host.send(JSON.stringify({ name, given })));
    });
  }

  close(): void {
    if (this.ended) return;
    this.ask("end", null).catch(() => {});
    this.end(new Superseded());
    this.release(
      this.host.then(async (host) => {
        const timer = setTimeout(() => host.close(), ENDING_MS);
        await this.finished;
        clearTimeout(timer);
        return host;
      }),
    );
  }

  private end(error: unknown): void {
    this.ended ??= { error };
    for (const { reject } of this.waiting.splice(0)) reject(this.ended.error);
  }
}

/** A live run, or one piece of work that runs flat out. */
type Use = "live" | "once";

/** Starts engines for a bench. `newHost` can give them limits of their own. */
export class Engines {
  private spare: EngineHost | undefined;
  /** A run that starts as another closes takes over its engine, which is several times faster warm. */
  private readonly released: Promise<EngineHost>[] = [];

  /** A spare engine that has already started makes a replay or a check quicker, and costs its memory. */
  constructor(private readonly options: { newHost(use: Use): EngineHost; keepSpare?: boolean }) {}

  live(job: Job): LiveEngine {
    const host = this.released.shift() ?? Promise.resolve(this.newHost(job, "live"));
    return new LiveEngine(host, job, (released) => {
      this.released.push(released);
      setTimeout(() => {
        for (const unclaimed of this.released.splice(0))
          void unclaimed.then((each) => each.close());
      });
    });
  }

  replay(job: Job, inquiry: Inquiry, signal: AbortSignal): Promise<unknown> {
    return this.once(job, signal, (host) =>
      host.run({ kind: "replay", ...job, inquiry }, () => {}),
    );
  }

  run(job: Job, signal: AbortSignal): Promise<Report> {
    return this.once(job, signal, (host) => runJob(job, { host }));
  }

  close(): void {
    this.spare?.close();
    this.spare = undefined;
  }

  private newHost({ program }: Pick<Job, "program">, use: Use): EngineHost {
    const { newHost, keepSpare } = this.options;
    const host = this.spare ?? newHost(use);
    this.spare = undefined;
    if (keepSpare) {
      host.warmUp(program.untrusted);
      this.spare = newHost(use);
      this.spare.warmUp(program.untrusted);
    }
    return host;
  }

  /** Lends `work` an engine of its own for `job`, which `signal` stops. */
  async once<T>(
    job: Pick<Job, "program">,
    signal: AbortSignal,
    work: (host: EngineHost) => Promise<T>,
  ): Promise<T> {
    if (signal.aborted) throw new Superseded();
    const host = this.newHost(job, "once");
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
