// Edits that have not been saved. A file has one draft, which every page of the session shows.

import { revisionOf } from "../../files/revision.js";
import { message } from "../../messages/message.js";
import { InputError } from "../../problem.js";
import * as json from "../../scenario/json-field.js";
import type { Authorship } from "../protocol/messages.js";
import { RequestError } from "../protocol/request-error.js";
import type { Folder } from "./folder.js";

export const DRAFTS = ".irqlab/drafts";
const MOST_DRAFTS = 50;

const stored = json.object({
  version: json.oneOf(1),
  name: json.string(),
  text: json.string(),
  base: json.nullable(json.string()),
  author: json.optional(json.string()),
});

/** `base` is the revision of the file that it started from. */
export type Draft = Omit<json.ValueOf<typeof stored>, "version">;

const fileOf = (name: string): string => `${DRAFTS}/${revisionOf(name)}.json`;

export function keepDraft(folder: Folder, { name, text, base, author }: Draft): void {
  if (!folder.has(fileOf(name)) && folder.entries(DRAFTS).length >= MOST_DRAFTS) {
    const cause = message("requests.tooManyDrafts", { mostDrafts: MOST_DRAFTS });
    throw new InputError({ file: name, cause, remedy: message("requests.tooManyDraftsRemedy") });
  }
  try {
    folder.write(fileOf(name), JSON.stringify({ version: 1, name, text, base, author }));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The user knows the file that they edit, and not the one that holds its draft.
    throw new InputError(error.problems.map((problem) => ({ ...problem, file: name })));
  }
}

export function discardDraft(folder: Folder, name: string): void {
  folder.remove(fileOf(name));
}

export function readDraft(folder: Folder, name: string): Draft | undefined {
  return draftIn(folder, fileOf(name));
}

export function readDrafts(folder: Folder): Draft[] {
  return folder.entries(DRAFTS).flatMap(({ name }) => draftIn(folder, `${DRAFTS}/${name}`) ?? []);
}

/** The draft of `name`, if somebody else wrote it and this sender has not seen it. */
export function unseenDraft(
  folder: Folder,
  name: string,
  { author, seen }: Authorship,
): Draft | undefined {
  const draft = readDraft(folder, name);
  return draft && draft.author !== author && revisionOf(draft.text) !== seen ? draft : undefined;
}

/**
 * To be called before `edit` replaces the file's draft. It refuses if that would lose somebody
 * else's text. With `overwrite`, or for a client that cannot say what it has seen, it keeps that
 * text beside the file instead, and returns the name of the copy.
 */
export function protectUnseenDraft(
  folder: Folder,
  edit: Draft & Authorship & { overwrite?: boolean },
): string | null {
  const theirs = unseenDraft(folder, edit.name, edit);
  if (!theirs || theirs.text === edit.text) return null;
  if (edit.overwrite || edit.seen === undefined) return folder.keepBeside(edit.name, theirs.text);
  throw new RequestError("conflict", {
    file: edit.name,
    cause: message("requests.editedElsewhere"),
    remedy: message("requests.editedElsewhereRemedy"),
  });
}

/** One that is damaged, or of a later version, is left where it is. */
function draftIn(folder: Folder, file: string): Draft | undefined {
  const draft = json.tryParse(stored, folder.read(file) ?? "");
  return draft && file === fileOf(draft.name) && folder.allows(draft.name) ? draft : undefined;
}
