// One student's work on one lab, in the form in which a browser stores it.
import * as json from "../../scenario/json-field.js";

const setAside = json.object({
  reason: json.oneOf("startedAgain", "replaced", "shared", "otherTab"),
  /** Wall time, as `Date.now` gives it. */
  atMs: json.number(),
});

const changedFile = json.object({
  text: json.string(),
  /** The revision of the teacher's file that this one was made from, or null if there was none. */
  starter: json.nullable(json.string()),
});

const storedWork = json.object({
  version: json.oneOf(1),
  /** The name of the lab's folder. */
  lab: json.string(),
  /** By name, only those that differ from the teacher's. Drafts and answers are among them. */
  files: json.record(changedFile),
  /** Absent from the work that opens with the lab. */
  setAside: json.optional(setAside),
});

export type SetAside = json.ValueOf<typeof setAside>;
export type ChangedFile = json.ValueOf<typeof changedFile>;
export type StoredWork = json.ValueOf<typeof storedWork>;

export const noWork = (lab: string): StoredWork => ({ version: 1, lab, files: {} });

export const isEmpty = ({ files }: StoredWork): boolean => Object.keys(files).length === 0;

/** Undefined if it is damaged, or of a later version. */
export const parseWork = (text: string): StoredWork | undefined => json.tryParse(storedWork, text);

/** Why work is only in memory. "newer" is stored work that this release cannot read. */
export type StorageFailure = "full" | "refused" | "newer";

/** Where work is kept for good: each `StoredWork` as JSON, by its folder's path. Tabs share it. */
export interface WorkDatabase {
  read(): Promise<Map<string, string>>;
  /** Whole or not at all. Null deletes. With no room, it rejects with a QuotaExceededError. */
  write(changes: Map<string, string | null>): Promise<void>;
  /** Runs `task` while no other tab runs one. */
  lock<T>(task: () => Promise<T>): Promise<T>;
  /** Calls `listener` whenever another tab has written. */
  onWritten(listener: () => void): void;
}
