import { benchToolchain, frameMsFor, Scheduler } from "../scheduler/scheduler.js";
import type { Student } from "../storage/class-file.js";
import type { ClassLab } from "../storage/lab.js";
import { StudentFolder } from "../storage/student-folder.js";
import { Bench } from "./bench.js";
import { Checker } from "./checker.js";
import { type ClassOptions, Roster } from "./roster.js";

/** One lab and everybody's benches. It knows nothing of HTTP. */
export class Classroom extends Roster<Bench> {
  private readonly scheduler = new Scheduler();
  private readonly checker: Checker;

  /** Throws `InputError` if the folder cannot be used. */
  constructor(
    override readonly lab: ClassLab,
    options: ClassOptions,
  ) {
    super(lab, options);
    this.checker = new Checker(lab, this.scheduler);
    this.restoreBenches();
  }

  override close(): void {
    this.checker.close();
    super.close();
  }

  protected makeBench(student: Student): Bench {
    const folder = new StudentFolder(this.folder.folderOf(student), this.folder.labFolder);
    return new Bench(student, folder, {
      lab: this.lab,
      checker: this.checker,
      toolchain: benchToolchain(),
      engines: this.scheduler.engines(),
      frameMs: () => frameMsFor(this.benches.filter(({ watched }) => watched).length),
      idleMs: 5 * 60_000,
    });
  }
}
