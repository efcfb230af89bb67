/** What one student may use. docs/teaching.md states each of these. */
export const CLASS_LIMITS = {
  nameLength: 60,
  /** How long a browser offers a bench to a student who asked to be remembered. */
  rememberedDays: 180,
  /** A student's pages at once. The teacher has as many again on each bench. */
  connections: 4,
  messageBytes: 1024 * 1024,
  /** Of any message that does not carry a file or an answer, which have limits of their own. */
  commandLength: 4096,
  sourceBytes: 64 * 1024,
  /** Scenarios are parsed on the main thread, so they must be small. */
  scenarioBytes: 32 * 1024,
  aliases: 8,
  /** Files, folders, drafts and answers together. */
  entries: 60,
  folderBytes: 256 * 1024,
  /** The handout with its pictures and files, which all benches share. */
  handoutBytes: 16 * 1024 * 1024,
  /** In one run. Each restart with a replay copies them all. */
  inputs: 10_000,
  sentBytes: 65_536,
  /** In a run that is saved as a scenario, or exported. */
  recordedInputs: 1000,
  /** Of the facts that one export is made from. */
  exportedBytes: 32 * 1024 * 1024,
  /** Processor time for one check, replay or export. */
  jobSeconds: 30,
} as const;

export const kilobytes = (bytes: number): string => `${bytes / 1024} kB`;
