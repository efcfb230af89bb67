// A few hundred bytes of source can keep a compiler busy for hours, so it has a worker of its own.
import pLimit from "p-limit";
import { message } from "../../../messages/message.js";
import { InputError, type Problem } from "../../../problem.js";
import type { Compiled, OnDownload } from "../../../toolchain/toolchain.js";
import { type Assets, assetUrl } from "../assets.js";
import { PageWorker } from "../page-worker.js";
import type { CompileRequest } from "./compile-request.js";

export type ToCompiler = CompileRequest & { assets: Assets };

export type FromCompiler =
  /** The time that it may take from now on. Null while it downloads a compiler. */
  | { kind: "limit"; seconds: number | null }
  | { kind: "download"; fraction: number }
  | { kind: "compiled"; compiled: Compiled }
  | { kind: "refused"; problems: Problem[] };

export const NO_COMPILER = {
  cause: message("site.noCompiler"),
  remedy: message("site.noCompilerRemedy"),
};

/** Starts when it is first needed, and again after it has passed a limit. */
export class CompilerThread {
  private readonly oneAtATime = pLimit(1);
  private worker: PageWorker | undefined;

  constructor(private readonly assets: Assets) {}

  compile(request: CompileRequest, onDownload?: OnDownload): Promise<Compiled> {
    return this.oneAtATime(() => this.ask(request, onDownload));
  }

  private ask(request: CompileRequest, onDownload?: OnDownload): Promise<Compiled> {
    this.worker ??= new PageWorker(assetUrl(this.assets, "compiler-worker.js"));
    const { worker } = this;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const answer = new Promise<Compiled>((resolve, reject) => {
      const end = (error: Error): void => {
        worker.terminate();
        this.worker = undefined;
        reject(error);
      };
      worker.onError = (error) => end(error ? new Error(error) : new InputError(NO_COMPILER));
      worker.port.onmessage = ({ data }: MessageEvent<FromCompiler>) => {
        clearTimeout(timer);
        if (data.kind === "compiled") resolve(data.compiled);
        else if (data.kind === "refused") reject(new InputError(data.problems));
        else if (data.kind === "download") onDownload?.(data.fraction);
        else if (data.seconds !== null) {
          const { seconds } = data;
          timer = setTimeout(() => end(tooIntricate(seconds)), 1000 * seconds);
        }
      };
      worker.port.postMessage({ ...request, assets: this.assets } satisfies ToCompiler);
    });
    return answer.finally(() => clearTimeout(timer));
  }
}

function tooIntricate(seconds: number): InputError {
  return new InputError({
    cause: message("site.tooIntricate", { seconds }),
    remedy: message("site.tooIntricateRemedy"),
  });
}
