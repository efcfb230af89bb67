import { build, formatMessages, initialize, type TransformFailure, transform } from "esbuild-wasm";
import type { Esbuild, EsbuildResult } from "../../../toolchain/typescript/esbuild.js";

/** esbuild as WebAssembly, in this thread. It has no limits: whoever started the thread sets those. */
export async function startEsbuild(wasmModule: WebAssembly.Module): Promise<Esbuild> {
  await initialize({ wasmModule, worker: false });
  return { transform: transformWithFlags, build };
}

async function transformWithFlags(flags: string[], input: string): Promise<EsbuildResult> {
  try {
    const { code } = await transform(input, { ...optionsOf(flags), logLevel: "silent" });
    return { output: code, errors: "" };
  } catch (error) {
    const { errors } = error as Partial<TransformFailure>;
    if (!errors) throw error;
    return { errors: (await formatMessages(errors, { kind: "error", color: false })).join("") };
  }
}

/** Each flag of esbuild's command, `--some-name[:key][=value]`, is the option `someName`. */
function optionsOf(flags: string[]): Record<string, unknown> {
  const options: Record<string, unknown> = {};
  for (const flag of flags) {
    const [, name = "", key, text = "true"] =
      /^--([\w-]+)(?::([\w-]+))?(?:=(.*))?$/.exec(flag) ?? [];
    const option = name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
    const value: unknown = /^(true|false|\d+)$/.test(text) ? JSON.parse(text) : text;
    options[option] = key ? { ...(options[option] as object), [key]: value } : value;
  }
  return options;
}
