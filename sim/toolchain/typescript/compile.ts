import { basename, dirname, resolve } from "node:path";
import type { Program } from "../../engine/program.js";
import type { Timing } from "../../engine/scenario.js";
import { compileInThread } from "../../platform/node/toolchain/compiler-threads.js";
import { InputError, type Problem } from "../../problem.js";
import { loadModules, missingMain, missingNames } from "./imports.js";
import { MAX_PROBLEMS } from "./limits.js";
import { link } from "./link.js";
import { Protocol } from "./meter/protocol.js";
import { Races } from "./meter/races.js";
import { rivalNames } from "./meter/renaming.js";
import { Rewriter } from "./meter/rewriter.js";
import { missingBuiltIns } from "./missing-built-ins.js";
import { SourceFiles } from "./source-files.js";
import { unsupportedIn } from "./unsupported.js";

export interface CompileOptions {
  /** The absolute path of the file whose default export is `main`. */
  main: string;
  timing: Timing;
  /** By absolute path, texts to use in place of the disk's. They need not exist there. */
  overlay?: Record<string, string>;
  /** The folders in which every file must lie, links resolved. By default, the main file's. */
  roots?: string[];
  /** For firmware that is not trusted: it compiles in another thread, and runs in the sandbox. */
  untrusted?: boolean;
}

export interface Compiled {
  program: Program;
  /** The text of each file, by its name in the program's points. */
  sources: Record<string, string>;
  /** The absolute path of each file, the main one first. */
  paths: string[];
}

/** Bundles and meters firmware, running none of it. Throws an `InputError` for any mistake in it. */
export function compileFirmware(options: CompileOptions): Promise<Compiled> {
  return options.untrusted ? compileInThread(options) : compileHere(options);
}

export async function compileHere(options: CompileOptions): Promise<Compiled> {
  const main = resolve(options.main);
  const { overlay = {}, roots = [dirname(main)], untrusted = false } = options;
  const folder = new SourceFiles(main, roots, overlay);
  if (!folder.has(main)) {
    throw new InputError({
      file: untrusted ? basename(main) : main,
      cause: "There is no such firmware file inside its folder.",
      remedy: "A scenario's `firmware` is a path relative to the scenario file.",
    });
  }

  const { entry, modules, problems } = await loadModules(folder.pathFor(main), folder);
  refuse([...problems, ...modules.flatMap(unsupportedIn), ...missingBuiltIns(modules)]);
  refuse([...missingNames(modules), ...missingMain(entry)]);

  const protocol = new Protocol(options.timing, modules);
  const races = new Races(modules);
  const metered = new Map(
    modules.map((module) => {
      const rewriter = new Rewriter(module, protocol, races, rivalNames(module, modules));
      return [module, rewriter.rewrite()];
    }),
  );
  const code = protocol.factory(await link(entry, metered, protocol.names), races.tallies);
  return {
    program: { code, timing: options.timing, points: protocol.points, untrusted },
    sources: Object.fromEntries(modules.map(({ name, text }) => [name, text])),
    paths: modules.map(({ path }) => path),
  };
}

function refuse(problems: Problem[]): void {
  if (problems.length === 0) return;
  const byFile = (a: Problem, b: Problem) => (a.file ?? "").localeCompare(b.file ?? "", "en");
  problems.sort((a, b) => byFile(a, b) || (a.line ?? 0) - (b.line ?? 0));
  throw new InputError(problems.slice(0, MAX_PROBLEMS));
}
