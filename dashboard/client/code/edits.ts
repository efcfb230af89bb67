// Keeps what the student types. Each keystroke goes to the browser's storage at once, and to the
// server as a draft soon after. The browser lets go of it only when the server shows that it has it.
import { computed, effect, signal } from "@preact/signals";
import type { Problem, SourceFile } from "../../messages.js";
import { link, Refusal, request } from "../connection.js";
import { remembered } from "../remembered.js";
import { files, perform, refusal } from "../store.js";

const QUIET_MS = 400;
/** An edit typed in another tab is left to that tab, unless it has not been sent by then. */
const ADOPT_MS = 3000;

interface Edit {
  /** Which bench's folder the file is in. */
  folder: string;
  name: string;
  text: string;
  /** The revision that the edit started from. */
  base: string | null;
}

/** A file as the editor shows it. */
export interface Sheet {
  file: SourceFile;
  text: string;
  base: string | null;
  standing: "saved" | "edited" | "conflict";
}

const unsent = remembered<Edit[]>("edits", []);
const delivered = new WeakSet<Edit>();
const typedHere = new WeakSet<Edit>();

/** What the server found wrong with each draft, by file. */
export const draftProblems = signal<ReadonlyMap<string, Problem[]>>(new Map());

export const openFolder = computed(() => `${location.pathname} ${files.value?.folder}`);
const editsHere = computed(() => unsent.value.filter((edit) => edit.folder === openFolder.value));

openFolder.subscribe(() => {
  draftProblems.value = new Map();
});

export const sheets = computed<Sheet[]>(() => {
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
    const edit = editsHere.value.find(({ name }) => name === file.name) ?? file.draft;
    if (!edit || (edit.text === file.text && file.revision !== null)) {
      return { file, text: file.text, base: file.revision, standing: "saved" };
    }
    const { text, base } = edit;
    return { file, text, base, standing: base === file.revision ? "edited" : "conflict" };
  });
});

const sheetNamed = (name: string) => sheets.value.find(({ file }) => file.name === name);

function forget(name: string): Edit[] {
  return unsent.value.filter((edit) => edit.folder !== openFolder.value || edit.name !== name);
}

export function edit(name: string, text: string, base = sheetNamed(name)?.base ?? null): void {
  const typed = { folder: openFolder.value, name, text, base };
  typedHere.add(typed);
  unsent.value = [...forget(name), typed];
}

function setProblems(name: string, problems: Problem[]): void {
  draftProblems.value = new Map(draftProblems.value).set(name, problems);
}

async function deliver(edit: Edit): Promise<void> {
  const { name, text, base } = edit;
  try {
    if (sheetNamed(name)?.standing === "saved") await request("discard", { name });
    else setProblems(name, (await request("draft", { name, text, base })).problems);
    delivered.add(edit);
    settle();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.code === "invalid") setProblems(name, error.problems);
  }
}

function settle(): void {
  const isKept = (edit: Edit): boolean => {
    const file = files.peek()?.files.find(({ name }) => name === edit.name);
    return delivered.has(edit) && (file?.draft ?? file)?.text === edit.text;
  };
  if (unsent.peek().some(isKept)) unsent.value = unsent.peek().filter((edit) => !isKept(edit));
}

effect(() => {
  if (files.value) settle();
});

effect(() => {
  const waiting = editsHere.value.filter((edit) => !delivered.has(edit));
  if (link.value !== "open" || waiting.length === 0) return;
  const timer = setTimeout(
    () => waiting.filter((edit) => !delivered.has(edit)).forEach(deliver),
    waiting.some((edit) => typedHere.has(edit)) ? QUIET_MS : ADOPT_MS,
  );
  return () => clearTimeout(timer);
});

/** Writes the file and restarts the chip. Gives the name under which a conflict's loser was kept. */
export async function save(name: string, options: { replay: boolean; overwrite?: boolean }) {
  const sheet = sheetNamed(name);
  if (!sheet) return null;
  const { text, base } = sheet;
  // A draft sent after the save would bring back an older base, and look like a conflict.
  const saving = editsHere.value.find((edit) => edit.name === name);
  if (saving) delivered.add(saving);
  const saved = await perform("save", { name, text, base, ...options });
  if (!saved) {
    if (saving) delivered.delete(saving);
    unsent.value = [...unsent.value];
    // The editor shows both of these at the file itself.
    if (refusal.value?.code === "load") setProblems(name, refusal.value.problems);
    if (refusal.value?.code === "load" || refusal.value?.code === "conflict") refusal.value = null;
    return null;
  }
  const typedSince = editsHere.value.find((edit) => edit.name === name && edit !== saving);
  if (typedSince) edit(name, typedSince.text, saved.revision);
  setProblems(name, saved.problems);
  settle();
  return saved.keptAs;
}

export async function discard(name: string): Promise<void> {
  unsent.value = forget(name);
  await perform("discard", { name });
}
