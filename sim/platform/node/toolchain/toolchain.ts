import type { LoadedScenario } from "../../../scenario/load.js";
import { languageOf } from "../../../toolchain/extensions.js";
import { compileWithModels } from "../../../toolchain/models.js";
import { createToolchain } from "../../../toolchain/registry.js";
import type { Compiled, CompileOptions, Toolchain } from "../../../toolchain/toolchain.js";
import { disk } from "../disk.js";
import { compileInThread } from "./compiler-threads.js";
import { esbuild } from "./esbuild-process.js";

export const inThisThread = createToolchain({
  files: disk,
  esbuild,
  c: async () => (await import("./c-tools.js")).cTools,
});

/** Compiles this computer's files. Untrusted ones, and all C, are compiled in another thread, with limits. */
export function compileFirmware(given: CompileOptions): Promise<Compiled> {
  const options = { skipsLoops: process.env.IRQLAB_NO_SKIP !== "1", ...given };
  const needsThread = options.untrusted || languageOf(options.main) === "c";
  return needsThread ? compileInThread(options) : inThisThread.compile(options);
}

export const toolchain: Toolchain = { compile: compileFirmware };

/** Compiles a scenario's firmware and models from within their roots. */
export function compileFor(
  { firmware, roots, scenario, models }: LoadedScenario,
  untrusted: boolean,
): Promise<Compiled> {
  const options = { main: firmware, roots, timing: scenario.timing, untrusted };
  return compileWithModels(toolchain, options, models);
}
