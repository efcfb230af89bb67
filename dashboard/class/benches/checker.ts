import { createHash } from "node:crypto";
import { setMaxListeners } from "node:events";
import { namesOwner, scoreOf } from "../../../sim/engine/checks/verdict.js";
import { passed } from "../../../sim/engine/expectations.js";
import type { Program } from "../../../sim/engine/program.js";
import { gradedFile } from "../../../sim/grading/graded-file.js";
import { concat } from "../../../sim/messages/message.js";
import { editCause, toProblem } from "../../../sim/problem.js";
import { problemsOf } from "../../../sim/session/protocol/request-error.js";
import { Engines } from "../../../sim/session/run/engines.js";
import { withModels } from "../../../sim/toolchain/models.js";
import type { Toolchain } from "../../../sim/toolchain/toolchain.js";
import type { Verdict } from "../protocol/messages.js";
import type { Scheduler } from "../scheduler/scheduler.js";
import type { ClassLab } from "../storage/lab.js";
import type { StudentFolder } from "../storage/student-folder.js";
import { distinctFaults, MAX_FAILURES, shortened } from "./metrics.js";

const CACHE_SIZE = 200;

type Outcome = Omit<Extract<Verdict, { kind: "judged" }>, "kind" | "file">;

/** Runs the file that `grade` would take in the teacher's scenario, which no student can edit. */
export class Checker {
  /** By the program's hash, since a whole class starts with the same program. */
  private readonly verdicts = new Map<string, Promise<Outcome>>();
  private readonly closing = new AbortController();

  constructor(
    private readonly lab: ClassLab,
    private readonly scheduler: Scheduler,
  ) {
    // Each check listens until it ends, and every bench of the class may have one in the queue.
    setMaxListeners(0, this.closing.signal);
  }

  async check(folder: StudentFolder, toolchain: Toolchain): Promise<Verdict> {
    const { loaded, firmwareFile } = this.lab;
    let file: string | null = null;
    try {
      const texts = new Map(folder.sources.map((name) => [name, folder.read(name) ?? ""]));
      file = gradedFile(texts, firmwareFile, loaded.lab ? [loaded.lab] : []);
      const main = folder.pathOf(file);
      const { timing } = loaded.scenario;
      const options = { main, timing, roots: [folder.source], untrusted: true };
      const { program } = await toolchain.compile(options);
      const key = createHash("sha256").update(JSON.stringify(program)).digest("hex");
      const verdict = this.verdicts.get(key) ?? this.judge(program);
      if (this.verdicts.size >= CACHE_SIZE) this.verdicts.clear();
      this.verdicts.set(key, verdict);
      return { kind: "judged", file, ...(await verdict) };
    } catch (error) {
      const [first = toProblem({ cause: concat() })] = problemsOf(error);
      const problem = shortened(editCause(first, (text) => folder.censor(text)));
      return { kind: "unrunnable", file, problem };
    }
  }

  close(): void {
    this.closing.abort();
  }

  private async judge(program: Program): Promise<Outcome> {
    const job = {
      program: withModels(program, this.lab.models),
      scenario: this.lab.loaded.scenario,
    };
    const report = await new Engines(this.scheduler.engines()).run(job, this.closing.signal);
    const { all, failed } = scoreOf(report);
    const failures = report.failures
      .filter(({ path: owner }) => failed.some((path) => path === owner || namesOwner(path, owner)))
      .slice(0, MAX_FAILURES);
    const faults = distinctFaults(report.faults);
    return { passed: passed(report), failed, total: all.length, failures, faults };
  }
}
