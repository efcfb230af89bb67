import { isToken } from "../../server/tokens.js";
import { CLASS_LIMITS } from "../protocol/limits.js";
import type { JoinError } from "../protocol/messages.js";
import { benchToolchain, frameMsFor, Scheduler } from "../scheduler/scheduler.js";
import type { Student } from "../storage/class-file.js";
import { ClassFolder } from "../storage/class-folder.js";
import type { ClassLab } from "../storage/lab.js";
import { StudentFolder } from "../storage/student-folder.js";
import { Bench } from "./bench.js";
import { Checker } from "./checker.js";

export interface ClassOptions {
  /** The class folder. */
  dir: string;
  mostBenches: number;
}

/** Control and format characters, except the two joiners that some writing systems need. */
const INVISIBLE = /(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]/gu;

function normalizeName(typed: unknown): string | undefined {
  if (typeof typed !== "string") return undefined;
  const name = typed.replace(/\s+/g, " ").replace(INVISIBLE, "").normalize().trim();
  return /[\p{L}\p{N}]/u.test(name) && name.length <= CLASS_LIMITS.nameLength ? name : undefined;
}

/** One lab and everybody's benches. It knows nothing of HTTP. */
export class Classroom {
  readonly folder: ClassFolder;
  /** In the order of joining. */
  benches: readonly Bench[] = [];
  private readonly scheduler = new Scheduler();
  private readonly checker: Checker;

  /** Throws `InputError` if the folder cannot be used. */
  constructor(
    readonly lab: ClassLab,
    readonly options: ClassOptions,
  ) {
    this.folder = new ClassFolder(options.dir, lab);
    this.checker = new Checker(lab, this.scheduler);
    for (const student of this.folder.contents.students) this.addBench(student);
  }

  /** Throws `InputError` if the class folder cannot be written. */
  join(typedName: unknown): Bench | JoinError {
    const name = normalizeName(typedName);
    if (!this.folder.contents.open) return "closed";
    if (this.benches.length >= this.options.mostBenches) return "full";
    return name === undefined ? "name" : this.addBench(this.folder.enrol(name));
  }

  byToken(token: string): Bench | undefined {
    return this.benches.filter(({ student }) => isToken(token, student.token))[0];
  }

  byNumber(number: number): Bench | undefined {
    return this.benches.find(({ student }) => student.number === number);
  }

  /** Throws `InputError` if the class folder cannot be written, and the student then stays. */
  remove(bench: Bench): void {
    this.folder.remove(bench.student);
    this.benches = this.benches.filter((each) => each !== bench);
    bench.close("removed");
  }

  close(): void {
    for (const bench of this.benches) bench.close();
    this.checker.close();
    this.folder.close();
  }

  private addBench(student: Student): Bench {
    const folder = new StudentFolder(this.folder.folderOf(student), this.folder.labFolder);
    const bench = new Bench(student, folder, {
      lab: this.lab,
      checker: this.checker,
      toolchain: benchToolchain(),
      engines: this.scheduler.engines(),
      frameMs: () => frameMsFor(this.benches.filter(({ watched }) => watched).length),
      idleMs: 5 * 60_000,
    });
    this.benches = [...this.benches, bench];
    return bench;
  }
}
