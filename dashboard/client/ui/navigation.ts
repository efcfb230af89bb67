import { signal } from "@preact/signals";
import { remembered } from "../signals/persisted-signal.js";

export type TabId =
  "live" | "timeline" | "queue" | "resets" | "findings" | "serial" | "compare" | "code" | "lab";

export const currentTab = remembered<TabId>("tab", "live", "sessionStorage");

/** Each request is a new object, so asking twice for one place goes there twice. */
export const wantedSource = signal<{ file: string; line: number } | null>(null);
export const wantedMoment = signal<{ atMs: number } | null>(null);

/** What the lab picker is open to list: everything, or only scenario files. */
export const pickerOpen = signal<"labs" | "runs" | null>(null);

export function openTab(tab: TabId): void {
  currentTab.value = tab;
}

/** "main.ts:41" as a file and a line. A bare file name means its first line. */
export function parsePlace(where: string): { file: string; line: number } {
  const [, file = where, line = "1"] = /^(.*):(\d+)$/.exec(where) ?? [];
  return { file, line: Number(line) };
}

/** Opens the editor at a place such as "main.ts:41". */
export function showSource(where: string): void {
  wantedSource.value = parsePlace(where);
  openTab("code");
}

/** Opens the timeline around that moment. */
export function showMoment(atMs: number): void {
  wantedMoment.value = { atMs };
  openTab("timeline");
}
