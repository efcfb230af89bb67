import type { Program } from "../engine/program.js";
import type { Timing } from "../engine/scenario.js";
import type { Problem } from "../problem.js";

/** Turns source files into a metered program. Each language has one, in a folder of its own. */
export interface Toolchain {
  /** Runs none of the firmware. Rejects with an `InputError` for any mistake in it. */
  compile(options: CompileOptions, onDownload?: OnDownload): Promise<Compiled>;
}

/** In a site, it is told how much of the compiler has arrived, from 0 to 1. */
export type OnDownload = (fraction: number) => void;

export interface CompileOptions {
  /** The absolute path of the firmware's main file. */
  main: string;
  timing: Timing;
  /** By absolute path, texts to use in place of the stored ones. They need not exist there. */
  overlay?: Record<string, string>;
  /** The folders in which every file must lie, links resolved. By default, the main file's. */
  roots?: string[];
  /** For firmware that is not trusted: it compiles in another thread, and runs in the sandbox. */
  untrusted?: boolean;
  /** As `Program` has it. By default, true. */
  skipsLoops?: boolean;
}

export interface Compiled {
  program: Program;
  /** The text of each file, by its name in the program's points. */
  sources: Record<string, string>;
  /** The absolute path of each file, the main one first. */
  paths: string[];
  /** Likely mistakes, with which the program runs all the same. */
  warnings?: Problem[];
}
