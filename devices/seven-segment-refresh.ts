import type { Wire } from "../hal/mcu/pins.js";
import type { Board } from "./device.js";
import { EXPOSURE_MS } from "./seven-segment-exposure.js";

/** A display that stays dark for longer is blinking on purpose. So is a digit that waits longer still. */
const LONGEST_DARK_MS = 90;
const LONGEST_WAIT_MS = 500;
/** With no digit lit anew for this long, `refreshHz` is 0. */
const STOPPED_MS = 1000;
/** A digit that is on for less, the first time after a reset, is only having its pin set up. */
const SHORTEST_VISIT_MS = 0.1;

/** Times are in cycles. */
interface Digit {
  wire: Wire;
  isOn: boolean;
  isSetUp: boolean;
  /** When its last visit began, and when it was last switched off, or -1. */
  onAt: number;
  offAt: number;
  /** Since it went off: how often others were switched on, and whether the holder has been noted. */
  visitsToOthers: number;
  noted: boolean;
  litCyclesAtOff: number;
}

/** Shows how often a multiplexed digit is lit, and reports one that stays dark long enough to flicker. */
export function watchRefresh(board: Board, wires: readonly Wire[]): { look(): void } {
  const { clock, firmware, resetting, show } = board;
  const limit = clock.cycles(EXPOSURE_MS);
  const digits = wires.map(
    (wire): Digit => ({
      wire,
      isOn: false,
      isSetUp: false,
      onAt: -1,
      offAt: -1,
      visitsToOthers: 0,
      noted: false,
      litCyclesAtOff: 0,
    }),
  );
  /** The digit that was switched on last, since when no other has been, and when that was. */
  let latest: Digit | undefined;
  let latestSince = 0;
  let latestOnAt = 0;
  let hasScanned = false;
  let shownHz: number | undefined;
  let context = -1;
  /** For how long some digit has been on, up to `countedTo`. */
  let litCycles = 0;
  let countedTo = 0;

  const showHz = (hz: number): void => {
    if (hz !== shownHz) show("refreshHz", hz);
    shownHz = hz;
  };
  const stopped = clock.alarm(() => showHz(0));

  const switchOn = (digit: Digit): void => {
    const { now } = clock;
    const cycles = now - digit.offAt;
    const period = now - (digit === latest ? latestOnAt : digit.onAt);
    latestOnAt = now;
    if (digit !== latest) latestSince = now;
    // Pulses within one visit only dim a digit. If they go on, it is the only one that is scanned.
    else if (digits.length > 1 && now - latestSince <= limit) return;
    const wasLeftOut = digit.visitsToOthers >= digits.length;
    const othersWereLit = 2 * (litCycles - digit.litCyclesAtOff) > cycles;
    const longest = clock.cycles(othersWereLit ? LONGEST_WAIT_MS : LONGEST_DARK_MS);
    const isScanned = digit.offAt >= 0 && !wasLeftOut && period > 0;
    if (isScanned && (othersWereLit || cycles <= longest)) {
      showHz(Number(((1000 * clock.cyclesPerMs) / period).toPrecision(3)));
      if (cycles > limit && cycles <= longest && hasScanned) {
        const point = digit.wire.setAt;
        firmware.report("display-flicker", { cycles, limit, point, held: digit.noted });
      }
      hasScanned = true;
    }
    digit.onAt = now;
    latest = digit;
    for (const other of digits) other.visitsToOthers++;
    if (shownHz !== undefined) clock.schedule(stopped, now + clock.cycles(STOPPED_MS));
  };

  for (const digit of digits) {
    digit.wire.onDriven((level) => {
      if (digit.isOn === (level === 0)) return;
      if (digits.some(({ isOn }) => isOn)) litCycles += clock.now - countedTo;
      countedTo = clock.now;
      if (level === 0) switchOn(digit);
      digit.isOn = level === 0;
      if (level !== 0) {
        const wasVisit = clock.now - digit.onAt >= clock.cycles(SHORTEST_VISIT_MS) || digit.isSetUp;
        digit.isSetUp = true;
        digit.offAt = wasVisit ? clock.now : -1;
        digit.visitsToOthers = 0;
        digit.noted = false;
        digit.litCyclesAtOff = litCycles;
      }
      if (!resetting()) return;
      hasScanned = false;
      for (const each of digits) {
        each.offAt = -1;
        each.isSetUp = false;
      }
    });
  }

  return {
    /** Call it every few milliseconds. What has had the CPU at two calls in a row is to blame. */
    look() {
      const before = context;
      context = firmware.context();
      for (const digit of digits) {
        const isFading = !digit.isOn && digit.offAt >= 0 && 2 * (clock.now - digit.offAt) > limit;
        if (!isFading || context !== before || clock.now - digit.offAt > limit) continue;
        firmware.noteHolder();
        digit.noted = true;
      }
    },
  };
}
