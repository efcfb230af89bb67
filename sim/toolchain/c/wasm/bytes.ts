// The encodings that WebAssembly and DWARF share.
import { encodeUtf8 } from "../../../files/text.js";

const DECODER = new TextDecoder();

/** Throws a `RangeError` at the end of its bytes. */
export class Reader {
  constructor(
    readonly bytes: Uint8Array,
    public at = 0,
  ) {}

  get done(): boolean {
    return this.at >= this.bytes.length;
  }

  byte(): number {
    const byte = this.bytes[this.at++];
    if (byte === undefined) throw new RangeError("The bytes end too soon");
    return byte;
  }

  /** Unsigned, with the low byte first. */
  fixed(size: number): number {
    let value = 0;
    for (let index = 0; index < size; index++) value += this.byte() * 256 ** index;
    return value;
  }

  /** LEB128. */
  unsigned(): number {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = this.byte();
      value += (byte & 0x7f) * scale;
      if (byte < 0x80) return value;
    }
  }

  /** LEB128, exact up to 7 bytes. */
  signed(): number {
    const start = this.at;
    const value = this.unsigned();
    const isNegative = ((this.bytes[this.at - 1] as number) & 0x40) !== 0;
    return isNegative ? value - 128 ** (this.at - start) : value;
  }

  take(length: number): Uint8Array {
    this.at += length;
    if (this.at > this.bytes.length) throw new RangeError("The bytes end too soon");
    return this.bytes.subarray(this.at - length, this.at);
  }

  /** Its length comes first. */
  name(): string {
    return DECODER.decode(this.take(this.unsigned()));
  }

  /** It ends with a zero. */
  string(): string {
    const start = this.at;
    while (this.byte() !== 0);
    return DECODER.decode(this.bytes.subarray(start, this.at - 1));
  }

  list<Item>(read: () => Item): Item[] {
    const items: Item[] = [];
    for (let count = this.unsigned(); count > 0; count--) items.push(read());
    return items;
  }
}

export class Writer {
  readonly bytes: number[] = [];

  byte(...bytes: number[]): this {
    for (const byte of bytes) this.bytes.push(byte);
    return this;
  }

  append(bytes: Iterable<number>): this {
    for (const byte of bytes) this.bytes.push(byte);
    return this;
  }

  unsigned(value: number): this {
    let rest = value >>> 0;
    for (; rest >= 0x80; rest >>>= 7) this.bytes.push((rest & 0x7f) | 0x80);
    return this.byte(rest);
  }

  signed(value: number): this {
    let rest = value | 0;
    for (; rest < -0x40 || rest >= 0x40; rest >>= 7) this.bytes.push((rest & 0x7f) | 0x80);
    return this.byte(rest & 0x7f);
  }

  /** With its length first. */
  sized(bytes: ArrayLike<number> & Iterable<number>): this {
    return this.unsigned(bytes.length).append(bytes);
  }

  name(text: string): this {
    return this.sized(encodeUtf8(text));
  }

  list<Item>(items: readonly Item[], write: (item: Item) => unknown): this {
    this.unsigned(items.length);
    for (const item of items) write(item);
    return this;
  }
}
