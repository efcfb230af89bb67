// Compiles a site's labs as a browser would, so that it needs no compiler to start them.
import { join } from "node:path";
import { encodeUtf8 } from "../../../sim/files/text.js";
import { LABS_FOLDER } from "../../../sim/platform/browser/folders.js";
import { MemoryStore } from "../../../sim/platform/browser/memory-store.js";
import { cachingToolchain } from "../../../sim/platform/browser/toolchain/toolchain.js";
import { compileInThread } from "../../../sim/platform/node/toolchain/compiler-threads.js";
import { esbuild } from "../../../sim/platform/node/toolchain/esbuild-process.js";
import { InputError } from "../../../sim/problem.js";
import { labFiles } from "../../../sim/scenario/locate.js";
import { Project } from "../../../sim/session/files/project.js";
import { LocalScenarios } from "../../../sim/session/files/scenario-source.js";
import { OWN_FOLDER } from "../../../sim/session/work/work-records.js";
import { isSlowToCompile } from "../../../sim/toolchain/extensions.js";
import { createToolchain } from "../../../sim/toolchain/registry.js";
import type { Compiled, CompileOptions } from "../../../sim/toolchain/toolchain.js";
import type { SiteLab } from "./site-labs.js";

/**
 * The compiler sees only the files that are published, so no program can hold any other. What
 * does not load or compile is left to the browser, which shows the student why.
 */
export async function precompile(labs: SiteLab[]): Promise<Record<string, Compiled>> {
  const programs = new Map<string, Compiled>();
  for (const lab of labs) {
    const files = new MemoryStore(
      [...lab.texts].map(([name, text]) => [join(LABS_FOLDER, lab.name, name), encodeUtf8(text)]),
    );
    const { compile } = createToolchain({ files, esbuild });
    const toolchain = cachingToolchain(files, programs, ({ options }) =>
      isSlowToCompile(options.main) ? compileC(lab, options) : compile(options),
    );
    const source = new LocalScenarios(files, join(LABS_FOLDER, lab.name), OWN_FOLDER);
    for (const name of labFiles(files).keys()) {
      try {
        await new Project(source.lab(name), { toolchain, untrusted: true }).build();
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }
  }
  return Object.fromEntries(programs);
}

/** In another thread, for its limits. What is published is no secret, so the user's cache may keep it. */
async function compileC(lab: SiteLab, options: CompileOptions): Promise<Compiled> {
  const overlay = Object.fromEntries(
    [...lab.texts].map(([name, text]) => [join(LABS_FOLDER, lab.name, name), text]),
  );
  const compiled = await compileInThread({ ...options, overlay, untrusted: false });
  return { ...compiled, program: { ...compiled.program, untrusted: true } };
}
