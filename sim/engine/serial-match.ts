import type { Expected } from "./scenario.js";

const CHUNK = 4096;
/** An accent, which joins the letter before it. */
const COMBINING = /\p{M}/u;

/** Matches the serial output against an expectation as it comes, in bounded memory. */
export class SerialMatch {
  /** The texts to find in order, or undefined if the whole output must equal `whole`. */
  private readonly parts: readonly string[] | undefined;
  private readonly whole: string;
  private unread = "";
  /** The number of parts found, and the end of the output, in which the next may have begun. */
  private progress = { found: 0, kept: "" };

  constructor(expected: Expected) {
    this.parts =
      typeof expected === "object" && "contains" in expected ? expected.contains : undefined;
    this.whole = String(expected);
  }

  get ok(): boolean {
    const { found, kept } = this.advance();
    return this.parts ? found === this.parts.length : kept === this.whole;
  }

  see(character: string): void {
    const length = this.unread.length;
    if (length >= CHUNK && (length >= 2 * CHUNK || !COMBINING.test(character))) {
      this.progress = this.advance();
      this.unread = "";
    }
    this.unread += character;
  }

  private advance(): { found: number; kept: string } {
    let { found, kept } = this.progress;
    // Scenarios spell each accent as one character, however the firmware's file does.
    kept += this.unread.normalize();
    if (!this.parts) return { found, kept: kept.slice(0, this.whole.length + 1) };
    for (const part of this.parts.slice(found)) {
      const at = kept.indexOf(part);
      if (at < 0) return { found, kept: kept.slice(-part.length) };
      kept = kept.slice(at + part.length);
      found++;
    }
    return { found, kept: "" };
  }
}
