// The engine's realm has no TextEncoder or TextDecoder.

/** What a terminal shows for bytes that are not a character. */
export const REPLACEMENT_CHARACTER = 0xfffd;
const LAST_CODE_POINT = 0x10ffff;

export function utf8Of(codePoint: number): number[] {
  if (codePoint < 0x80) return [codePoint];
  const length = codePoint < 0x800 ? 2 : codePoint < 0x10000 ? 3 : 4;
  return Array.from({ length }, (_, index) => {
    const bits = codePoint >> (6 * (length - 1 - index));
    // The first byte starts with as many ones as there are bytes, and each other one with 10.
    return index === 0 ? ((0xff00 >> length) & 0xff) | bits : 0x80 | (bits & 0x3f);
  });
}

export const encodeUtf8 = (text: string): number[] =>
  [...text].flatMap((character) => utf8Of(character.codePointAt(0) ?? 0));

/** Makes characters of bytes that come one at a time. */
export class Utf8Decoder {
  private codePoint = 0;
  private missing = 0;

  constructor(private readonly onCharacter: (codePoint: number) => void) {}

  push(byte: number): void {
    if (this.missing > 0 && (byte & 0xc0) === 0x80) {
      this.codePoint = (this.codePoint << 6) | (byte & 0x3f);
      if (--this.missing > 0) return;
      const isSurrogate = this.codePoint >> 11 === 0x1b;
      this.onCharacter(
        isSurrogate || this.codePoint > LAST_CODE_POINT ? REPLACEMENT_CHARACTER : this.codePoint,
      );
      return;
    }
    this.end();
    if (byte < 0xc2 || byte > 0xf4) this.onCharacter(byte < 0x80 ? byte : REPLACEMENT_CHARACTER);
    else {
      this.missing = byte < 0xe0 ? 1 : byte < 0xf0 ? 2 : 3;
      this.codePoint = byte & (0x3f >> this.missing);
    }
  }

  /** Ends a character that was cut short. */
  end(): void {
    if (this.missing > 0) this.onCharacter(REPLACEMENT_CHARACTER);
    this.missing = 0;
  }
}

export function decodeUtf8(bytes: Iterable<number>): string {
  let text = "";
  const decoder = new Utf8Decoder((codePoint) => {
    text += String.fromCodePoint(codePoint);
  });
  for (const byte of bytes) decoder.push(byte);
  decoder.end();
  return text;
}
