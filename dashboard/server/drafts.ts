import { z } from "zod";
import { InputError } from "../../sim/problem.js";
import { type Folder, revisionOf } from "./folder.js";

const DRAFTS = ".irqlab/drafts";
const MOST_DRAFTS = 50;

const stored = z.object({
  version: z.literal(1),
  name: z.string(),
  text: z.string(),
  base: z.string().nullable(),
});

/** An edit that has not been saved. `base` is the revision that it started from. */
export type Draft = Omit<z.infer<typeof stored>, "version">;

const fileOf = (name: string): string => `${DRAFTS}/${revisionOf(name)}.json`;

export function keepDraft(folder: Folder, { name, text, base }: Draft): void {
  if (!folder.has(fileOf(name)) && folder.entries(DRAFTS).length >= MOST_DRAFTS) {
    const cause = `at most ${MOST_DRAFTS} files can have unsaved edits`;
    throw new InputError({ file: name, cause, remedy: "Save or discard some." });
  }
  folder.write(fileOf(name), JSON.stringify({ version: 1, name, text, base }));
}

export function discardDraft(folder: Folder, name: string): void {
  folder.remove(fileOf(name));
}

/** One that is damaged, or of a later version, is left where it is. */
export function readDrafts(folder: Folder): Draft[] {
  return folder.entries(DRAFTS).flatMap((entry) => {
    try {
      const file = `${DRAFTS}/${entry.name}`;
      const draft = stored.parse(JSON.parse(folder.read(file) ?? ""));
      return file === fileOf(draft.name) && folder.allows(draft.name) ? [draft] : [];
    } catch {
      return [];
    }
  });
}
