import * as fs from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { revisionOf } from "../../../sim/files/revision.js";
import { message } from "../../../sim/messages/message.js";
import {
  type Content,
  isTemporary,
  move,
  writeAtomically,
  writeFolder,
} from "../../../sim/platform/node/atomic-write.js";
import { InputError } from "../../../sim/problem.js";
import { newToken } from "../../server/tokens.js";
import { type ClassFile, newClassFile, readClassFile, type Student } from "./class-file.js";
import type { ClassLab } from "./lab.js";
import { LOCKS, lockFolder } from "./lock.js";
import { updateBench } from "./update-bench.js";

const CLASS_FILE = "class.json";

/** What a class's folder needs of its lab, or of its exam. */
export interface StoredLab extends Pick<ClassLab, "loaded" | "title" | "sources" | "handoutFiles"> {
  /** Only an exam has it: the files of the bench with that number, in place of `sources`. */
  examSources?(number: number): Map<string, string>;
}

/** Who is in a class, and where their work is. Each change is on disk before it takes effect. */
export class ClassFolder {
  readonly path: string;
  /** Releases the folder's lock. */
  readonly close: () => void;
  private current: ClassFile;

  /** Creates the folder, or opens an existing one. Throws `InputError`. */
  constructor(
    folder: string,
    private readonly lab: StoredLab,
  ) {
    this.path = resolve(folder);
    checkUnused(this.path);
    this.close = lockFolder(this.path);
    try {
      const identity = identify(lab, this.path);
      const isExam = lab.examSources !== undefined;
      const earlier = readClassFile(join(this.path, CLASS_FILE));
      this.current = earlier ?? { ...newClassFile(identity), ...(isExam && { exam: "open" }) };
      checkSameKind(this.current, isExam, this.path);
      checkSameLab(this.current.lab, identity, this.path);
      this.change({ lab: identity });
      for (const each of this.current.students) {
        if (!this.ensureFolder(each)) updateBench(this.folderOf(each), lab.sources, this.labFolder);
      }
      this.rewriteLab();
    } catch (error) {
      this.close();
      throw error;
    }
  }

  get contents(): Readonly<ClassFile> {
    return this.current;
  }

  /** The lab as students get it, from which they read the handout and can restore a file. */
  get labFolder(): string {
    return join(this.path, "lab");
  }

  folderOf({ folder }: Student): string {
    return join(this.path, "students", folder);
  }

  enrol(name: string): Student {
    const number = this.current.lastNumber + 1;
    const words = name
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z0-9]+/g);
    const folder = [String(number).padStart(2, "0"), ...(words ?? [])].join("-").slice(0, 40);
    const student = { number, name, folder, token: newToken() };
    const made = this.ensureFolder(student);
    try {
      this.change({ lastNumber: number, students: [...this.current.students, student] });
    } catch (error) {
      // `grade` would take the folder for a student's.
      if (made) fs.rmSync(this.folderOf(student), { recursive: true });
      throw error;
    }
    return student;
  }

  /** The link stops working, and the work moves to removed/. If it throws, neither has happened. */
  remove(student: Student): void {
    const { students, removed } = this.current;
    const aside = join(this.path, "removed", student.folder);
    this.change({
      students: students.filter((each) => each !== student),
      removed: [...removed, student],
    });
    try {
      if (fs.existsSync(this.folderOf(student))) move(this.folderOf(student), aside);
    } catch (error) {
      this.change({ students, removed });
      throw error;
    }
  }

  setOpen(open: boolean): void {
    this.change({ open });
  }

  setExamStatus(exam: ClassFile["exam"]): void {
    this.change({ exam });
  }

  /** Returns whether the student's folder had to be made. */
  private ensureFolder(student: Student): boolean {
    if (fs.existsSync(this.folderOf(student))) return false;
    writeFolder(this.folderOf(student), this.lab.examSources?.(student.number) ?? this.lab.sources);
    return true;
  }

  /** The old copy is deleted only once the new one is complete. */
  private rewriteLab(): void {
    const partial = join(this.path, ".partial");
    fs.rmSync(partial, { recursive: true, force: true });
    writeFolder(partial, new Map<string, Content>([...this.lab.handoutFiles, ...this.lab.sources]));
    fs.rmSync(this.labFolder, { recursive: true, force: true, maxRetries: 3 });
    move(partial, this.labFolder);
  }

  private change(changes: Partial<ClassFile>): void {
    const contents = { ...this.current, ...changes };
    const text = `${JSON.stringify(contents, null, 2)}\n`;
    writeAtomically(join(this.path, CLASS_FILE), text, { mode: 0o600 });
    this.current = contents;
  }
}

/** A class rewrites lab/, so it must never use a folder that holds other things. */
function checkUnused(path: string): void {
  if (!fs.existsSync(path) || fs.existsSync(join(path, CLASS_FILE))) return;
  const isOurs = (name: string) =>
    [LOCKS, ".DS_Store"].includes(name) || name.startsWith(CLASS_FILE) || isTemporary(name);
  if (fs.statSync(path).isDirectory() && fs.readdirSync(path).every(isOurs)) return;
  throw new InputError({
    file: path,
    cause: message("server.notClassFolder", { classFile: CLASS_FILE }),
    remedy: message("server.notClassFolderRemedy"),
  });
}

function identify({ loaded, sources }: StoredLab, folder: string): ClassFile["lab"] {
  const name = loaded.lab ?? relative(folder, loaded.file).split(sep).join("/");
  return { name, fingerprint: revisionOf(JSON.stringify([loaded.text, ...sources])) };
}

/** Without --exam, the links of an exam would open benches that can run the exercise. */
function checkSameKind({ exam }: ClassFile, isExam: boolean, folder: string): void {
  if (isExam === (exam !== undefined)) return;
  throw new InputError({
    file: folder,
    cause: isExam ? message("server.holdsClass") : message("server.holdsExam"),
    remedy: message(isExam ? "server.leaveOutExam" : "server.addExam"),
  });
}

/** A lab that has been corrected, or has been moved, is still the same lab. */
function checkSameLab(before: ClassFile["lab"], now: ClassFile["lab"], folder: string): void {
  if (before.name === now.name || before.fingerprint === now.fingerprint) return;
  throw new InputError({
    file: folder,
    cause: message("server.otherLab", { name: before.name }),
    remedy: message("server.otherLabRemedy"),
  });
}
