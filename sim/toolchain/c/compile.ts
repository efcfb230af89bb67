import { basename, dirname, resolve } from "#path";
import { encodeBase64 } from "../../files/base64.js";
import type { FileStore } from "../../files/file-store.js";
import { message } from "../../messages/message.js";
import { type CodedProblem, InputError, toProblem } from "../../problem.js";
import { MAX_PROBLEMS } from "../limits.js";
import { SourceFiles } from "../source-files.js";
import type { Compiled, CompileOptions } from "../toolchain.js";
import { emptyBodiesIn } from "./arduino/mistakes.js";
import { AVR_TYPES, mayOverflow } from "./arduino/narrow-int.js";
import { withAtomicsMasked } from "./atomics.js";
import { runCached } from "./cache.js";
import { type Files, MAX_CLANG_MB } from "./clang.js";
import { checkForAvr, link, optimise, translate } from "./commands.js";
import { compileProblems, compileWarnings, overflowWarnings } from "./compile-errors.js";
import { isTab, isUnit } from "./language.js";
import { type Library, openLibrary } from "./library.js";
import { foreignImports, linkProblems } from "./link-errors.js";
import { meterModule } from "./meter/meter.js";
import { SourceMap } from "./meter/source-map.js";
import { type Outline, outline, tableOf } from "./outline.js";
import { findSources } from "./sources.js";
import type { CTools } from "./tools.js";
import { readModule, Unsupported } from "./wasm/module.js";
import { Workspace } from "./workspace.js";

/** Of code, before the meter: more than most microcontrollers have flash for. */
const MAX_CODE_KB = 256;
const IMPORT_LIST = "imports.txt";
/** In firmware/c/arduino/main.cpp. It calls `setup` and `loop`. */
const SKETCH_MAIN = "arduino_main";

/** Compiles C and C++ to WebAssembly, links it with the C library and ours, and meters all of it. */
export async function compileC(
  files: FileStore,
  tools: CTools,
  options: CompileOptions,
): Promise<Compiled> {
  const main = resolve(options.main);
  const { timing, overlay = {}, roots = [dirname(main)], untrusted = false } = options;
  const folder = new SourceFiles(files, main, roots, overlay);
  const file = basename(main);
  folder.checkMain(main, untrusted);
  if (!isUnit(main) && !isTab(main))
    throw new InputError({ file, cause: message("c.headerAsMain") });

  const sources = findSources(folder, main);
  const { isSketch } = sources;
  if (isSketch && timing === "ideal") {
    const [cause, remedy] = [message("arduino.idealTiming"), message("arduino.idealTimingRemedy")];
    throw new InputError({ file, cause, remedy });
  }
  const workspace = new Workspace(sources);
  const library = await openLibrary(tools, isSketch);
  const { linked, outlines, entry, said } = await build(tools, library, workspace, !untrusted);

  try {
    // The meter relies on this: firmware's instructions can then name none of its locals.
    if (!WebAssembly.validate(linked)) throw new Unsupported("an invalid module");
    const module = readModule(linked);
    const foreign = foreignImports(module, library.imports, workspace);
    if (foreign.length > 0) throw new InputError(foreign);
    const tooLarge = new InputError({
      file,
      cause: message("c.tooMuchCode", { kilobytes: MAX_CODE_KB }),
    });
    if (module.code.length > MAX_CODE_KB * 1024) throw tooLarge;
    const { bytes, points } = meterModule(
      module,
      module.exports.get(entry) as number,
      new SourceMap(module, workspace, outlines),
      timing,
    );
    // One function may have passed an engine's limit on locals.
    if (!WebAssembly.validate(bytes)) throw tooLarge;
    const skipsLoops = options.skipsLoops ?? true;
    const program = {
      format: "wasm" as const,
      code: encodeBase64(bytes),
      timing,
      points,
      untrusted,
      skipsLoops,
      ...(isSketch && { isSketch }),
    };
    const warnings = [
      ...compileWarnings([...said].join("\n"), workspace),
      ...sources.tabs.flatMap((tab) => emptyBodiesIn(tab, sources.texts[tab] ?? "")),
      ...(isSketch ? await overflowsOnUno(tools, library, workspace, !untrusted) : []),
    ]
      .slice(0, MAX_PROBLEMS)
      .map(toProblem);
    return { program, sources: sources.texts, paths: sources.paths, warnings };
  } catch (error) {
    if (!(error instanceof Unsupported)) throw error;
    throw new InputError({ file, cause: message("c.unsupported", { feature: error.message }) });
  }
}

/** An error here is ignored: the sketch has compiled for this chip. */
async function overflowsOnUno(
  tools: CTools,
  library: Library,
  workspace: Workspace,
  isStored: boolean,
): Promise<CodedProblem[]> {
  if (![...workspace.files.values()].some(mayOverflow)) return [];
  const files: Files = new Map([...library.headers, ...workspace.forCompiler()]);
  files.set(AVR_TYPES.path, AVR_TYPES.text);
  const lines = new Set<string>();
  for (const path of workspace.units) {
    const { messages } = await runCached(tools, checkForAvr(path, workspace), files, isStored);
    for (const line of messages.split("\n")) lines.add(line);
  }
  return overflowWarnings([...lines].join("\n"), workspace);
}

async function build(
  tools: CTools,
  library: Library,
  workspace: Workspace,
  isStored: boolean,
): Promise<{
  linked: Uint8Array<ArrayBuffer>;
  outlines: Outline[];
  entry: string;
  said: Set<string>;
}> {
  /** Each line once, although every file that includes a header repeats its warnings. */
  const said = new Set<string>();
  const run = async (
    command: string[],
    files: Files,
    file: string | undefined,
    problemsIn: (messages: string, workspace: Workspace) => CodedProblem[],
  ): Promise<Uint8Array> => {
    const { output, messages, exhausted } = await runCached(tools, command, files, isStored);
    for (const line of messages.split("\n")) said.add(line);
    if (output) return output;
    const problems = problemsIn(messages, workspace);
    if (problems.length > 0)
      throw new InputError(problems.map((problem) => ({ file, ...problem })));
    if (!exhausted)
      throw new InputError({
        file,
        cause: message("c.said", { text: workspace.withNames(messages.trim()) }),
      });
    const cause = message("c.exhausted", { megabytes: MAX_CLANG_MB });
    throw new InputError({ file, cause, remedy: message("c.exhaustedRemedy") });
  };

  const objects: Files = new Map();
  const outlines: Outline[] = [];
  const visible: Files = new Map([...library.headers, ...workspace.forCompiler()]);
  for (const [unit, path] of workspace.units.entries()) {
    const file = workspace.nameOf(path);
    const literal = await run(translate(path, workspace), visible, file, compileProblems);
    const read = outline(new TextDecoder().decode(literal), unit);
    outlines.push(read.outline);
    const input: Files = new Map([["unit.ll", withAtomicsMasked(read.ir)]]);
    objects.set(`${path}.o`, await run(optimise("unit.ll"), input, file, compileProblems));
  }

  const mainFile = workspace.nameOf(workspace.units[0] ?? "");
  const entry =
    outlines.find(({ main }) => main !== undefined)?.main ??
    (workspace.isSketch ? SKETCH_MAIN : undefined);
  if (entry === undefined) {
    const hasLoop = /\bvoid\s+loop\s*\(/.test(workspace.files.get(workspace.units[0] ?? "") ?? "");
    throw new InputError({
      file: mainFile,
      cause: message("c.noMain"),
      remedy: message(hasLoop ? "c.makeItSketch" : "c.noMainRemedy"),
    });
  }
  const ours = await library.objects();
  const tables = outlines.map((_, unit) => tableOf(unit));
  const command = link({
    user: [...objects.keys()],
    library: [...ours.keys()],
    importList: IMPORT_LIST,
    main: entry,
    tables,
  });
  const inputs: Files = new Map([...objects, ...ours, [IMPORT_LIST, library.imports.join("\n")]]);
  const linked = await run(command, inputs, mainFile, linkProblems);
  return { linked: new Uint8Array(linked), outlines, entry, said };
}
