import type { Wire } from "../hal/mcu/pins.js";
import type { Board } from "./device.js";

/** A run of the ISR that only a bounce asked for. */
interface Entry {
  context: number;
  point: number;
  clockReads: number;
  readOwnPin: boolean;
  readOtherPin: boolean;
}

/**
 * Watches one pin for the finding `encoder-bounce`. Firmware's count cannot be seen, so this looks
 * for the one decoder that cannot be right: it interrupts on one edge of one pin, and takes the
 * direction from the other pin each time. An ISR that also reads its own pin or the time may be
 * telling a bounce from a step. Returns what to call just before each edge, bounces apart.
 */
export function watchEncoderBounce(
  { clock, firmware }: Board,
  own: Wire,
  other: Wire,
): (wire: Wire) => void {
  let edgeAt = -1;
  /** What has requested the interrupt since its ISR last began. */
  let cause: "step" | "bounce" | undefined;
  let entry: Entry | undefined;

  const judgeEntry = (): void => {
    if (entry?.readOtherPin && !entry.readOwnPin && entry.clockReads === firmware.isrClockReads()) {
      firmware.report("encoder-bounce", { cycles: 0, limit: 0, point: entry.point });
    }
    entry = undefined;
  };

  own.onLevel((level) => {
    if (!own.chip.interruptsOn(level)) return;
    cause = clock.now === edgeAt ? "step" : (cause ?? "bounce");
  });
  own.chip.onInterrupt((point) => {
    judgeEntry();
    const isOneEdge = own.chip.interruptsOn(0) !== own.chip.interruptsOn(1);
    if (cause === "bounce" && isOneEdge && !other.chip.hasTrigger) {
      const [context, clockReads] = [firmware.context(), firmware.isrClockReads()];
      entry = { context, point, clockReads, readOwnPin: false, readOtherPin: false };
    }
    cause = undefined;
  });
  own.chip.onRead(() => {
    if (entry) entry.readOwnPin ||= firmware.priority() > 0;
  });
  other.chip.onRead(() => {
    if (entry?.context === firmware.context()) entry.readOtherPin = true;
  });

  return (wire) => {
    if (firmware.priority() === 0) judgeEntry();
    if (wire === own) edgeAt = clock.now;
  };
}
