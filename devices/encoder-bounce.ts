// Watches one pin of an encoder for the finding `encoder-bounce`. A decoder that acts on both edges
// of a pin undoes each bounce by itself, so these look for one that acts on only one. Later code may
// still discard what it has read: `sim/engine/tally/detectors/shown-counts.ts` has the last word.
import type { Level } from "../hal/hal.js";
import type { Wire } from "../hal/mcu/pins.js";
import type { Board } from "./device.js";

/** Call it just before each edge of either pin, bounces apart. */
type BeforeEdge = (wire: Wire, level: Level) => void;

const hasOneEdgeTrigger = ({ chip }: Wire): boolean =>
  chip.interruptsOn(0) !== chip.interruptsOn(1);

/** A run of the ISR that only a bounce asked for. */
interface Entry {
  point: number;
  clockReads: number;
  readOwnPin: boolean;
  readOtherPin: boolean;
}

/** For a pin that interrupts on one edge. */
function watchIsr({ clock, firmware }: Board, own: Wire, other: Wire): BeforeEdge {
  let edgeAt = -1;
  /** What has requested the interrupt since its ISR last began. */
  let cause: "step" | "bounce" | undefined;
  let entry: Entry | undefined;

  const judgeEntry = (): void => {
    if (!entry) return;
    const { point, clockReads, readOwnPin, readOtherPin } = entry;
    entry = undefined;
    // It has looked at its pin and given up, or follows the state of both pins from two ISRs.
    const checksLevel = readOwnPin && (!readOtherPin || other.chip.hasTrigger);
    if (checksLevel || clockReads !== firmware.isrClockReads()) return;
    firmware.report("encoder-bounce", { cycles: 0, limit: 0, point });
  };

  own.onLevel((level) => {
    if (!own.chip.interruptsOn(level)) return;
    cause = clock.now === edgeAt ? "step" : (cause ?? "bounce");
  });
  own.chip.onInterrupt((point) => {
    judgeEntry();
    if (cause === "bounce" && hasOneEdgeTrigger(own)) {
      const clockReads = firmware.isrClockReads();
      entry = { point, clockReads, readOwnPin: false, readOtherPin: false };
    }
    cause = undefined;
  });
  own.chip.onRead(() => {
    if (entry) entry.readOwnPin = true;
  });
  other.chip.onRead(() => {
    if (entry) entry.readOtherPin = true;
  });

  return (wire) => {
    if (firmware.priority() === 0) judgeEntry();
    if (wire === own) edgeAt = clock.now;
  };
}

/** For firmware that finds the edges by reading the pin: in a loop, or in an ISR on both edges. */
function watchReads({ firmware }: Board, own: Wire, other: Wire): BeforeEdge {
  let lastRead: Level = 1;
  /** The level of the last true edge, until firmware has read it. */
  let unreadEdge: Level | undefined;
  /** A change that firmware has just read, until it reads either pin again. */
  let change: "step" | "bounce" | undefined;
  /** By level: whether a change to it has ever led to a read of the direction, and ever to none. */
  const asked = [false, false];
  const passed = [false, false];
  /** The reads of the direction that bounces have led to since the last true edge. */
  let points: number[] = [];

  own.chip.onRead(() => {
    if (change) passed[lastRead] = true;
    change = undefined;
    if (own.level === lastRead || hasOneEdgeTrigger(own)) return;
    lastRead = own.level;
    change = lastRead === unreadEdge ? "step" : "bounce";
    unreadEdge = undefined;
  });
  other.chip.onRead((point) => {
    if (change) asked[lastRead] = true;
    if (change === "bounce") points.push(point);
    change = undefined;
  });

  return (wire, level) => {
    if (asked[0] !== asked[1] && passed[asked[0] ? 1 : 0]) {
      for (const point of points) firmware.report("encoder-bounce", { cycles: 0, limit: 0, point });
    }
    points = [];
    if (wire === own) unreadEdge = level;
  };
}

export function watchEncoderBounce(board: Board, own: Wire, other: Wire): BeforeEdge[] {
  return [watchIsr(board, own, other), watchReads(board, own, other)];
}
