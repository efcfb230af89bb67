// A device has found that firmware broke its timing. The line shown is what held firmware up, if known.
import type { TimingFault } from "../../../../devices/timing-faults.js";
import type { Tally } from "../../tally/tally.js";
import { qualifiers, type Rule } from "../rule.js";

/** `figures` names the two times that the device gave. */
const rule =
  <Figures extends object>(fault: TimingFault, figures: (ms: number, limitMs: number) => Figures) =>
  ({ detectors, context }: Tally) =>
    detectors.timingFaults.of(fault).map(({ device, count, at, point, cycles, limit, holder }) => ({
      evidence: {
        device,
        ...figures(context.ms(cycles), context.ms(limit)),
        count,
        ...(holder && { heldBy: holder.label }),
        ...qualifiers(context, { injected: holder?.injected }),
      },
      at,
      where: context.where(holder?.point ?? point),
    }));

export const pulseTooShort = rule("pulse-too-short", (widthMs, limitMs) => ({ widthMs, limitMs }));
export const servoSignal = rule("servo-signal", (widthMs, periodMs) => ({ widthMs, periodMs }));
export const servoJitter = rule("servo-jitter", (widthMs, nextMs) => ({ widthMs, nextMs }));
export const lcdShared = rule("lcd-shared", () => ({}));
export const lcdDataOrder = rule("lcd-data-order", () => ({}));
export const lcdBusy = rule("lcd-busy", (afterMs, busyMs) => ({ afterMs, busyMs }));
export const lcdEightBit = rule("lcd-eight-bit", () => ({}));
export const lcdOff = rule("lcd-off", (afterMs) => ({ afterMs }));
export const displayFlicker = rule("display-flicker", (darkMs, limitMs) => ({ darkMs, limitMs }));
export const encoderReadLate = rule("encoder-read-late", (lateMs, limitMs) => ({
  lateMs,
  limitMs,
}));
export const echoTimedLate = rule("echo-timed-late", (lateMs) => ({ lateMs }));

const bouncesTaken = rule("encoder-bounce", () => ({}));
export const encoderBounce: Rule<"encoder-bounce"> = (tally, now) =>
  bouncesTaken(tally).filter(({ evidence }) =>
    tally.detectors.shownCounts.isMiscounted(evidence.device, now),
  );
