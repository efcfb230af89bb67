/**
 * How many turns of a counting loop are sure to end as the last one did, from the one that begins
 * with `count`. Any comparison keeps its result until the count meets its limit, or wraps as a signed or
 * an unsigned number of that many bits. A turn may look at the count plus or minus 1.
 */
export function turnsAlike(count: number, limit: number, step: number, bits: number): number {
  const modulo = (value: number, modulus: number): number =>
    ((value % modulus) + modulus) % modulus;
  const half = 2 ** (bits - 1);
  const sinceWrap = modulo(step > 0 ? count : -count - 1, half);
  if (sinceWrap < 2) return 0;
  const untilLimit = modulo((limit - count) * step + 1, 2 * half) - 1;
  return Math.min(untilLimit, half - 1 - sinceWrap);
}
