/** A letter may be spelt with this many characters, if each accent is one of its own. */
const CHARACTERS_A_LETTER = 4;

/**
 * Looks for whole lines in order, in a stream too long to keep. The last line needs no ending.
 * Others may come between them, and carriage returns are ignored. With `only`, no other line may
 * come, and a line ends at LF, CR, or one of each in either order.
 */
export class LineMatch {
  private found = 0;
  /** The line under way, up to a length at which it can no longer be the one wanted. */
  private line = "";
  private sawOther = false;
  /** The character that would be the second half of the line ending that has just come. */
  private restOfEnding = "";
  private readonly wanted: readonly string[];
  private readonly only: boolean;

  constructor({ lines, only = false }: { lines: readonly string[]; only?: boolean }) {
    this.wanted = lines;
    this.only = only;
  }

  get ok(): boolean {
    const endsNow = this.line !== "" && this.isWanted;
    if (this.only && (this.sawOther || (this.line !== "" && !endsNow))) return false;
    return this.found + Number(endsNow) === this.wanted.length;
  }

  see(character: string): void {
    const isIgnored = character === (this.only ? this.restOfEnding : "\r");
    this.restOfEnding = "";
    if (isIgnored) return;
    if (character === "\n" || character === "\r") {
      if (this.isWanted) this.found++;
      else this.sawOther = true;
      this.line = "";
      this.restOfEnding = character === "\n" ? "\r" : "\n";
    } else if (this.line.length <= CHARACTERS_A_LETTER * (this.wanted[this.found]?.length ?? 0)) {
      this.line += character;
    }
  }

  /** Scenarios spell each accent as one character, however the firmware's file does. */
  private get isWanted(): boolean {
    return this.line.normalize() === this.wanted[this.found];
  }
}
