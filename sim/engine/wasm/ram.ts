import type { Cpu } from "../../../hal/mcu/cpu.js";
import { decodeUtf8 } from "../../../hal/mcu/utf8.js";
import { RAM_END, RAM_START } from "./abi.js";
import { badAddress } from "./faults.js";

/** A power of two. */
const CACHED_TEXTS = 1024;
const LONGEST_CACHED_TEXT = 200;

interface CachedText {
  address: number;
  /** Its bytes, four at a time. `last` has the rest and the zero, in the bits of `lastMask`. */
  words: Int32Array;
  last: number;
  lastMask: number;
  text: string;
}

/** Firmware's memory, as the HAL reads and writes it. A bad pointer is firmware's fault here too. */
export class Ram {
  private readonly all: Uint8Array;
  private readonly view: DataView;
  /** By the low bits of the address. An event's name is read at every post, and comparing is quicker than decoding. */
  private readonly texts = new Array<CachedText | null>(CACHED_TEXTS).fill(null);

  constructor(
    private readonly cpu: Cpu,
    buffer: ArrayBuffer,
  ) {
    this.all = new Uint8Array(buffer, 0, RAM_END);
    this.view = new DataView(buffer);
  }

  /** Not a copy. */
  bytes(address: number, length: number, access: "read" | "write" = "read"): Uint8Array {
    const [start, end] = [address >>> 0, (address >>> 0) + (length >>> 0)];
    if (start < RAM_START || start >= RAM_END) this.cpu.fault(badAddress(access, start));
    if (end > RAM_END) this.cpu.fault(badAddress(access, RAM_END));
    return this.all.subarray(start, end);
  }

  /** The bytes of a C string, without its zero. */
  string(address: number): Uint8Array {
    this.bytes(address, 1);
    const end = this.all.indexOf(0, address);
    return this.bytes(address, (end < 0 ? RAM_END + 1 : end) - address);
  }

  text(address: number): string {
    const known = this.texts[address & (CACHED_TEXTS - 1)];
    return known?.address === address && this.holds(known) ? known.text : this.decode(address);
  }

  int32(address: number): number {
    this.bytes(address, 4);
    return this.view.getInt32(address, true);
  }

  setInt32(address: number, value: number): void {
    this.bytes(address, 4, "write");
    this.view.setInt32(address, value, true);
  }

  private decode(address: number): string {
    const bytes = this.string(address);
    const text = decodeUtf8(bytes);
    if (bytes.length > LONGEST_CACHED_TEXT) return text;
    const word = (index: number): number => this.view.getInt32(address + 4 * index, true);
    const words = Int32Array.from({ length: bytes.length >> 2 }, (_, index) => word(index));
    const lastMask = (-1 >>> (24 - 8 * (bytes.length & 3))) | 0;
    const last = word(words.length) & lastMask;
    this.texts[address & (CACHED_TEXTS - 1)] = { address, words, last, lastMask, text };
    return text;
  }

  private holds({ address, words, last, lastMask }: CachedText): boolean {
    const { view } = this;
    let next = address;
    for (let index = 0; index < words.length; index++, next += 4) {
      if (view.getInt32(next, true) !== words[index]) return false;
    }
    return (view.getInt32(next, true) & lastMask) === last;
  }
}
