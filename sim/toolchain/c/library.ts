// firmware/c/: compiled once, with no line tables, and linked with every program that needs it.
import { runCached } from "./cache.js";
import type { Files } from "./clang.js";
import { compileLibrary, LIBRARY_FOLDER } from "./commands.js";
import { isUnit, withoutComments } from "./language.js";
import type { CTools } from "./tools.js";

export interface Library {
  headers: Files;
  /** The first is the one that every program is linked with. */
  objects(): Promise<Files>;
  /** The functions that the loader supplies. */
  imports: string[];
}

const BASE = "runtime/base.c";
const ARDUINO = "arduino/";
const HAL_HEADERS = ["include/irqlab/hal.h", "include/irqlab/trace.h", `${ARDUINO}core.h`];
/** Those of `sim/engine/wasm/checks.ts`. */
const CHECKS = [
  "__ubsan_handle_out_of_bounds_abort",
  "__ubsan_handle_local_out_of_bounds",
  "__ubsan_handle_divrem_overflow_abort",
  "irqlab_overrun",
];

/** Only a sketch gets the Arduino layer. It is one unit, since each run of the compiler takes time. */
function chooseFiles(all: Record<string, string>, isSketch: boolean): Record<string, string> {
  const names = Object.keys(all).sort();
  const isArduino = (name: string): boolean => name.startsWith(ARDUINO);
  const kept = names.filter((name) => !isArduino(name) || (isSketch && !isUnit(name)));
  const texts = Object.fromEntries(kept.map((name) => [name, all[name] ?? ""]));
  const layer = names.filter((name) => isArduino(name) && isUnit(name)).map((name) => all[name]);
  return isSketch ? { ...texts, [`${ARDUINO}layer.cpp`]: layer.join("\n") } : texts;
}

export async function openLibrary(tools: CTools, isSketch: boolean): Promise<Library> {
  const texts = chooseFiles(await tools.library(), isSketch);
  const names = [...new Set([BASE, ...Object.keys(texts).sort()])];
  const entry = (name: string): [string, string] => [
    `${LIBRARY_FOLDER}/${name}`,
    texts[name] ?? "",
  ];
  const headers: Files = new Map(names.filter((name) => !isUnit(name)).map(entry));
  const declared = HAL_HEADERS.flatMap(
    (name) => withoutComments(texts[name] ?? "").match(/\b(?:hal|uno)_\w+(?=\()/g) ?? [],
  );

  const objects = async (): Promise<Files> => {
    const compiled: Files = new Map();
    for (const [path, text] of names.filter(isUnit).map(entry)) {
      // The rest is the same for every program, and so is compiled only once.
      const isLayer = path.includes(ARDUINO);
      const seen = [...headers].filter(([header]) => isLayer || !header.includes(ARDUINO));
      const files: Files = new Map([...seen, [path, text]]);
      const { output, messages } = await runCached(
        tools,
        compileLibrary(path, isLayer),
        files,
        true,
      );
      if (!output) throw new Error(`irqlab's own ${path} does not compile:\n${messages}`);
      compiled.set(`${path}.o`, output);
    }
    return compiled;
  };
  return { headers, objects, imports: [...declared, ...CHECKS] };
}
