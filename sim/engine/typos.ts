// Tells a typo from another word. Every "Did you mean" uses this, since a wrong one misleads.

/** The word that `typed` is most likely a typo for, if it is likely a typo at all. */
export function nearMiss(typed: string, words: readonly string[]): string | undefined {
  const slip = bare(typed);
  let nearest: string | undefined;
  let fewest = Number.POSITIVE_INFINITY;
  for (const word of words) {
    const typos = typosBetween(slip, bare(word));
    if (typos < fewest) [nearest, fewest] = [word, typos];
  }
  return nearest;
}

/** Without letter case, accents or the curly quotes of a word processor. */
export function bare(word: string): string {
  return word
    .normalize("NFD")
    .replace(/[\u0300-\u036f“”‘’]/g, "")
    .toLowerCase();
}

/** How many typos turn one into the other. Infinite if they are more likely two different words. */
function typosBetween(a: string, b: string): number {
  if (a === b) return 0;
  if (Math.abs(a.length - b.length) > 2) return Number.POSITIVE_INFINITY;
  const [numberA, numberB] = [a, b].map((word) => word.replace(/\D/g, ""));
  // "timer4" is another timer, and no typo for "timer0".
  if (numberA && numberB && numberA !== numberB) return Number.POSITIVE_INFINITY;
  const shorter = Math.min(a.length, b.length);
  const isReordered = [...a].sort().join("") === [...b].sort().join("");
  // One letter makes another short word, above all at its start: lcd and led, lifo and fifo.
  const enoughForOne = a[0] !== b[0] ? 6 : a.length === b.length ? 4 : 2;
  if ((isReordered || shorter >= enoughForOne) && differsBy(1, a, b)) return 1;
  // Opposites differ at the start: inactive and active, minWait and maxWait.
  if (shorter >= 7 && a.slice(0, 2) === b.slice(0, 2) && differsBy(2, a, b)) return 2;
  return Number.POSITIVE_INFINITY;
}

/** Whether so many typos are enough. Each adds, drops or changes a letter, or swaps two. */
function differsBy(typos: number, a: string, b: string): boolean {
  if (a === b || typos === 0) return a === b;
  let at = 0;
  while (a[at] === b[at]) at++;
  const skipping = (inA: number, inB: number): boolean =>
    differsBy(typos - 1, a.slice(at + inA), b.slice(at + inB));
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at];
  return skipping(1, 0) || skipping(0, 1) || skipping(1, 1) || (isSwap && skipping(2, 2));
}
