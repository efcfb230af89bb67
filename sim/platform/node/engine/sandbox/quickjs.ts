import variant from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSHandle,
  type QuickJSSyncVariant,
} from "quickjs-emscripten-core";
import type { Engine, Port } from "../../../../engine/port.js";
import type { Passed } from "../../../../host/channel.js";
import { OUTPUT_LIMIT_MB } from "../../../../host/limits.js";
import { engineSource } from "../realm.js";

const PAGES_IN_A_MB = 16;
/** Several times what 200 calls need when each is made by a built-in, under 8 nested ISRs. */
const STACK_BYTES = 1 << 20;

export interface SandboxSetup {
  /** QuickJS, compiled once for all threads. */
  wasmModule: WebAssembly.Module;
  memoryMb: number;
}

/**
 * Loads the engine into a QuickJS of its own, which can reach nothing but its memory and the port.
 * `abandon` is for a limit that leaves it unfit to go on, and must end the thread.
 */
export async function openSandbox(
  { wasmModule, memoryMb }: SandboxSetup,
  abandon: (limit: Passed) => never,
): Promise<Engine> {
  // Pages cost nothing until they are touched, and this way any request for more is past the cap.
  const pages = memoryMb * PAGES_IN_A_MB;
  const wasmMemory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  let exhausted = false;
  wasmMemory.grow = () => {
    exhausted = true;
    throw new RangeError("The sandbox's memory is full");
  };
  // The package's types describe its CommonJS build, whose default export is wrapped once more.
  const base = variant as unknown as QuickJSSyncVariant;
  const quickjs = await newQuickJSWASMModuleFromVariant(
    newVariant(base, { wasmModule, wasmMemory }),
  );
  const context = quickjs.newRuntime({ maxStackSizeBytes: STACK_BYTES }).newContext();
  const engine = context.unwrapResult(context.evalCode(engineSource(), "engine.js"));

  // Firmware can catch a failed allocation, but nothing that it does afterwards gets out.
  const checkMemory = (): void => {
    if (exhausted) abandon("memory");
  };
  const textOf = (handle: QuickJSHandle): string => {
    checkMemory();
    const length = context.getProp(handle, "length").consume(context.getNumber.bind(context));
    if (length > OUTPUT_LIMIT_MB * 1e6) abandon("output");
    const text = context.getString(handle);
    checkMemory();
    return text;
  };

  let port: Port;
  const inner = context.newObject();
  const lend = (name: keyof Port, call: (given: QuickJSHandle) => QuickJSHandle | undefined) =>
    context.newFunction(name, call).consume((lent) => context.setProp(inner, name, lent));
  lend("poll", (atMs) => {
    checkMemory();
    return context.newString(port.poll(context.getNumber(atMs)));
  });
  lend("send", (json) => void port.send(textOf(json)));
  lend("beat", (point) => {
    port.beat(context.getNumber(point));
    return void checkMemory();
  });
  lend("memoryBytes", () => context.newNumber(port.memoryBytes()));

  return (jobJson, outer) => {
    port = outer;
    try {
      const result = context
        .newString(jobJson)
        .consume((job) => context.callFunction(engine, context.undefined, job, inner));
      checkMemory();
      return context.unwrapResult(result).consume(textOf);
    } catch (error) {
      checkMemory();
      // QuickJS has recursion that it does not count, which then overflows the thread's own stack.
      if (error instanceof RangeError) abandon("stack");
      throw error;
    }
  };
}
