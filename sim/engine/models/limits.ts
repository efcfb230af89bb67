/** What a model may do. docs/custom-devices.md states each of these. */
export const MODEL_LIMITS = {
  /** In one call, and in all the calls that it brings on itself in one window. */
  statements: 5_000_000,
  /** Uses of `part` and `console` that change something, in one call. */
  effects: 10_000,
  /** Timers that wait at one time, and listeners. */
  timers: 1000,
  /** Calls by its own timers and by models' writes, in one window. */
  calls: 10_000,
  windowMs: 100,
  shortestPeriodMs: 0.01,
  /** Edges that follow from each other at one instant. */
  edges: 10_000,
} as const;

/** What an effect costs of the statements. It is about how much longer it takes. */
export const EFFECT_STATEMENTS = 50;
