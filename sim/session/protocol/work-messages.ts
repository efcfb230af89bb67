// The messages of a site, where the browser keeps the student's work. Other sessions refuse them.
import type { Answer } from "../../lab/answers.js";
import type { SetAside, StorageFailure } from "../work/stored-work.js";

/** What the fragment of a shared run's link starts with. */
export const SHARE_PREFIX = "run=";

/** One lab's work, or an earlier version of it that was set aside. */
export interface SavedWork {
  id: string;
  /** The name of the lab's folder. */
  lab: string;
  /** False if this version of the site has no lab of that name. */
  isOnSite: boolean;
  setAside?: SetAside;
  /** The names of the files that the student has changed, or has a draft of. */
  files: string[];
  answers: number;
  /** False if some of it is only in this tab's memory. */
  isStored: boolean;
}

export interface WorkStatus {
  /** The name of the open lab's folder. */
  lab: string;
  saved: SavedWork[];
  failure: StorageFailure | null;
  /** Null unless the open files are those of a shared run. */
  shared: { isSameVersion: boolean } | null;
  /** The student's files that the teacher has changed since the student did. */
  outdated: string[];
}

/** What a zip holds of one student's work. */
export interface ZippedWork {
  files: Record<string, string>;
  drafts: Record<string, string>;
  answers: Answer[];
  /** By file, the revision of the teacher's that it was made from, where the zip says. */
  starter: Record<string, string>;
}

/** Whatever replaces a lab's work sets that work aside first, and then opens the lab. */
export interface WorkRequests {
  /** The open lab's files, drafts and answers as a zip, or those of an `id` in `saved`. */
  downloadWork: { saved?: string };
  openWork: { lab: string } & ZippedWork;
  restoreWork: { lab: string; saved: string };
  /** Only what was set aside, or belongs to a lab that the site no longer has. */
  deleteWork: { saved: string };
  startAgain: Record<never, never>;
  /** Settles one of the `outdated` files: takes the teacher's new one, or keeps the student's. */
  updateStarter: { name: string; take: boolean };
  share: Record<never, never>;
  openShared: { fragment: string };
  /** With `keep`, the shared files become the student's own. */
  leaveShared: { keep: boolean };
}

export interface WorkResults {
  /** `name` is a name for the file. */
  downloadWork: { name: string; base64: string };
  /** `hasRun` is false if the files do not load, and the link then has only those. */
  share: { fragment: string; hasRun: boolean };
}
