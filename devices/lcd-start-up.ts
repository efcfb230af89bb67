/** The first nibbles that drivers send: the data sheet's, and two short ways to 0x28. */
const START_UPS = [
  [3, 3, 3, 2],
  [0, 2, 2, 8],
  [2, 2, 8],
];
const FOUR_BITS = 2;
export const START_UP_NIBBLES = 4;

/** What each of the four wires carried, without saying which wire it was. */
const carried = (nibbles: readonly number[]): string =>
  [0, 1, 2, 3]
    .map((bit) => nibbles.map((nibble) => (nibble >> bit) & 1).join(""))
    .sort()
    .join();

/** Whether an LCD's first nibbles are a start-up sequence that has come over crossed data wires. */
export function isCrossedStartUp(nibbles: readonly number[]): boolean {
  return START_UPS.some(
    (sent) =>
      carried(sent) === carried(nibbles) &&
      // After the switch to 4 bits, another driver may really send something else.
      sent.slice(0, sent.indexOf(FOUR_BITS) + 1).some((nibble, at) => nibble !== nibbles[at]),
  );
}
