import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { remembered } from "./remembered.js";
import type { IconName } from "./ui/icon.js";
import type { Tone } from "./ui/notice.js";

export type TabId =
  "live" | "timeline" | "queue" | "resets" | "findings" | "serial" | "compare" | "code" | "lab";

/** One tab beside the board. Only the open tab's view is mounted, in a panel that scrolls. */
export interface Tab {
  label(): string;
  icon: IconName;
  View: ComponentType;
  /** A count of things that call for a look. 0 shows nothing. */
  badge?(): number;
  /** The badge's tone, if those things are no "danger". */
  tone?: Tone;
}

export const currentTab = remembered<TabId>("tab", "live", "sessionStorage");

/** Each request is a new object, so asking twice for one place goes there twice. */
export const wantedSource = signal<{ file: string; line: number } | null>(null);
export const wantedMoment = signal<{ atMs: number } | null>(null);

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
