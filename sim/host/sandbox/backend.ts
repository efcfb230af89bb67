import { runEngineJob } from "../../engine/jobs.js";
import type { Engine } from "../../engine/port.js";
import type { Backend } from "../engine-loop.js";
import { OUTPUT_LIMIT_MB } from "../limits.js";
import { modelSandbox } from "./model-sandbox.js";
import { openSandbox, type SandboxSetup } from "./quickjs.js";
import { SandboxedBoard } from "./sandboxed-board.js";
import { openWasmBoard } from "./wasm-board.js";

/**
 * An engine whose boards run in QuickJS. The tally and all that reads it run here, many times
 * faster, and in the same thread, so that the limits on processor time count their work too.
 */
export async function sandboxBackend(setup: SandboxSetup): Promise<Backend> {
  const { abort } = setup;
  let sandbox = await openSandbox(setup);
  let lastCode: string | undefined;

  const limited = (json: string): string =>
    json.length > OUTPUT_LIMIT_MB * 1e6 ? abort("output") : json;
  const engine: Engine = (jobJson, { poll, send, beat, model }) =>
    limited(
      runEngineJob(jobJson, {
        poll,
        send: (json) => send(limited(json)),
        openBoard: (job, listener) =>
          job.program.format === "wasm"
            ? openWasmBoard(job, listener, { beat, model, memoryBytes: () => 0 }, abort)
            : new SandboxedBoard(sandbox, job, listener, { beat, abort, model }),
      }),
    );

  return {
    sandboxed: true,
    async engineFor({ program: { code, format } }) {
      if (format === "wasm") return engine;
      // Each program gets a new QuickJS, so that even a bug in QuickJS cannot let it reach the next.
      if (lastCode !== undefined && lastCode !== code) sandbox = await openSandbox(setup);
      lastCode = code;
      return engine;
    },
    openModels: modelSandbox(setup),
    // Typed arrays lie within the capped memory, like everything else.
    memoryBytes: () => 0,
  };
}
