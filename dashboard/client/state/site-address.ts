// In a static site, the address says what is open: ?lab=boiler, or ?lab=boiler&file=run.yaml.
import type { Opening } from "../../../sim/session/protocol/messages.js";

const KEYS = ["lab", "file"] as const;

const storageKey = (): string => `irqlab.v1.opened ${new URL("./", location.href).pathname}`;

export function openingsIn(query: string): Opening[] {
  const params = new URLSearchParams(query);
  const [lab, file] = KEYS.map((key) => params.get(key));
  return [...(lab ? [{ lab }] : []), ...(file ? [{ file }] : [])];
}

/** Puts them in the address, and remembers them for a visit whose address names no lab. */
export function showInAddress(opened: Opening[]): void {
  const url = new URL(location.href);
  for (const key of KEYS) url.searchParams.delete(key);
  for (const [key, name] of opened.flatMap(Object.entries<string>)) url.searchParams.set(key, name);
  url.search = url.search.replaceAll("%2F", "/");
  // A browser limits how often a page may do this.
  if (url.href !== location.href) history.replaceState(null, "", url);
  try {
    localStorage.setItem(storageKey(), url.search);
  } catch {}
}

/** With no lab in the address, the student goes on where they were. */
export function restoreAddress(): void {
  if (openingsIn(location.search).length > 0) return;
  try {
    showInAddress(openingsIn(localStorage.getItem(storageKey()) ?? ""));
  } catch {}
}
