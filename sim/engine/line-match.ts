/** A letter may be spelt with this many characters, if each accent is one of its own. */
const CHARACTERS_A_LETTER = 4;

/**
 * Looks for whole lines in order, with others between them, in a stream too long to keep. Carriage
 * returns are ignored, and the last line needs no line feed.
 */
export class LineMatch {
  private found = 0;
  /** The line under way, up to a length at which it can no longer be the one wanted. */
  private line = "";

  constructor(private readonly wanted: readonly string[]) {}

  get ok(): boolean {
    const endsNow = this.line !== "" && this.isWanted;
    return this.found + Number(endsNow) === this.wanted.length;
  }

  see(character: string): void {
    const next = this.wanted[this.found];
    if (next === undefined || character === "\r") return;
    if (character === "\n") {
      if (this.isWanted) this.found++;
      this.line = "";
    } else if (this.line.length <= CHARACTERS_A_LETTER * next.length) this.line += character;
  }

  /** Scenarios spell each accent as one character, however the firmware's file does. */
  private get isWanted(): boolean {
    return this.line.normalize() === this.wanted[this.found];
  }
}
