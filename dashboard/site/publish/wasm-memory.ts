// A browser gives a worker no memory limit, but holds a WebAssembly module to the one it declares.

const HEADER_BYTES = 8;
const MEMORY_SECTION = 5;
const HAS_MAXIMUM = 1;
const PAGES_IN_A_MB = 16;

/** The module, which must define one memory, with that memory limited to `megabytes`. */
export function withMemoryLimit(wasm: Uint8Array, megabytes: number): Uint8Array {
  let at = HEADER_BYTES;
  const readNumber = (): number => {
    const byte = wasm[at++] ?? 0;
    return byte < 0x80 ? byte : byte - 0x80 + 0x80 * readNumber();
  };
  while (at < wasm.length) {
    const start = at;
    const id = readNumber();
    const end = readNumber() + at;
    if (id === MEMORY_SECTION) {
      const [count, _flags, initialPages] = [readNumber(), readNumber(), readNumber()];
      const body = [count, HAS_MAXIMUM, initialPages, megabytes * PAGES_IN_A_MB].flatMap(leb128);
      const section = Uint8Array.of(id, body.length, ...body);
      return Buffer.concat([wasm.subarray(0, start), section, wasm.subarray(end)]);
    }
    at = end;
  }
  throw new Error("The WebAssembly module defines no memory");
}

/** Seven bits a byte, lowest first. The top bit says that more follow. */
function leb128(value: number): number[] {
  return value < 0x80 ? [value] : [0x80 | (value & 0x7f), ...leb128(value >>> 7)];
}
