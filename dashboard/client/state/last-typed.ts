// What this tab last typed in each file, so that it can tell when another page replaces that text.
import { computed, effect } from "@preact/signals";
import { persistedSignal } from "../signals/persisted-signal.js";
import { files, openFolder } from "./store.js";

export interface Typed {
  folder: string;
  name: string;
  text: string;
  /** Whether the file on disk has had this text. */
  wasSaved: boolean;
}

const all = persistedSignal<Typed[]>("last-typed", [], "sessionStorage");

export const lastTyped = computed(() =>
  all.value.filter(({ folder }) => folder === openFolder.value),
);

export function forgetTyped(name: string): void {
  all.value = all.value.filter((typed) => typed.folder !== openFolder.value || typed.name !== name);
}

export function noteTyped(name: string, text: string): void {
  forgetTyped(name);
  all.value = [...all.value, { folder: openFolder.value, name, text, wasSaved: false }];
}

effect(() => {
  const isOnDisk = ({ name, text }: Typed): boolean =>
    files.value?.files.find((file) => file.name === name)?.text === text;
  const saved = lastTyped.value.filter((typed) => !typed.wasSaved && isOnDisk(typed));
  if (saved.length === 0) return;
  all.value = all.value.map((typed) =>
    saved.includes(typed) ? { ...typed, wasSaved: true } : typed,
  );
});
