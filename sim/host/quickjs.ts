import variant from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSHandle,
  type QuickJSSyncVariant,
} from "quickjs-emscripten-core";
import type { Engine, Port } from "../engine/port.js";
import type { Backend } from "./engine-loop.js";
import { type Limit, OUTPUT_LIMIT_MB } from "./limits.js";

const PAGES_IN_A_MB = 16;
/** Several times what 200 calls need when each is made by a built-in, under 8 nested ISRs. */
const STACK_BYTES = 1 << 20;

export interface SandboxSetup {
  /** QuickJS, compiled once for all threads. */
  wasmModule: WebAssembly.Module;
  memoryMb: number;
  /** The text of dist/engine.js. */
  engineSource: string;
  /** Reports a limit after which QuickJS cannot continue, and ends the thread. */
  abort(limit: Limit): never;
}

/** Gives each program a new QuickJS, so that even a bug in QuickJS cannot let it reach the next. */
export async function quickJsBackend(setup: SandboxSetup): Promise<Backend> {
  let sandbox = await openSandbox(setup);
  let lastCode: string | undefined;
  return {
    sandboxed: true,
    async engineFor({ program: { code } }) {
      if (lastCode !== undefined && lastCode !== code) sandbox = await openSandbox(setup);
      lastCode = code;
      return sandbox;
    },
    // Typed arrays lie within the capped memory, like everything else.
    memoryBytes: () => 0,
  };
}

/** Loads the engine into a QuickJS of its own, which can reach nothing but its memory and the port. */
async function openSandbox(setup: SandboxSetup): Promise<Engine> {
  const { wasmModule, memoryMb, engineSource, abort } = setup;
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
  const engine = context.unwrapResult(context.evalCode(engineSource, "engine.js"));

  // Firmware can catch a failed allocation, but nothing that it does afterwards gets out.
  const checkMemory = (): void => {
    if (exhausted) abort("memory");
  };
  const textOf = (handle: QuickJSHandle): string => {
    checkMemory();
    const length = context.getProp(handle, "length").consume(context.getNumber.bind(context));
    if (length > OUTPUT_LIMIT_MB * 1e6) abort("output");
    const text = context.getString(handle);
    checkMemory();
    return text;
  };

  let port: Port;
  const inner = context.newObject();
  const expose = (name: keyof Port, call: (given: QuickJSHandle) => QuickJSHandle | undefined) =>
    context.newFunction(name, call).consume((handle) => context.setProp(inner, name, handle));
  expose("poll", (atMs) => {
    checkMemory();
    return context.newString(port.poll(context.getNumber(atMs)));
  });
  expose("send", (json) => void port.send(textOf(json)));
  expose("beat", (point) => {
    port.beat(context.getNumber(point));
    return void checkMemory();
  });
  expose("memoryBytes", () => context.newNumber(port.memoryBytes()));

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
      if (error instanceof RangeError) abort("stack");
      throw error;
    }
  };
}
