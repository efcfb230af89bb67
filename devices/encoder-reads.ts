import type { Level } from "../hal/hal.js";
import type { Wire } from "../hal/mcu/pins.js";
import type { Board } from "./device.js";

/** Firmware that leaves the knob unread for longer has chosen to ignore it. */
const IGNORED_AFTER_MS = 200;

/**
 * Watches for the finding `encoder-read-late`. The direction of a step shows in the pins only until
 * their next edge. Firmware must read them by then: after each edge that interrupts, or after every
 * edge if it polls. Returns what to call just before each edge, bounces apart.
 */
export function watchEncoderReads(
  { clock, firmware }: Board,
  wires: readonly Wire[],
): (wire: Wire, level: Level) => void {
  const ignoredAfter = clock.cycles(IGNORED_AFTER_MS);
  let hasRead = false;
  /** The first edge that firmware has yet to read, and the one after it. -1 if there is none. */
  let dueAt = -1;
  let missedAt = -1;

  const onRead = (point: number): void => {
    const cycles = clock.now - dueAt;
    if (missedAt >= 0 && cycles <= ignoredAfter) {
      firmware.report("encoder-read-late", { cycles, limit: missedAt - dueAt, point, held: true });
    }
    hasRead = true;
    dueAt = missedAt = -1;
  };
  for (const wire of wires) wire.chip.onRead(onRead);

  return (wire, level) => {
    if (dueAt < 0) {
      const polls = hasRead && wires.every((each) => !each.chip.hasTrigger);
      if (polls || wire.chip.interruptsOn(level)) dueAt = clock.now;
    } else if (missedAt < 0) {
      missedAt = clock.now;
      firmware.noteHolder();
    }
  };
}
