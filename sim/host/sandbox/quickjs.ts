import variant from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSHandle,
  type QuickJSSyncVariant,
} from "quickjs-emscripten-core";
import type { Downlink, Uplink } from "../../engine/board/link.js";
import { type Limit, OUTPUT_LIMIT_MB } from "../limits.js";

const PAGES_IN_A_MB = 16;
/** Several times what 200 calls need when each is made by a built-in, under 8 nested ISRs. */
const STACK_BYTES = 1 << 20;
/** A refused allocation is slow, so firmware that retries would count as stuck before its next beat. */
const MOST_REFUSALS = 100;

export interface SandboxSetup {
  /** QuickJS, compiled once for all threads. */
  wasmModule: WebAssembly.Module;
  memoryMb: number;
  /** The text of dist/board.js. */
  boardSource: string;
  /** Reports a limit after which QuickJS cannot continue, and ends the thread. */
  abort(limit: Limit): never;
}

/** An `Uplink` as it is outside, where a batch's memory arrives as a copy that lasts for the call. */
export interface Receiver extends Omit<Uplink, "read"> {
  read(now: number, count: number, wordingJson: string, batch: Uint8Array): number;
}

export interface Sandbox extends Downlink {
  /** Set it before any other use. */
  receiver: Receiver | Pick<Receiver, "beat"> | undefined;
}

/** Loads the board's code into a QuickJS of its own, which can reach nothing but its memory and the link. */
export async function openSandbox(setup: SandboxSetup): Promise<Sandbox> {
  const { wasmModule, memoryMb, boardSource, abort } = setup;
  // Pages cost nothing until they are touched, and this way any request for more is past the cap.
  const pages = memoryMb * PAGES_IN_A_MB;
  const wasmMemory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  let refusals = 0;
  wasmMemory.grow = () => {
    if (++refusals > MOST_REFUSALS) abort("memory");
    throw new RangeError("The sandbox's memory is full");
  };
  // The package's types describe its CommonJS build, whose default export is wrapped once more.
  const base = variant as unknown as QuickJSSyncVariant;
  const quickjs = await newQuickJSWASMModuleFromVariant(
    newVariant(base, { wasmModule, wasmMemory }),
  );
  const context = quickjs.newRuntime({ maxStackSizeBytes: STACK_BYTES }).newContext();

  // Firmware can catch a failed allocation, but nothing that it does afterwards gets out.
  const checkMemory = (): void => {
    if (refusals > 0) abort("memory");
  };
  const numberOf = (handle: QuickJSHandle): number => context.getNumber(handle);
  const textOf = (handle: QuickJSHandle): string => {
    const length = context.getProp(handle, "length").consume(numberOf);
    if (length > OUTPUT_LIMIT_MB * 1e6) abort("output");
    const text = context.getString(handle);
    checkMemory();
    return text;
  };

  const uplink = context.newObject();
  const expose = (
    name: keyof Uplink,
    call: (receiver: Receiver, ...given: QuickJSHandle[]) => number | string,
  ): void => {
    const exposed = context.newFunction(name, (...given) => {
      try {
        // A beat says where memory ran out.
        if (name !== "beat") checkMemory();
        const result = call(sandbox.receiver as Receiver, ...given);
        checkMemory();
        return typeof result === "string" ? context.newString(result) : context.newNumber(result);
      } finally {
        checkMemory();
      }
    });
    exposed.consume((handle) => context.setProp(uplink, name, handle));
  };
  expose("beat", (receiver, point) => {
    receiver.beat(numberOf(point));
    return 0;
  });
  expose("model", (receiver, call) => receiver.model(textOf(call)));
  expose("poll", (receiver, now) => receiver.poll(numberOf(now)));
  expose("reached", (receiver, now, point, isCall) =>
    receiver.reached(numberOf(now), numberOf(point), numberOf(isCall)),
  );
  expose("read", (receiver, now, count, wording, batch) =>
    context
      .getArrayBuffer(batch)
      .consume(({ value }) =>
        receiver.read(numberOf(now), numberOf(count), textOf(wording), value),
      ),
  );

  const connect = context.unwrapResult(context.evalCode(boardSource, "board.js"));
  const downlink = context.unwrapResult(context.callFunction(connect, context.undefined, uplink));
  const callInside = (name: keyof Downlink, ...texts: string[]): QuickJSHandle => {
    try {
      const given = texts.map((text) => context.newString(text));
      const result = context.callMethod(downlink, name, given);
      for (const handle of given) handle.dispose();
      checkMemory();
      return context.unwrapResult(result);
    } catch (error) {
      checkMemory();
      // QuickJS has recursion that it does not count, which then overflows the thread's own stack.
      // Firefox has an error of its own for that.
      if (error instanceof RangeError || /^InternalError: too much recursion/.test(String(error))) {
        abort("stack");
      }
      throw error;
    }
  };
  const sandbox: Sandbox = {
    receiver: undefined,
    open: (jobJson) => callInside("open", jobJson).dispose(),
    control: (name, argumentsJson) => callInside("control", name, argumentsJson).consume(textOf),
    model: (callJson) => callInside("model", callJson).consume(textOf),
  };
  return sandbox;
}
