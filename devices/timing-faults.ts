// How a device says that firmware has broken its timing. Each fault is a finding of the same name.
// Nothing here may change what a device does: a real part knows nothing of the CPU.

export const TIMING_FAULTS = [
  "pulse-too-short",
  "lcd-shared",
  "lcd-data-order",
  "lcd-busy",
  "lcd-eight-bit",
  "lcd-off",
  "servo-signal",
  "servo-jitter",
  "display-flicker",
  "encoder-read-late",
  "encoder-bounce",
  "echo-timed-late",
] as const;
export type TimingFault = (typeof TIMING_FAULTS)[number];

/** The `context` of the main program with interrupts unmasked, which holds nothing back. */
export const UNMASKED_MAIN = 0;

export interface FirmwareWatch {
  /** That of the running ISR, or 0 in the main program. */
  priority(): number;
  /** A number that changes as an ISR begins or ends, and as firmware masks or unmasks. */
  context(): number;
  /** A number that changes as any ISR reads `millis` or `micros`. */
  isrClockReads(): number;
  /** Notes the ISR, critical section or other code that has the CPU now, in case a fault follows. */
  noteHolder(): void;
  /**
   * Something took `cycles`, against a `limit`. The finding names the holder that was noted since
   * this device's last fault if `held`, and otherwise the meter point.
   */
  report(
    fault: TimingFault,
    evidence: { cycles: number; limit: number; point: number; held?: boolean },
  ): void;
}
