import { createHash } from "node:crypto";
import { passed } from "../../sim/engine/expectations.js";
import type { Program } from "../../sim/engine/program.js";
import type { Toolchain } from "../server/project.js";
import { problemsOf } from "../server/refusal.js";
import type { ClassLab } from "./lab.js";
import type { Verdict } from "./messages.js";
import type { Processor } from "./processor.js";
import type { StudentFolder } from "./student-folder.js";
import { inBrief } from "./vitals.js";

const VERDICTS_KEPT = 200;

/** Runs students' saved firmware in the teacher's scenario, which no student can edit. */
export class Examiner {
  /** By the program, as a whole class starts with the same one. */
  private readonly verdicts = new Map<string, Promise<Verdict>>();
  private readonly closing = new AbortController();

  constructor(
    private readonly lab: ClassLab,
    private readonly processor: Processor,
  ) {}

  async examine(folder: StudentFolder, toolchain: Toolchain): Promise<Verdict> {
    const { loaded, firmwareFile } = this.lab;
    try {
      const main = folder.pathOf(firmwareFile);
      const { timing } = loaded.scenario;
      const { program } = await toolchain.compileFirmware({ main, timing, confined: true });
      const key = createHash("sha256").update(JSON.stringify(program)).digest("hex");
      const verdict = this.verdicts.get(key) ?? this.judge(program);
      if (this.verdicts.size >= VERDICTS_KEPT) this.verdicts.clear();
      this.verdicts.set(key, verdict);
      return await verdict;
    } catch (error) {
      const [first = { cause: "" }] = problemsOf(error);
      return {
        kind: "unrunnable",
        problem: inBrief({ ...first, cause: folder.censor(first.cause) }),
      };
    }
  }

  close(): void {
    this.closing.abort();
  }

  private async judge(program: Program): Promise<Verdict> {
    const job = { program, scenario: this.lab.loaded.scenario };
    const report = await this.processor.engines().run(job, this.closing.signal);
    const { expectations } = report;
    const failed = expectations.filter(({ ok }) => !ok).map(({ path }) => path);
    return { kind: "judged", passed: passed(report), failed, total: expectations.length };
  }
}
