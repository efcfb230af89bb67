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
const HAL_HEADERS = ["include/irqlab/hal.h", "include/irqlab/trace.h"];
/** Those of `sim/engine/wasm/checks.ts`. */
const CHECKS = [
  "__ubsan_handle_out_of_bounds_abort",
  "__ubsan_handle_local_out_of_bounds",
  "__ubsan_handle_divrem_overflow_abort",
  "irqlab_overrun",
];

export async function openLibrary(tools: CTools): Promise<Library> {
  const texts = await tools.library();
  const names = [...new Set([BASE, ...Object.keys(texts).sort()])];
  const entry = (name: string): [string, string] => [
    `${LIBRARY_FOLDER}/${name}`,
    texts[name] ?? "",
  ];
  const headers: Files = new Map(names.filter((name) => !isUnit(name)).map(entry));
  const declared = HAL_HEADERS.flatMap(
    (name) => withoutComments(texts[name] ?? "").match(/\bhal_\w+(?=\()/g) ?? [],
  );

  const objects = async (): Promise<Files> => {
    const compiled: Files = new Map();
    for (const [path, text] of names.filter(isUnit).map(entry)) {
      const files: Files = new Map([...headers, [path, text]]);
      const { output, messages } = await runCached(tools, compileLibrary(path), files, true);
      if (!output) throw new Error(`irqlab's own ${path} does not compile:\n${messages}`);
      compiled.set(`${path}.o`, output);
    }
    return compiled;
  };
  return { headers, objects, imports: [...declared, ...CHECKS] };
}
