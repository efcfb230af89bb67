// Both engines inside a benchmark's own process, and the processor time of a run on one.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";
import { build } from "esbuild";

export const here = (path) => fileURLToPath(new URL(path, import.meta.url));
/** A live bench is advanced about this often. */
const FRAME_MS = 33;

// The engines run in this process, so that its processor time is theirs.
const scratch = mkdtempSync(join(tmpdir(), "irqlab-bench-"));
await build({
  stdin: {
    resolveDir: here("../../sim"),
    contents: `export { sandboxBackend } from "./host/sandbox/backend.js";
      export { JIT_FLAGS, openRealm } from "./platform/node/engine/realm.js";
      export { loadScenario, scenarioFromObject } from "./platform/node/load.js";
      export { compileFirmware } from "./platform/node/toolchain/toolchain.js";`,
  },
  outfile: join(scratch, "parts.mjs"),
  bundle: true,
  platform: "node",
  format: "esm",
  define: { "import.meta.url": JSON.stringify(pathToFileURL(here("../../dist/index.js"))) },
  banner: {
    js: `import { createRequire as requireAt } from "node:module"; const require = requireAt(${JSON.stringify(here("."))});`,
  },
});
export const parts = await import(pathToFileURL(join(scratch, "parts.mjs")));
rmSync(scratch, { recursive: true });
setFlagsFromString(parts.JIT_FLAGS);

const wasm = createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm");
const sandboxSetup = {
  wasmModule: await WebAssembly.compile(readFileSync(wasm)),
  memoryMb: 64,
  boardSource: readFileSync(here("../../dist/board.js"), "utf8"),
  abort(limit) {
    throw new Error(`Past the limit of ${limit}`);
  },
};
export const ENGINES = {
  V8: () => parts.openRealm(),
  sandbox: async (job) => (await parts.sandboxBackend(sandboxSetup)).engineFor(job),
};

/** `send` is given each of the engine's messages. */
export function cpuMsOf(engine, { scenario, program }, kind, durationMs, send = () => {}) {
  let toMs = 0;
  let answered = true;
  const nextCommand = () => {
    if (!answered) return "";
    answered = false;
    toMs += FRAME_MS;
    return JSON.stringify(
      toMs > durationMs ? { name: "end" } : { name: "advance", given: { toMs } },
    );
  };
  const port = {
    poll: kind === "live" ? nextCommand : () => "",
    send(json) {
      answered = true;
      send(json);
    },
    beat() {},
    memoryBytes: () => 0,
  };
  const job = JSON.stringify({ kind, scenario: { ...scenario, durationMs }, program });
  const before = process.cpuUsage();
  const { limit, report } = JSON.parse(engine(job, port));
  const { user, system } = process.cpuUsage(before);
  if (limit || report?.faults.length) throw new Error(JSON.stringify(limit ?? report.faults));
  return (user + system) / 1000;
}
