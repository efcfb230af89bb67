// The engine is checked with no host's types, and its realm loses this global when it is locked down.

export interface WasmModule {
  readonly brand?: "module";
}

export interface WasmMemory {
  readonly buffer: ArrayBuffer;
}

interface Api {
  Module: {
    new (bytes: Uint8Array): WasmModule;
    imports(module: WasmModule): { module: string; name: string }[];
  };
  Instance: new (module: WasmModule, imports: object) => { exports: unknown };
  Memory: new (pages: { initial: number; maximum: number }) => WasmMemory;
  RuntimeError: new () => Error;
}

/** QuickJS has none, and never gets such a program. */
export const wasm = Reflect.get(globalThis, "WebAssembly") as unknown as Api;

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/** The realm has no `atob`. */
export function fromBase64(text: string): Uint8Array {
  const values = new Uint8Array(128);
  for (let value = 0; value < DIGITS.length; value++) values[DIGITS.charCodeAt(value)] = value;
  const padding = text.endsWith("==") ? 2 : text.endsWith("=") ? 1 : 0;
  const bytes = new Uint8Array((3 * text.length) / 4 - padding);
  const digit = (index: number): number => values[text.charCodeAt(index)] as number;
  for (let from = 0, to = 0; from < text.length; from += 4, to += 3) {
    const bits = (digit(from) << 18) | (digit(from + 1) << 12) | (digit(from + 2) << 6);
    bytes[to] = bits >> 16;
    bytes[to + 1] = bits >> 8;
    bytes[to + 2] = bits | digit(from + 3);
  }
  return bytes;
}
