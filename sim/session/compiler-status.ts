import { isSlowToCompile } from "../toolchain/extensions.js";
import type { Toolchain } from "../toolchain/toolchain.js";
import type { CompilerMessage } from "./protocol/messages.js";

/** The same toolchain, which tells `post` what it is doing whenever that can take seconds. */
export function withStatus(
  toolchain: Toolchain,
  post: (message: CompilerMessage) => void,
): Toolchain {
  let unfinished = 0;
  const onDownload = (fraction: number): void =>
    post({ type: "compiler", status: fraction < 1 ? "downloading" : "compiling", fraction });
  return {
    async compile(options) {
      if (!isSlowToCompile(options.main)) return toolchain.compile(options);
      if (unfinished++ === 0) post({ type: "compiler", status: "compiling" });
      try {
        return await toolchain.compile(options, onDownload);
      } finally {
        if (--unfinished === 0) post({ type: "compiler", status: "idle" });
      }
    },
  };
}
