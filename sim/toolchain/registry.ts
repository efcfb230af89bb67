import type { FileStore } from "../files/file-store.js";
import { message } from "../messages/message.js";
import { InputError } from "../problem.js";
import type { CTools } from "./c/tools.js";
import { DEFAULT_LANGUAGE, isData, type Language, languageOf } from "./extensions.js";
import type { Compiled, CompileOptions, Toolchain } from "./toolchain.js";
import { compileTypeScript } from "./typescript/compile.js";
import type { Esbuild } from "./typescript/esbuild.js";

/** What toolchains need from the platform. */
interface Tools {
  files: FileStore;
  esbuild: Esbuild;
  /** Called only when C is compiled. */
  c?(): Promise<CTools>;
}

const TOOLCHAINS: Record<Language, (tools: Tools) => Toolchain> = {
  typescript: ({ files, esbuild }) => ({
    compile: (options) => compileTypeScript(files, esbuild, options),
  }),
  c: ({ files, c }) => ({
    async compile(options) {
      if (!c)
        throw new InputError({ cause: message("c.notHere"), remedy: message("c.notHereRemedy") });
      const { compileC } = await import("./c/compile.js");
      return compileC(files, await c(), options);
    },
  }),
};

/** An exercise is data in its scenario, which the engine's own firmware follows. */
async function compileExercise({ timing, untrusted = false }: CompileOptions): Promise<Compiled> {
  const program = { format: "exercise" as const, code: "", timing, points: [], untrusted };
  return { program, sources: {}, paths: [] };
}

/** The toolchain for every language. It chooses by the main file's extension. */
export function createToolchain(tools: Tools): Toolchain {
  return {
    compile: (options) =>
      isData(options.main)
        ? compileExercise(options)
        : TOOLCHAINS[languageOf(options.main) ?? DEFAULT_LANGUAGE](tools).compile(options),
  };
}
