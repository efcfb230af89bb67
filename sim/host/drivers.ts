/** Tells a run to sleep for most of the time, or to go at full speed again. */
export type RunCommand = { sparing: boolean };
