// Chooses a VCD's unit of time. sigrok makes a sample of every unit, so too fine a one is too big.

const MOST_SAMPLES = 1e9;

/** A pulse of no length is drawn one unit wide, which would mislead in a unit longer than 1 µs. */
const COARSEST_POWER = 6;
/** To keep its pulse, an edge may be delayed by this many of the coarsest units. */
const MOST_DELAY = 3;
const UNITS = ["ps", "ns", "us", "ms", "s"];

export interface Timescale {
  /** As the header has it: "10 ns". */
  text: string;
  unitsPerCycle: number;
  /** Says what the times in the file are good for. */
  accuracy: string;
}

/**
 * Every time in the file is a multiple of `gcdCycles`. `delayAt` gives the most
 * units by which an edge must be delayed at a scale, for every pulse to be kept.
 */
export function chooseTimescale(
  clockHz: number,
  durationMs: number,
  gcdCycles: number,
  delayAt: (unitsPerCycle: number) => number,
): Timescale {
  // A unit is ten to the power of so many picoseconds.
  const isExact = (power: number): boolean =>
    Number.isInteger(clockHz) &&
    (BigInt(gcdCycles) * 10n ** BigInt(12 - power)) % BigInt(clockHz) === 0n;
  const unitsPerCycle = (power: number): number => 10 ** (12 - power) / clockHz;

  const samples = (power: number): number => durationMs * 10 ** (9 - power);

  let finest = 0;
  while (samples(finest) > MOST_SAMPLES) finest++;
  const coarsest = Math.max(COARSEST_POWER, finest);
  const affordable = Array.from({ length: coarsest - finest + 1 }, (_, step) => coarsest - step);
  let power =
    affordable.find(isExact) ?? affordable.find((each) => unitsPerCycle(each) >= 2) ?? finest;

  // Pulses that are dense need a finer unit, even if that takes more samples than sigrok likes.
  let delay = delayAt(unitsPerCycle(power));
  const canRefine = (): boolean => power > 0 && samples(power - 1) < Number.MAX_SAFE_INTEGER / 2;
  while (delay > MOST_DELAY * 10 ** (coarsest - power) && canRefine()) {
    delay = delayAt(unitsPerCycle(--power));
  }

  const text = unitsAsText(1, power);
  const rounding = unitsPerCycle(power) >= 1 ? "less than a cycle" : "more than a cycle";
  const notes = [
    isExact(power) ? "Times are exact." : `Times are rounded to ${text}, ${rounding}.`,
    delay > 0 && `To keep every pulse, some edges come up to ${unitsAsText(delay, power)} late.`,
    power < finest && "If sigrok is slow, compress the idle periods.",
  ];
  return { text, unitsPerCycle: unitsPerCycle(power), accuracy: notes.filter(Boolean).join(" ") };
}

function unitsAsText(count: number, power: number): string {
  return `${count * 10 ** (power % 3)} ${UNITS[Math.floor(power / 3)]}`;
}
