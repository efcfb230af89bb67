// The HD44780's instructions and memories, with no pins and no time. `lcd.ts` adds those.

/** Execution times at the usual 270 kHz. */
const INSTRUCTION_MS = 0.037;
const CLEAR_MS = 1.52;
/** The data sheet's waits after the first two function sets of "initializing by instruction". */
const WAKE_UP_MS = [4.1, 0.1];

export const DDRAM_CHARACTERS = 80;
const SECOND_LINE = 0x40;
const CGRAM_BYTES = 64;
const SPACE = 0x20;

/** As its internal reset leaves it. */
export class Hd44780 {
  eightBits = true;
  displayOn = false;
  hasBeenOn = false;
  cursorOn = false;
  blinkOn = false;
  /** Eight characters of eight rows, whose low five bits are the dots. */
  readonly cgram = new Array<number>(CGRAM_BYTES).fill(0);
  /** Set by whatever may change the characters that are seen. Its reader clears it. */
  changed = true;
  private readonly ddram = new Array<number>(2 * SECOND_LINE).fill(SPACE);
  private twoLines = false;
  private address = 0;
  private inCgram = false;
  private step: 1 | -1 = 1;
  private shiftsOnWrite = false;
  /** By how many places the display has moved to the left. */
  private shift = 0;
  private wakeUps = 0;

  /** The DDRAM address at which the cursor is, or -1. */
  get cursor(): number {
    return this.inCgram ? -1 : this.address;
  }

  /** Each of these two returns how long it is busy, in milliseconds. */
  write(code: number): number {
    if (this.inCgram) this.cgram[this.address] = code & 0x1f;
    else {
      this.changed ||= this.shiftsOnWrite || this.ddram[this.address] !== code;
      this.ddram[this.address] = code;
      if (this.shiftsOnWrite) this.shiftBy(this.step);
    }
    this.moveCursor(this.step);
    return INSTRUCTION_MS;
  }

  /** The highest bit that is set says which instruction it is. */
  execute(instruction: number): number {
    const has = (bit: number): boolean => (instruction & bit) !== 0;
    const wakeUp = instruction >> 4 === 0x3 ? WAKE_UP_MS[this.wakeUps] : undefined;
    this.wakeUps = wakeUp === undefined ? WAKE_UP_MS.length : this.wakeUps + 1;
    this.changed ||= instruction < 0x40;
    if (has(0x80)) this.setAddress(instruction & 0x7f, false);
    else if (has(0x40)) this.setAddress(instruction & 0x3f, true);
    else if (has(0x20)) {
      this.eightBits = has(0x10);
      this.twoLines = has(0x08);
    } else if (has(0x10)) {
      if (has(0x08)) this.shiftBy(has(0x04) ? -1 : 1);
      else this.moveCursor(has(0x04) ? 1 : -1);
    } else if (has(0x08)) {
      this.displayOn = has(0x04);
      this.hasBeenOn ||= this.displayOn;
      this.cursorOn = has(0x02);
      this.blinkOn = has(0x01);
    } else if (has(0x04)) {
      this.step = has(0x02) ? 1 : -1;
      this.shiftsOnWrite = has(0x01);
    } else if (instruction !== 0) {
      if (!has(0x02)) {
        this.ddram.fill(SPACE);
        this.step = 1;
      }
      this.setAddress(0, false);
      this.shift = 0;
      return CLEAR_MS;
    }
    return wakeUp ?? INSTRUCTION_MS;
  }

  /** The DDRAM address that shows at a place of a line, or -1 if that line is not driven. */
  addressAt(line: number, place: number): number {
    if (line > 0 && !this.twoLines) return -1;
    return line * SECOND_LINE + ((place + this.shift) % this.lineLength);
  }

  /** The code that is seen for that address. */
  shownAt(address: number): number {
    return (this.displayOn ? this.ddram[address] : undefined) ?? SPACE;
  }

  private get lineLength(): number {
    return this.twoLines ? DDRAM_CHARACTERS / 2 : DDRAM_CHARACTERS;
  }

  private setAddress(address: number, inCgram: boolean): void {
    this.address = address;
    this.inCgram = inCgram;
  }

  private shiftBy(places: number): void {
    this.shift = (this.shift + places + DDRAM_CHARACTERS) % DDRAM_CHARACTERS;
  }

  /** The end of each line leads to the start of the other, or of itself if there is one. */
  private moveCursor(step: 1 | -1): void {
    const { address, lineLength } = this;
    const line = this.twoLines ? address & SECOND_LINE : 0;
    const other = this.twoLines ? line ^ SECOND_LINE : 0;
    if (this.inCgram) this.address = (address + step) & (CGRAM_BYTES - 1);
    else if (step === 1 && address === line + lineLength - 1) this.address = other;
    else if (step === -1 && address === line) this.address = other + lineLength - 1;
    else this.address = (address + step) & 0x7f;
  }
}

/** Codes 0xE0 to 0xFF of the usual character ROM, A00. */
const SYMBOLS = "αäβεμσρg√⁻jˣ¢£ñöpqθ∞ΩüΣπxy千万円÷ █";
const CHANGED: Readonly<Record<number, string>> = { 92: "¥", 126: "→", 127: "←", 223: "°" };
/** Unicode has the ROM's katakana in the same order, from here. */
const KATAKANA = 0xff61;

/** A code as text. The eight characters of CGRAM are ⓪ to ⑦. */
export function characterOf(code: number): string {
  if (code < 0x10) return "⓪①②③④⑤⑥⑦".charAt(code & 7);
  if (code >= 0xe0) return SYMBOLS.charAt(code - 0xe0);
  if (code < SPACE || (code >= 0x80 && code <= 0xa0)) return " ";
  return CHANGED[code] ?? String.fromCharCode(code < 0x80 ? code : KATAKANA + code - 0xa1);
}
