// The class folder. docs/teaching.md describes its format.
import * as fs from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { z } from "zod";
import { revisionOf } from "../../../sim/files/revision.js";
import { decodeUtf8 } from "../../../sim/files/text.js";
import { CLASS_VERSION, checkClassVersion } from "../../../sim/grading/class-format.js";
import {
  isTemporary,
  move,
  writeAtomically,
  writeFolder,
} from "../../../sim/platform/node/atomic-write.js";
import { InputError } from "../../../sim/problem.js";
import { newToken } from "../../server/tokens.js";
import { newJoinCode } from "./join-code.js";
import type { ClassLab } from "./lab.js";
import { LOCKS, lockFolder } from "./lock.js";

const REGISTER = "class.json";

const token = z.string().regex(/^[\w-]{14,}$/);
const student = z.object({
  number: z.int().min(1),
  name: z.string(),
  folder: z.string().regex(/^[a-z0-9-]+$/),
  token,
});
const stored = z.object({
  version: z.literal(CLASS_VERSION),
  lab: z.object({ name: z.string(), fingerprint: z.string() }),
  joinCode: token,
  teacherToken: token,
  open: z.boolean(),
  lastNumber: z.int().min(0),
  students: z.array(student),
  /** Kept so that their links can say what became of them. */
  removed: z.array(student).default([]),
});

export type Student = z.infer<typeof student>;
type Contents = z.infer<typeof stored>;

/** Who is in a class, and where their work is. Each change is on disk before it takes effect. */
export class Register {
  readonly path: string;
  /** Gives the folder up to other servers. */
  readonly close: () => void;
  private current: Contents;

  /** Makes the folder or takes it up again. Throws `InputError`. */
  constructor(
    folder: string,
    private readonly lab: ClassLab,
  ) {
    this.path = resolve(folder);
    checkUnused(this.path);
    makeFolder(this.path);
    this.close = lockFolder(this.path);
    try {
      const identity = identify(lab, this.path);
      this.current = read(join(this.path, REGISTER)) ?? fresh(identity);
      checkSameLab(this.current.lab, identity, this.path);
      this.change({ lab: identity });
      this.renewHandout();
      for (const each of this.current.students) this.furnish(each);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  get contents(): Readonly<Contents> {
    return this.current;
  }

  /** The lab as students get it, from which they can restore a file. */
  get handoutFolder(): string {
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
    const made = this.furnish(student);
    try {
      this.change({ lastNumber: number, students: [...this.current.students, student] });
    } catch (error) {
      // `grade` would take the folder for a student's.
      if (made) fs.rmSync(this.folderOf(student), { recursive: true });
      throw error;
    }
    return student;
  }

  /** The link stops working, and the work is set aside. If it throws, neither has happened. */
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

  /** Returns whether the student's folder had to be made. */
  private furnish(student: Student): boolean {
    const missing = !fs.existsSync(this.folderOf(student));
    if (missing) writeFolder(this.folderOf(student), this.lab.handout);
    return missing;
  }

  /** The old copy goes only once the new one is whole. */
  private renewHandout(): void {
    const fresh = join(this.path, ".partial");
    fs.rmSync(fresh, { recursive: true, force: true });
    writeFolder(fresh, this.lab.handout);
    fs.rmSync(this.handoutFolder, { recursive: true, force: true, maxRetries: 3 });
    move(fresh, this.handoutFolder);
  }

  private change(changes: Partial<Contents>): void {
    const contents = { ...this.current, ...changes };
    const text = `${JSON.stringify(contents, null, 2)}\n`;
    writeAtomically(join(this.path, REGISTER), text, { mode: 0o600 });
    this.current = contents;
  }
}

function fresh(lab: Contents["lab"]): Contents {
  const tokens = { joinCode: newJoinCode(), teacherToken: newToken() };
  return {
    version: CLASS_VERSION,
    lab,
    ...tokens,
    open: true,
    lastNumber: 0,
    students: [],
    removed: [],
  };
}

/** A class rewrites lab/, so it must never move into a folder that holds other things. */
function checkUnused(path: string): void {
  if (!fs.existsSync(path) || fs.existsSync(join(path, REGISTER))) return;
  const isOurs = (name: string) =>
    [LOCKS, ".DS_Store"].includes(name) || name.startsWith(REGISTER) || isTemporary(name);
  if (fs.statSync(path).isDirectory() && fs.readdirSync(path).every(isOurs)) return;
  throw new InputError({
    file: path,
    cause: `This is neither an empty folder nor a class folder with a ${REGISTER}.`,
    remedy: "Choose another with --dir.",
  });
}

function makeFolder(path: string): void {
  try {
    fs.mkdirSync(path, { recursive: true });
    fs.accessSync(path, fs.constants.W_OK);
  } catch (error) {
    throw new InputError({
      file: path,
      cause: `The class's work cannot be kept here (${(error as NodeJS.ErrnoException).code}).`,
      remedy: "Give --dir a folder that you may write to.",
    });
  }
}

function read(file: string): Contents | undefined {
  if (!fs.existsSync(file)) return undefined;
  const damaged = (why: string) =>
    new InputError({
      file,
      cause: `This file is damaged: ${why}`,
      remedy: "Correct it, or start a new class with --dir. The work in students/ is untouched.",
    });
  const text = decodeUtf8(fs.readFileSync(file), file);
  checkClassVersion(text, file);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw damaged((error as SyntaxError).message);
  }
  const { data, error } = stored.safeParse(value);
  if (data) return data;
  throw damaged(error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`)[0] ?? "");
}

function identify({ loaded, handout }: ClassLab, folder: string): Contents["lab"] {
  const name = loaded.lab ?? relative(folder, loaded.file).split(sep).join("/");
  return { name, fingerprint: revisionOf(JSON.stringify([loaded.text, ...handout])) };
}

/** A lab that has been corrected, or has been moved, is still the same lab. */
function checkSameLab(before: Contents["lab"], now: Contents["lab"], folder: string): void {
  if (before.name === now.name || before.fingerprint === now.fingerprint) return;
  throw new InputError({
    file: folder,
    cause: `This folder holds a class on another lab: ${before.name}.`,
    remedy: "Give that lab, or choose a new folder with --dir.",
  });
}
