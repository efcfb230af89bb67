// On a site, the work that this browser keeps.
import { computed, effect, signal } from "@preact/signals";
import { decodeBase64 } from "../../../sim/files/base64.js";
import type { Requests, RequestType, Result } from "../../../sim/session/protocol/messages.js";
import { deepComputed } from "../signals/deep-computed.js";
import { flushAnswers } from "../state/answers.js";
import { tryRequest } from "../state/connection.js";
import { editorFiles, flushEdit } from "../state/edits.js";
import { download } from "../state/file-transfer.js";
import { files } from "../state/store.js";

/** Null under `serve` and in a class. */
export const work = deepComputed(() => files.value?.work ?? null);

export const openDialog = signal<"work" | "share" | null>(null);

export function closeDialog(): void {
  openDialog.value = null;
}

/** The work that is only in this tab's memory. */
export const unstored = computed(() => work.value?.saved.filter(({ isStored }) => !isStored) ?? []);

/** The open lab's files with edits that have not been run. */
export const notRun = computed(() =>
  editorFiles.value.filter(({ saveState }) => saveState !== "saved").map(({ file }) => file.name),
);

/** Gives the session all that was typed a moment ago. */
export async function flushTyping(): Promise<void> {
  await Promise.all([
    flushAnswers(),
    ...editorFiles.peek().map(({ file }) => flushEdit(file.name)),
  ]);
}

/** `tryRequest`, for a request that reads or replaces the whole of a lab's work. */
export async function requestOnWork<T extends RequestType>(
  type: T,
  fields: Requests[T],
): Promise<Result<T> | undefined> {
  await flushTyping();
  return tryRequest(type, fields);
}

/** The open lab's, unless `saved` is given. `irqlab grade` takes the student's name from the zip's. */
export async function downloadWork(saved?: string, student = ""): Promise<void> {
  const zip = await requestOnWork("downloadWork", { saved });
  if (zip) download(student.trim() ? `${student.trim()}.zip` : zip.name, decodeBase64(zip.base64));
}

/** Whether the browser has promised not to clear the work by itself. */
export const isPersistent = signal(false);

const hasWork = computed(() => (work.value?.saved.length ?? 0) > 0);

// Only once there is something to keep, since Firefox asks the student.
effect(() => {
  if (!hasWork.value) return;
  navigator.storage.persist().then(
    (granted) => {
      isPersistent.value = granted;
    },
    () => {},
  );
});

effect(() => {
  if (unstored.value.length === 0) return;
  const askFirst = (event: Event): void => event.preventDefault();
  addEventListener("beforeunload", askFirst);
  return () => removeEventListener("beforeunload", askFirst);
});
