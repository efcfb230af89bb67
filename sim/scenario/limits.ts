import { message } from "../messages/message.js";

/** What a scenario may hold. docs/scenarios.md states each of these. */
export const LIMITS = {
  fileBytes: 4 * 1024 * 1024,
  steps: 50_000,
  devices: 100,
  /** Of probes, of checks, of deadlines, of controls, and of expectations. */
  entries: 1000,
  /** Of a run, and of any duration in it. A week of the fastest clock still counts exactly. */
  durationMs: 7 * 24 * 3_600_000,
  aliases: 1000,
  /** Values in all, with every alias written out. Room for the longest saved run. */
  values: 300_000,
  lines: 500_000,
  nesting: 32,
  nameLength: 200,
  conditionLength: 500,
  /** In all of the checks together, where "[green, walk]" is two. */
  conditions: 2000,
  sentBytes: 65_536,
} as const;

/** What an exercise may hold. docs/exercises.md states each of these. */
export const EXERCISE_LIMITS = {
  types: 32,
  typeLength: 32,
  eventLength: 60,
  lineLength: 120,
  postsOfHandler: 8,
  steps: 100,
  /** In all, those of handlers and each chunk included. */
  posts: 1000,
  /** Of posts that each lead to the next. */
  chain: 32,
  capacity: 1000,
  /** Entries of `queueWhen`. */
  queues: 16,
  /** Of a cost, an arrival or an interval. */
  timeMs: 3_600_000,
} as const;

export const FEWER_STEPS = message("scenario.fewerSteps");
