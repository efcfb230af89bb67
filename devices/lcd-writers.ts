import type { FirmwareWatch } from "./timing-faults.js";

/**
 * Watches for the finding `lcd-shared`: code that interrupts another's use of the LCD, and spoils it.
 * Writers are told apart by their priority, which is 0 for the main program.
 */
export class LcdWriters {
  /** Once they have, the LCD pairs nibbles wrongly, and the driver is not to blame for what follows. */
  haveClashed = false;
  /** Who strobed last. */
  private writer = -1;
  /** The least urgent writer of late, and whether a more urgent one has set the cursor since it wrote. */
  private author = -1;
  private isCursorStolen = false;
  private point = -1;

  constructor(private readonly firmware: FirmwareWatch) {}

  /** A nibble has been sent. `isSecond` says that the LCD has half a byte. */
  strobed(isBusy: boolean, isSecond: boolean, point: number): void {
    const before = this.writer;
    this.writer = this.firmware.priority();
    this.point = point;
    if (before < 0 || this.writer <= before) return;
    this.firmware.noteHolder();
    if (isBusy || isSecond) this.report();
  }

  /** A whole byte has been taken. */
  took(isCharacter: boolean, setsCursor: boolean): void {
    const { writer, author } = this;
    if (!isCharacter && !setsCursor) return;
    if (writer > author && author >= 0) {
      this.isCursorStolen ||= !isCharacter;
      return;
    }
    if (isCharacter && writer === author && this.isCursorStolen) this.report();
    this.author = writer;
    this.isCursorStolen = false;
  }

  private report(): void {
    this.haveClashed = true;
    this.isCursorStolen = false;
    this.firmware.report("lcd-shared", { cycles: 0, limit: 0, point: this.point, held: true });
  }
}
