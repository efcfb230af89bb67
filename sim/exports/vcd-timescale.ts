// Chooses a VCD's unit of time. sigrok makes a sample of every unit, so too fine a one is too big.

const MOST_SAMPLES = 1e9;

/** A pulse of no length is drawn one unit wide, which would mislead in a unit longer than 1 µs. */
const COARSEST_POWER = 6;
const UNITS = ["ps", "ns", "us", "ms", "s"];

export interface Timescale {
  /** As the header has it: "10 ns". */
  text: string;
  unitsPerCycle: number;
  /** Says what the times in the file are good for. */
  accuracy: string;
}

/** `grain` is a number of cycles of which every time in the file is a multiple. */
export function chooseTimescale(clockHz: number, durationMs: number, grain: number): Timescale {
  // A unit is ten to the power of so many picoseconds.
  const isExact = (power: number): boolean =>
    Number.isInteger(clockHz) &&
    (BigInt(grain) * 10n ** BigInt(12 - power)) % BigInt(clockHz) === 0n;
  const unitsPerCycle = (power: number): number => 10 ** (12 - power) / clockHz;

  let finest = 0;
  while (durationMs * 10 ** (9 - finest) > MOST_SAMPLES) finest++;
  const affordable = [];
  for (let power = Math.max(COARSEST_POWER, finest); power >= finest; power--) {
    affordable.push(power);
  }
  const power =
    affordable.find(isExact) ?? affordable.find((each) => unitsPerCycle(each) >= 2) ?? finest;

  const text = `${10 ** (power % 3)} ${UNITS[Math.floor(power / 3)]}`;
  const rounding = unitsPerCycle(power) >= 1 ? "less than a cycle" : "more than a cycle";
  return {
    text,
    unitsPerCycle: unitsPerCycle(power),
    accuracy: isExact(power) ? "Times are exact." : `Times are rounded to ${text}, ${rounding}.`,
  };
}
