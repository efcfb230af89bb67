import type { Cpu } from "../../../hal/mcu/cpu.js";
import { decodeUtf8 } from "../../../hal/mcu/utf8.js";
import { RAM_END, RAM_START } from "./abi.js";
import { badAddress } from "./faults.js";

const MOST_CACHED_TEXTS = 1024;
const LONGEST_CACHED_TEXT = 100;

/** Firmware's memory, as the HAL reads and writes it. A bad pointer is firmware's fault here too. */
export class Ram {
  private readonly all: Uint8Array;
  private readonly view: DataView;
  /** By address, if plain ASCII. An event's name is read at every post, and comparing is quicker than decoding. */
  private readonly texts = new Map<number, string>();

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
    const known = this.texts.get(address);
    if (known !== undefined && this.holds(address, known)) return known;
    const bytes = this.string(address);
    const text = decodeUtf8(bytes);
    if (this.texts.size >= MOST_CACHED_TEXTS) this.texts.clear();
    if (bytes.length <= LONGEST_CACHED_TEXT && bytes.every((byte) => byte < 0x80))
      this.texts.set(address, text);
    return text;
  }

  int32(address: number): number {
    this.bytes(address, 4);
    return this.view.getInt32(address, true);
  }

  setInt32(address: number, value: number): void {
    this.bytes(address, 4, "write");
    this.view.setInt32(address, value, true);
  }

  private holds(address: number, text: string): boolean {
    const { all } = this;
    for (let index = 0; index < text.length; index++) {
      if (all[address + index] !== text.charCodeAt(index)) return false;
    }
    return all[address + text.length] === 0;
  }
}
