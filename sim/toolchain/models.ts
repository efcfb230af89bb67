// The models of a scenario's custom devices. Each is a program of its own, so a file that firmware
// imports too is compiled twice, and the two copies share nothing.
import { dirname, resolve } from "#path";
import type { ModelProgram, Program } from "../engine/program.js";
import type { Scenario } from "../engine/scenario.js";
import { nameIn } from "../files/paths.js";
import { type Code, type Message, message } from "../messages/message.js";
import { type CodedProblem, coded, InputError, type Problem } from "../problem.js";
import type { Compiled, CompileOptions, Toolchain } from "./toolchain.js";

export interface ModelFile {
  /** The first device that has it. */
  device: string;
  /** As the scenario's `model` has it. */
  path: string;
  /** Absolute. */
  file: string;
  /** The folders in which it, and all that it imports, must lie. */
  roots: string[];
}

export interface CompiledModels extends Omit<Compiled, "program"> {
  models: ModelProgram[];
}

type Options = Pick<CompileOptions, "overlay" | "untrusted">;

/** Files are named from `folder`, in the result and in the `InputError` that it may reject with. */
export async function compileModels(
  toolchain: Toolchain,
  files: readonly ModelFile[],
  folder: string,
  { overlay, untrusted }: Options,
): Promise<CompiledModels> {
  const all: CompiledModels = { models: [], sources: {}, paths: [] };
  for (const model of files) {
    const { path, file: main, roots } = model;
    const renamed = (name: string): string => nameIn(folder, resolve(dirname(main), name));
    const { program, sources, paths } = await toolchain
      .compile({ main, roots, timing: "ideal", overlay, untrusted })
      .catch((error: unknown) => {
        if (!(error instanceof InputError)) throw error;
        const placed = (each: Problem): CodedProblem => ({
          ...asModelProblem(each, model),
          file: renamed(each.file ?? main),
        });
        throw new InputError(error.problems.map(placed));
      });
    const points = program.points.map(({ file, line }) => ({ file: renamed(file), line }));
    all.models.push({ path, file: renamed(main), code: program.code, points });
    for (const [name, text] of Object.entries(sources)) all.sources[renamed(name)] = text;
    all.paths.push(...paths);
  }
  return all;
}

/** A firmware with the models that run beside it. Their files then count as its own. */
export async function compileWithModels(
  toolchain: Toolchain,
  options: CompileOptions,
  files: readonly ModelFile[],
): Promise<Compiled> {
  const firmware = await toolchain.compile(options);
  const { models, sources, paths } = await compileModels(
    toolchain,
    files,
    dirname(options.main),
    options,
  );
  return {
    program: withModels(firmware.program, models),
    sources: { ...firmware.sources, ...sources },
    paths: [...new Set([...firmware.paths, ...paths])],
    warnings: firmware.warnings,
  };
}

export const withModels = (program: Program, models: ModelProgram[] = []): Program =>
  models.length > 0 ? { ...program, models } : program;

export const hasModelsOf = ({ models = [] }: Program, { devices }: Scenario): boolean =>
  Object.values(devices).every(({ model }) => !model || models.some(({ path }) => path === model));

/** The compiler's advice is for firmware, which has a `hal` and a `main`. */
function asModelProblem(problem: Problem, { device, path }: ModelFile): CodedProblem {
  const { cause, remedy, ...place } = coded(problem);
  const [reason, advice] = reworded(cause, remedy, path) ?? [cause, remedy];
  const said = message("model.doesNotCompile", { name: device, reason });
  return { ...place, model: device, cause: said, remedy: advice };
}

function reworded(
  { code, data }: Message,
  remedy: Message | undefined,
  path: string,
): [Message, Message | undefined] | undefined {
  const { name = "hal", specifier = "", what = "" } = data ?? {};
  switch (code as Code) {
    case "compiler.noMain":
      return [message("model.noDefault"), message("model.exportRemedy")];
    case "compiler.noMainFile":
      return [message("model.missing", { path }), message("model.missingRemedy")];
    case "compiler.importHal":
    case "unsupported.hal":
    case "unsupported.arduino":
    case "unsupported.global":
      return [message("model.lacksGlobal", { name }), message("model.lacksGlobalRemedy")];
    case "unsupported.syntax":
      return [message("model.cannotUse", { what }), message("model.lacksGlobalRemedy")];
    case "unsupported.notBuiltIn":
      return [message("model.cannotUse", { what }), remedy];
    case "compiler.importNotFound":
    case "compiler.importPackage":
    case "compiler.importOutside":
    case "compiler.importFromTeacher":
      return [message("model.cannotImport", { specifier }), message("model.cannotImportRemedy")];
    default:
      return undefined;
  }
}
