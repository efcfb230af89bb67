import type { Wire } from "../hal/mcu/pins.js";
import type { Board } from "./device.js";
import { UNMASKED_MAIN } from "./timing-faults.js";

export interface EchoWatch {
  /** Call it just before each edge of the echo. */
  edge(): void;
  forget(): void;
}

/**
 * Watches for the finding `echo-timed-late`: an ISR or a mask keeps firmware from an edge for `limit`
 * cycles. Firmware that does not look soon after that has ended was not waiting for the edge.
 */
export function watchEcho({ clock, firmware }: Board, wire: Wire, limit: number): EchoWatch {
  let edgeAt = 0;
  /** The context that had the CPU when the edge became overdue. */
  let holder = UNMASKED_MAIN;

  const forget = (): void => {
    holder = UNMASKED_MAIN;
    for (const alarm of [overdue, recheck, giveUp]) clock.cancel(alarm);
  };
  const giveUp = clock.alarm(forget);
  const recheck = clock.alarm(() => {
    if (firmware.context() === holder) clock.schedule(recheck, 2 * clock.now - edgeAt);
    else clock.schedule(giveUp, clock.now + limit);
  });
  const overdue = clock.alarm(() => {
    holder = firmware.context();
    if (holder === UNMASKED_MAIN) return;
    firmware.noteHolder();
    clock.schedule(recheck, clock.now + limit);
  });

  const notice = (point: number): void => {
    if (holder !== UNMASKED_MAIN && holder !== firmware.context()) {
      firmware.report("echo-timed-late", { cycles: clock.now - edgeAt, limit, point, held: true });
    }
    if (holder !== UNMASKED_MAIN || overdue.place >= 0) forget();
  };
  wire.chip.onRead(notice);
  wire.chip.onInterrupt(notice);
  return {
    forget,
    edge() {
      // An edge that is still held up stays the one that is late.
      if (holder !== UNMASKED_MAIN && holder === firmware.context()) return;
      forget();
      edgeAt = clock.now;
      clock.schedule(overdue, edgeAt + limit);
    },
  };
}
