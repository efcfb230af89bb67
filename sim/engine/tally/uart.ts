import type { UartReport } from "../report.js";
import type { Context } from "./context.js";

/** What became of the bytes that reached the UART. */
export class UartStats {
  readonly counts: UartReport = { overruns: 0, framingErrors: 0 };
  /** The overruns that are not also counted as lost requests. */
  lost = 0;
  /** The first of those, with the meter point that last read a byte or else set the UART up. */
  firstLoss: { at: number; point: number } | undefined = undefined;
  bytesRead = 0;
  private readAt = -1;

  constructor(private readonly context: Context) {}

  read(point: number): void {
    this.bytesRead++;
    this.readAt = point;
  }

  overrun(at: number, lostAtLatch: boolean, setUpAt: number): void {
    this.counts.overruns++;
    if (!lostAtLatch) {
      this.lost++;
      this.firstLoss ??= { at, point: this.readAt < 0 ? setUpAt : this.readAt };
    }
    const { observer, ms } = this.context;
    observer?.({ kind: "uart", atMs: ms(at), error: "overrun", lost: !lostAtLatch });
  }

  framingError(at: number): void {
    this.counts.framingErrors++;
    const { observer, ms } = this.context;
    observer?.({ kind: "uart", atMs: ms(at), error: "framing", lost: false });
  }
}
