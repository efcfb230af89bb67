/** NodeLoop's, in the order of a turn. */
const NODE_PHASES = [
  "main",
  "timers",
  "pending callbacks",
  "idle/prepare",
  "poll",
  "check",
  "close",
];

/** All of NodeLoop's phases if those `seen` are its own, and otherwise just those. */
export function phasesInOrder(seen: readonly string[]): readonly string[] {
  return seen.every((name) => NODE_PHASES.includes(name)) ? NODE_PHASES : [...new Set(seen)];
}
