// What the page does only in a static site, which `irqlab site` writes.
import { effect, signal, untracked } from "@preact/signals";
import { compilerStatus } from "./compiler.js";
import { onMessage, tryRequest } from "./connection.js";
import { openingsIn, showInAddress } from "./site-address.js";
import type { OfflineStatus, SiteLink } from "./site-link.js";

export const site = window.irqlabSite;

/** Null until the first attempt to store the site has ended. */
export const offlineStatus = signal<OfflineStatus | null>(null);

/** Whether firmware in C could not be changed without a network. */
export const lacksCompiler = signal(false);
/** While the student has the compiler stored for later: how much has arrived, or that it failed. */
export const compilerDownload = signal<number | "failed" | null>(null);

export async function storeCompiler(): Promise<void> {
  const onProgress = (fraction: number): void => {
    compilerDownload.value = fraction;
  };
  await site?.storeCompiler(onProgress).catch(() => {});
  await lookForCompiler();
  compilerDownload.value = lacksCompiler.value ? "failed" : null;
}

async function lookForCompiler(): Promise<void> {
  lacksCompiler.value = (await site?.lacksCompiler()) ?? false;
}

function followAddress(): void {
  let asked = openingsIn(location.search);
  onMessage("bench", ({ opened }) => {
    // The session could not start there. Asking again shows the student why.
    if (opened.length === 0) untracked(() => asked.map((which) => tryRequest("open", which)));
    asked = [];
    showInAddress(opened);
  });
}

/** It starts once the lab is live or has failed, so that its downloads do not delay that. */
function keepOffline({ storeForOffline }: SiteLink): void {
  const store = async (): Promise<void> => {
    offlineStatus.value = await storeForOffline();
  };
  const start = (): void => {
    for (const stop of listening) stop();
    void store();
    addEventListener("online", store);
    document.addEventListener("visibilitychange", () => document.hidden || store());
  };
  const listening = [
    onMessage("state", start),
    onMessage("problems", ({ problems }) => problems.length > 0 && start()),
  ];
}

if (site) {
  followAddress();
  keepOffline(site);
  effect(() => {
    if (compilerStatus.value === "idle") void lookForCompiler();
  });
}
