// Edits that a student typed in the dashboard and never saved. They are no part of the firmware.

import { posix } from "#path";
import { isFirmware, neededBy, stemOf } from "../lab/imports.js";
import * as json from "../scenario/json-field.js";
import { type Contents, type Sources, textOf } from "./sources.js";

/** A download has each beside its file. A folder on disk has the dashboard's own record. */
const IN_A_DOWNLOAD = /^(.+)\.unsaved\.txt$/;
const IN_A_FOLDER = /^(.*?)\.irqlab\/drafts\/[^/]+\.json$/;
const MOST_DRAFTS = 100;

const draft = json.object({ name: json.string(), text: json.string() });

export const isUnsavedEdit = (path: string): boolean =>
  IN_A_DOWNLOAD.test(path) || IN_A_FOLDER.test(path);

/** The code files whose unsaved text could have changed the grade. */
export async function unsavedFiles({ files }: Contents, sources?: Sources): Promise<string[]> {
  const needed = sources && neededBy(sources.main, sources.texts);
  const drafts = [...files].filter(([path]) => isUnsavedEdit(path));
  const unsaved: string[] = [];
  for (const [path, file] of drafts.slice(0, MOST_DRAFTS)) {
    const stored = file.kind === "file" && (await textOf(file));
    const edit = typeof stored === "string" ? editIn(path, stored) : undefined;
    if (edit === undefined || !isFirmware(edit.name)) continue;
    const saved = sources?.texts.get(edit.name);
    const matters = saved === undefined || needed?.has(stemOf(edit.name));
    if (matters && edit.text.trim() !== (saved ?? "").trim()) unsaved.push(edit.name);
  }
  return unsaved.sort();
}

export function editIn(path: string, stored: string): json.ValueOf<typeof draft> | undefined {
  const [, name] = IN_A_DOWNLOAD.exec(path) ?? [];
  if (name !== undefined) return { name, text: stored };
  const edit = json.tryParse(draft, stored);
  const folder = IN_A_FOLDER.exec(path)?.[1] ?? "";
  return edit && { ...edit, name: posix.join(folder, edit.name.normalize()) };
}
