// Keeps what the student types. Each keystroke goes to the browser's storage at once, and to the
// server as a draft soon after. The browser deletes its copy only once the server has the text.
import { batch, computed, effect, signal } from "@preact/signals";
import type { Authorship, Problem, SourceFile } from "../../../sim/session/protocol/messages.js";
import { durableSignal } from "../signals/durable-signal.js";
import { connectionStatus, RequestError, request, requestError, tryRequest } from "./connection.js";
import { forgetTyped, noteTyped } from "./last-typed.js";
import { files, openFolder } from "./store.js";

const DEBOUNCE_MS = 400;
/** An edit typed in another tab is left to that tab, unless it has not been sent by then. */
const OTHER_TAB_DELAY_MS = 3000;

interface Edit extends Authorship {
  /** The `openFolder` that the file is in. */
  folder: string;
  name: string;
  text: string;
  /** The revision that the edit started from. */
  base: string | null;
}

/** A file as the editor shows it. */
export interface EditorFile {
  file: SourceFile;
  text: string;
  base: string | null;
  saveState: "saved" | "edited" | "conflict";
  /** In a conflict with somebody who is typing on another page, their text. */
  theirs?: string;
}

const unsent = durableSignal<Edit[]>("edits", []);
const delivered = new WeakSet<Edit>();
const typedHere = new WeakSet<Edit>();

/** Why the server would not keep a draft, by file. */
export const rejectedDrafts = signal<ReadonlyMap<string, Problem[]>>(new Map());

const editsHere = computed(() => unsent.value.filter((edit) => edit.folder === openFolder.value));

const editNamed = (name: string) => editsHere.value.find((edit) => edit.name === name);

openFolder.subscribe(() => {
  rejectedDrafts.value = new Map();
});

/** The text of the file's draft, if somebody else wrote it after `edit` began. */
function unseenText({ draft }: SourceFile, edit: Edit): string | undefined {
  if (!draft || edit.seen === undefined || draft.text === edit.text) return undefined;
  return draft.author === edit.author || draft.revision === edit.seen ? undefined : draft.text;
}

export const editorFiles = computed<EditorFile[]>(() => {
  const known = files.value?.files ?? [];
  // A file that is new, or that was deleted under an edit.
  const absent = editsHere.value
    .filter((edit) => !known.some(({ name }) => name === edit.name))
    .map(({ name }) => ({
      name,
      place: null,
      text: "",
      revision: null,
      readOnly: false,
      draft: null,
    }));
  return [...known, ...absent].map((file) => {
    const mine = editNamed(file.name);
    const theirs = mine && unseenText(file, mine);
    if (mine && theirs !== undefined) {
      return { file, text: mine.text, base: mine.base, saveState: "conflict", theirs };
    }
    const edit = mine ?? file.draft;
    if (!edit || (edit.text === file.text && file.revision !== null)) {
      return { file, text: file.text, base: file.revision, saveState: "saved" };
    }
    const { text, base } = edit;
    return { file, text, base, saveState: base === file.revision ? "edited" : "conflict" };
  });
});

const editorFileNamed = (name: string) => editorFiles.value.find(({ file }) => file.name === name);

function editsWithout(name: string): Edit[] {
  return unsent.value.filter((edit) => edit.folder !== openFolder.value || edit.name !== name);
}

/** Typing on from an unsent edit continues it. Otherwise it starts from the draft on screen. */
function authorshipOf(name: string): Authorship {
  const { author, seen } = editNamed(name) ?? {
    author: crypto.getRandomValues(new Uint32Array(2)).join("-"),
    seen: editorFileNamed(name)?.file.draft?.revision ?? null,
  };
  return { author, seen };
}

export function edit(name: string, text: string, base = editorFileNamed(name)?.base ?? null): void {
  const typed = { folder: openFolder.value, name, text, base, ...authorshipOf(name) };
  typedHere.add(typed);
  batch(() => {
    unsent.value = [...editsWithout(name), typed];
    noteTyped(name, text);
  });
}

function setRejected(name: string, problems: Problem[]): void {
  rejectedDrafts.value = new Map(rejectedDrafts.value).set(name, problems);
}

async function sendDraft(edit: Edit): Promise<void> {
  if (delivered.has(edit)) return;
  const { folder: _, ...draft } = edit;
  try {
    await request("draft", draft);
    setRejected(edit.name, []);
    delivered.add(edit);
    dropConfirmedEdits();
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    if (error.code === "invalid") setRejected(edit.name, error.problems);
  }
}

function dropConfirmedEdits(): void {
  const isConfirmed = (edit: Edit): boolean => {
    const file = files.peek()?.files.find(({ name }) => name === edit.name);
    return delivered.has(edit) && [file?.draft?.text, file?.text].includes(edit.text);
  };
  if (unsent.peek().some(isConfirmed))
    unsent.value = unsent.peek().filter((edit) => !isConfirmed(edit));
}

effect(() => {
  if (files.value) dropConfirmedEdits();
});

effect(() => {
  // An edit that conflicts with somebody else's waits here until the student has chosen.
  const waiting = editsHere.value.filter(
    (edit) => !delivered.has(edit) && editorFileNamed(edit.name)?.theirs === undefined,
  );
  if (connectionStatus.value !== "open" || waiting.length === 0) return;
  const timer = setTimeout(
    () => waiting.forEach(sendDraft),
    waiting.some((edit) => typedHere.has(edit)) ? DEBOUNCE_MS : OTHER_TAB_DELAY_MS,
  );
  return () => clearTimeout(timer);
});

/**
 * For a request that changes the file's draft on the server. Sends what was typed, and says whether
 * the server now has all of it.
 */
export async function flushEdit(name: string): Promise<boolean> {
  const typed = editNamed(name);
  if (typed) await sendDraft(typed);
  if (editNamed(name)) return false;
  forgetTyped(name);
  return true;
}

/** Writes the file and restarts the chip. After a conflict, returns the other version's name. */
export async function save(name: string, options: { replay: boolean; overwrite?: boolean }) {
  const editorFile = editorFileNamed(name);
  if (!editorFile) return null;
  const { text, base } = editorFile;
  // A draft sent after the save would bring back an older base, and look like a conflict.
  const saving = editNamed(name);
  if (saving) delivered.add(saving);
  const saved = await tryRequest("save", { name, text, base, ...authorshipOf(name), ...options });
  if (!saved) {
    if (saving) delivered.delete(saving);
    unsent.value = [...unsent.value];
    // The editor shows both of these at the file itself.
    if (requestError.value?.code === "load" || requestError.value?.code === "conflict")
      requestError.value = null;
    return null;
  }
  const typedSince = editsHere.value.find((edit) => edit.name === name && edit !== saving);
  if (typedSince) edit(name, typedSince.text, saved.revision);
  setRejected(name, []);
  dropConfirmedEdits();
  return saved.keptAs;
}

/** In a conflict with somebody else's draft, theirs stays. */
export async function discard(name: string): Promise<void> {
  const authorship = authorshipOf(name);
  batch(() => {
    unsent.value = editsWithout(name);
    forgetTyped(name);
    setRejected(name, []);
  });
  await tryRequest("discard", { name, ...authorship });
}
