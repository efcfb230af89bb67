import type { WebSocket } from "ws";
import { isToken } from "../../server/tokens.js";
import { CLASS_LIMITS } from "../protocol/limits.js";
import type { JoinError } from "../protocol/messages.js";
import type { Student } from "../storage/class-file.js";
import { ClassFolder, type StoredLab } from "../storage/class-folder.js";

export type Role = "student" | "teacher";

export interface ClassOptions {
  /** The class folder. */
  dir: string;
  mostBenches: number;
}

/** What a bench is, in a lab and in an exam alike. */
export interface StudentBench {
  readonly student: Student;
  accept(socket: WebSocket, role: Role): void;
  close(why?: "removed"): void;
}

/** Control and format characters, except the two joiners that some writing systems need. */
const INVISIBLE = /(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]/gu;

function normalizeName(typed: unknown): string | undefined {
  if (typeof typed !== "string") return undefined;
  const name = typed.replace(/\s+/g, " ").replace(INVISIBLE, "").normalize().trim();
  return /[\p{L}\p{N}]/u.test(name) && name.length <= CLASS_LIMITS.nameLength ? name : undefined;
}

/** Who is in a class, each with their bench. */
export abstract class Roster<Bench extends StudentBench = StudentBench> {
  readonly folder: ClassFolder;
  /** In the order of joining. */
  benches: readonly Bench[] = [];

  /** Throws `InputError` if the folder cannot be used. A subclass then calls `restoreBenches`. */
  constructor(
    readonly lab: StoredLab,
    readonly options: ClassOptions,
  ) {
    this.folder = new ClassFolder(options.dir, lab);
  }

  /** Whether new students may join. */
  get admits(): boolean {
    return this.folder.contents.open;
  }

  /** Throws `InputError` if the class folder cannot be written. */
  join(typedName: unknown): Bench | JoinError {
    const name = normalizeName(typedName);
    if (!this.admits) return "closed";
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
    this.folder.close();
  }

  protected abstract makeBench(student: Student): Bench;

  /** Gives a bench to each student who joined earlier. If that throws, the folder is released. */
  protected restoreBenches(): void {
    try {
      for (const student of this.folder.contents.students) this.addBench(student);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  private addBench(student: Student): Bench {
    const bench = this.makeBench(student);
    this.benches = [...this.benches, bench];
    return bench;
  }
}
