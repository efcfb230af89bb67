// What a sandbox needs from Node.
import { readFileSync } from "node:fs";
import type { EngineLoop } from "../../../../host/engine-loop.js";
import type { SandboxSetup } from "../../../../host/sandbox/quickjs.js";
import { packagePath } from "../../package-path.js";

/** It lies in dist/, which is all that the V8 engine's process may read. */
export const compileQuickJS = (): WebAssembly.Module =>
  new WebAssembly.Module(readFileSync(packagePath("dist", "quickjs.wasm")));

/** For use in the thread of that loop. */
export function setupInThread(loop: EngineLoop): Pick<SandboxSetup, "boardSource" | "abort"> {
  return {
    boardSource: readFileSync(packagePath("dist", "board.js"), "utf8"),
    abort(limit) {
      loop.reportLimit(limit);
      process.exit();
    },
  };
}
