import type { SessionOptions } from "../../session/options.js";
import { disk } from "./disk.js";
import { NodeEngineHost } from "./engine/engine-host.js";
import { toolchain } from "./toolchain/toolchain.js";

/** What one session needs from outside, under Node. */
export function nodePlatform({
  keepSpare = false,
} = {}): Pick<SessionOptions, "files" | "toolchain" | "engines"> {
  const engines = { newHost: () => new NodeEngineHost(), keepSpare };
  return { files: disk, toolchain, engines };
}
