import type { CallModel } from "../../engine/models/protocol.js";
import type { OpenModels } from "../engine-loop.js";
import { openSandbox, type SandboxSetup } from "./quickjs.js";

/**
 * Models have a QuickJS of their own beside either engine. So whichever runs out of memory, the
 * firmware or a model, is the one that used it. `code` is all of theirs: other code gets a new QuickJS.
 */
export function modelSandbox(setup: SandboxSetup): OpenModels {
  let last: { code: string; callModel: CallModel } | undefined;
  return async (code, beat) => {
    if (last?.code !== code) {
      const sandbox = await openSandbox(setup);
      sandbox.receiver = { beat };
      last = { code, callModel: sandbox.model };
    }
    return last.callModel;
  };
}
