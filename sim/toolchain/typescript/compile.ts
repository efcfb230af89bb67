import { basename, dirname, resolve } from "#path";
import type { FileStore } from "../../files/file-store.js";
import { InputError, type Problem } from "../../problem.js";
import type { Compiled, CompileOptions, Toolchain } from "../toolchain.js";
import type { Esbuild } from "./esbuild.js";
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

/** Bundles and meters TypeScript and JavaScript. */
export function typescriptToolchain(files: FileStore, esbuild: Esbuild): Toolchain {
  return { compile: (options) => compile(files, esbuild, options) };
}

async function compile(
  files: FileStore,
  esbuild: Esbuild,
  options: CompileOptions,
): Promise<Compiled> {
  const main = resolve(options.main);
  const { overlay = {}, roots = [dirname(main)], untrusted = false } = options;
  const folder = new SourceFiles(files, main, roots, overlay);
  if (!folder.has(main)) {
    throw new InputError({
      file: untrusted ? basename(main) : main,
      cause: "There is no such firmware file inside its folder.",
      remedy: "A scenario's `firmware` is a path relative to the scenario file.",
    });
  }

  const { entry, modules, problems } = await loadModules(esbuild, folder.pathFor(main), folder);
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
  const code = protocol.factory(await link(esbuild, entry, metered, protocol.names), races.tallies);
  return {
    program: {
      format: "javascript",
      code,
      timing: options.timing,
      points: protocol.points,
      untrusted,
    },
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
