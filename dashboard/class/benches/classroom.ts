import { isToken } from "../../server/tokens.js";
import { CLASS_LIMITS } from "../protocol/limits.js";
import type { JoinError } from "../protocol/messages.js";
import { benchToolchain, frameMsFor, Scheduler } from "../scheduler/scheduler.js";
import { Register, type Student } from "../storage/class-folder.js";
import type { ClassLab } from "../storage/lab.js";
import { StudentFolder } from "../storage/student-folder.js";
import { Desk } from "./bench.js";
import { Examiner } from "./checker.js";

export interface ClassOptions {
  /** The class folder. */
  dir: string;
  mostBenches: number;
}

/** Controls, and what reorders text or breaks a line. The joiners that some scripts need stay. */
const UNSEEN = /(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]/gu;

function tidyName(typed: unknown): string | undefined {
  if (typeof typed !== "string") return undefined;
  const name = typed.replace(/\s+/g, " ").replace(UNSEEN, "").normalize().trim();
  return /[\p{L}\p{N}]/u.test(name) && name.length <= CLASS_LIMITS.nameLength ? name : undefined;
}

/** One lab and everybody's desks. It knows nothing of HTTP. */
export class Classroom {
  readonly register: Register;
  private readonly seated = new Set<Desk>();
  private readonly scheduler = new Scheduler();
  private readonly examiner: Examiner;

  /** Throws `InputError` if the folder cannot be used. */
  constructor(
    readonly lab: ClassLab,
    readonly options: ClassOptions,
  ) {
    this.register = new Register(options.dir, lab);
    this.examiner = new Examiner(lab, this.scheduler);
    for (const student of this.register.contents.students) this.seat(student);
  }

  /** In the order of joining. */
  get desks(): Desk[] {
    return [...this.seated];
  }

  /** Throws `InputError` if the class folder cannot be written. */
  join(typedName: unknown): Desk | JoinError {
    const name = tidyName(typedName);
    if (!this.register.contents.open) return "closed";
    if (this.seated.size >= this.options.mostBenches) return "full";
    return name === undefined ? "name" : this.seat(this.register.enrol(name));
  }

  byToken(token: string): Desk | undefined {
    return this.desks.filter(({ student }) => isToken(token, student.token))[0];
  }

  byNumber(number: number): Desk | undefined {
    return this.desks.find(({ student }) => student.number === number);
  }

  /** Throws `InputError` if the class folder cannot be written, and the student then stays. */
  remove(desk: Desk): void {
    this.register.remove(desk.student);
    this.seated.delete(desk);
    desk.close("removed");
  }

  close(): void {
    for (const desk of this.seated) desk.close();
    this.examiner.close();
    this.register.close();
  }

  private seat(student: Student): Desk {
    const { lab, examiner, register } = this;
    const folder = new StudentFolder(register.folderOf(student), register.handoutFolder);
    const desk = new Desk(student, folder, {
      lab,
      examiner,
      toolchain: benchToolchain(),
      engines: this.scheduler.engines(),
      frameMs: () => frameMsFor(this.desks.filter(({ watched }) => watched).length),
      keepMs: 5 * 60_000,
    });
    this.seated.add(desk);
    return desk;
  }
}
