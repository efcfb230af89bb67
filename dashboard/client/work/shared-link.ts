// Keeps the address's fragment and the open shared run in step. No host ever sees a fragment.
import { computed, effect, signal } from "@preact/signals";
import type { Problem } from "../../../sim/session/protocol/messages.js";
import { SHARE_PREFIX } from "../../../sim/session/protocol/work-messages.js";
import { RequestError, request } from "../state/connection.js";
import { flushTyping, work } from "./state.js";

/** Why the link in the address bar was not opened. */
export const linkProblem = signal<Problem | null>(null);

const hasLink = (): boolean => location.hash.startsWith(`#${SHARE_PREFIX}`);

export function linkTo(lab: string, fragment: string): string {
  const url = new URL(location.href);
  url.search = String(new URLSearchParams({ lab }));
  url.hash = fragment;
  return url.href;
}

/** So that a reload shows the student's own work. */
export function forgetLink(): void {
  linkProblem.value = null;
  if (hasLink()) history.replaceState(history.state, "", location.pathname + location.search);
}

async function openLink(): Promise<void> {
  if (!hasLink()) return;
  const fragment = location.hash.slice(1);
  await flushTyping();
  try {
    await request("openShared", { fragment });
    linkProblem.value = null;
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    linkProblem.value = error.problems[0] ?? null;
  }
}

const isOnSite = computed(() => work.value !== null);
const isShared = computed(() => Boolean(work.value?.shared));

isOnSite.subscribe((onSite) => {
  if (!onSite) return;
  addEventListener("hashchange", openLink);
  void openLink();
});

// The cleanup runs when the shared run is left.
effect(() => (isShared.value ? forgetLink : undefined));
