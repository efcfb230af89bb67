import { dirname, resolve } from "#path";
import type { FileStore } from "../../files/file-store.js";
import { type CodedProblem, InputError } from "../../problem.js";
import { MAX_PROBLEMS } from "../limits.js";
import { SourceFiles } from "../source-files.js";
import type { Compiled, CompileOptions } from "../toolchain.js";
import type { Esbuild } from "./esbuild.js";
import { loadModules, missingMain, missingNames } from "./imports.js";
import { link } from "./link.js";
import { meterModule } from "./meter/dispatch.js";
import { Emitter } from "./meter/emitter.js";
import { factory } from "./meter/factory.js";
import { Races } from "./meter/races.js";
import { missingBuiltIns } from "./missing-built-ins.js";
import { slipsIn } from "./slips.js";
import { unsupportedIn } from "./unsupported.js";

/** Bundles and meters TypeScript and JavaScript. */
export async function compileTypeScript(
  files: FileStore,
  esbuild: Esbuild,
  options: CompileOptions,
): Promise<Compiled> {
  const main = resolve(options.main);
  const { overlay = {}, roots = [dirname(main)], untrusted = false } = options;
  const folder = new SourceFiles(files, main, roots, overlay);
  folder.checkMain(main, untrusted);

  const { entry, modules, problems } = await loadModules(esbuild, folder.pathFor(main), folder);
  throwIfAny([
    ...problems,
    ...modules.flatMap(unsupportedIn),
    ...modules.flatMap(slipsIn),
    ...missingBuiltIns(modules),
  ]);
  throwIfAny([...missingNames(modules), ...missingMain(entry)]);

  const emitter = new Emitter(options.timing, modules);
  const races = new Races(modules);
  const metered = new Map(
    modules.map((module) => [module, meterModule(module, emitter, races, modules)]),
  );
  const code = factory(emitter, await link(esbuild, entry, metered, emitter.names), races.counters);
  return {
    program: {
      format: "javascript",
      code,
      timing: options.timing,
      points: emitter.points,
      untrusted,
      skipsLoops: options.skipsLoops ?? true,
    },
    sources: Object.fromEntries(modules.map(({ name, text }) => [name, text])),
    paths: modules.map(({ path }) => path),
  };
}

function throwIfAny(problems: CodedProblem[]): void {
  if (problems.length === 0) return;
  const byFile = (a: CodedProblem, b: CodedProblem) =>
    (a.file ?? "").localeCompare(b.file ?? "", "en");
  problems.sort((a, b) => byFile(a, b) || (a.line ?? 0) - (b.line ?? 0));
  throw new InputError(problems.slice(0, MAX_PROBLEMS));
}
