import { signal } from "@preact/signals";
import { persistedSignal } from "../signals/persisted-signal.js";

export type TabId =
  | "live"
  | "flow"
  | "timeline"
  | "queue"
  | "resets"
  | "findings"
  | "serial"
  | "compare"
  | "code"
  | "lab";

export const currentTab = persistedSignal<TabId>("tab", "live", "sessionStorage");

/** Each request is a new object, so asking twice for one place goes there twice. */
export const requestedSource = signal<{ file: string; line: number } | null>(null);
export const requestedTime = signal<{ atMs: number } | null>(null);

/** What the lab picker is open to list: everything, or only scenario files. */
export const pickerOpen = signal<"labs" | "runs" | null>(null);

export function openTab(tab: TabId): void {
  currentTab.value = tab;
}

/** "main.ts:41" as a file and a line. A bare file name means its first line. */
export function parseLocation(where: string): { file: string; line: number } {
  const [, file = where, line = "1"] = /^(.*):(\d+)$/.exec(where) ?? [];
  return { file, line: Number(line) };
}

/** Opens the editor at a location such as "main.ts:41". */
export function showSource(where: string): void {
  requestedSource.value = parseLocation(where);
  openTab("code");
}

export function showInTimeline(atMs: number): void {
  requestedTime.value = { atMs };
  openTab("timeline");
}
