import { readFileSync } from "node:fs";
import { constants, createContext, runInContext } from "node:vm";
import type { Engine } from "../../../engine/port.js";
import { packagePath } from "../package-path.js";

/**
 * For a process that runs only the engine. An interrupt and its records pass through far more small
 * methods than V8 inlines by default. One turn of the event loop needs over 10,000 bytes of them.
 * Node 20 reads the branch hints of metered WebAssembly only when asked to.
 */
export const JIT_FLAGS = [
  "--max-inlined-bytecode-size-cumulative=20000",
  "--max-inlined-bytecode-size-absolute=40000",
  "--experimental-wasm-branch-hinting",
].join(" ");

/**
 * Loads the engine into a fresh V8 realm, whose built-ins it can freeze without harming Node's.
 * A realm is no security boundary by itself, so its process is restricted too: see permissions.ts.
 */
export function openRealm(): Engine {
  // An ordinary context would send every use of a global, such as `Math`, through Node.
  const context = createContext(constants.DONT_CONTEXTIFY);
  const source = readFileSync(packagePath("dist", "engine.js"), "utf8");
  return runInContext(source, context, { filename: "engine.js" });
}
