// Stores one whole version of the site, so that the next visit needs no network.
import {
  type Assets,
  assetUrl,
  cacheName,
  fetchAsset,
  notStored,
} from "../../../sim/platform/browser/assets.js";
import type { OfflineStatus } from "../../client/state/site-link.js";
import { isWholePage, type Manifest } from "../manifest.js";

const lockPrefix = (siteUrl: string): string => `${cacheName(siteUrl)} version `;

/** For as long as this page lives, no other tab deletes the files of its version. */
export function holdVersion(siteUrl: string, version: string): void {
  const forever = (): Promise<never> => new Promise(() => {});
  void navigator.locks.request(lockPrefix(siteUrl) + version, { mode: "shared" }, forever);
}

/** Whether the page that is stored is of another version, which is then stored whole. */
export async function hasOtherVersion(siteUrl: string, version: string): Promise<boolean> {
  const page = await caches.match(siteUrl, { cacheName: cacheName(siteUrl) });
  return page !== undefined && !(await page.text()).includes(version);
}

/**
 * The page is stored last, so the one in the cache always has all of its files there too. Until
 * then, the version before stays whole.
 */
export async function storeVersion(assets: Assets, version: string): Promise<OfflineStatus> {
  const { siteUrl } = assets;
  const page = await hostsPage(siteUrl);
  const isOther = page !== undefined && !page.includes(version);
  try {
    // While the teacher is still uploading, there is no version to offer.
    if (isOther && (await download({ siteUrl, files: manifestIn(page).files }))) return "outdated";
    const cache = await caches.open(cacheName(siteUrl));
    if (!(await download(assets))) return "waiting";
    if ((await notStored(assets, needed(assets))).length > 0) return "noRoom";
    if (page !== undefined && !isOther) {
      const headers = { "Content-Type": "text/html; charset=utf-8" };
      await cache.put(siteUrl, new Response(page, { headers }));
    }
    if (!(await (await cache.match(siteUrl))?.text())?.includes(version)) return "waiting";
    if (!isOther) await deleteOtherVersions(cache, assets, version);
    return "ready";
  } catch {
    return "noRoom";
  }
}

const needed = ({ files }: Assets): string[] =>
  Object.keys(files).filter((name) => !files[name]?.optional);

/** Resolves with whether the host had all that a version needs. */
async function download(assets: Assets): Promise<boolean> {
  const missing = await notStored(assets, needed(assets));
  const results = await Promise.allSettled(missing.map((name) => fetchAsset(assets, name)));
  return results.every(({ status }) => status === "fulfilled");
}

const manifestIn = (page: string): Manifest =>
  manifestOf(new DOMParser().parseFromString(page, "text/html"));

export const manifestOf = (page: Document): Manifest =>
  JSON.parse(page.getElementById("manifest")?.textContent ?? "");

/** Undefined if the host cannot be reached, or answers with something else, such as a login. */
async function hostsPage(siteUrl: string): Promise<string | undefined> {
  const text = await fetch(siteUrl, { cache: "no-cache", redirect: "error" })
    .then((response) => response.text())
    .catch(() => "");
  return text.includes('id="manifest"') && isWholePage(text) ? text : undefined;
}

async function deleteOtherVersions(cache: Cache, assets: Assets, version: string): Promise<void> {
  const prefix = lockPrefix(assets.siteUrl);
  const { held = [] } = await navigator.locks.query();
  if (held.some(({ name }) => name?.startsWith(prefix) && name !== prefix + version)) return;
  const kept = [assets.siteUrl, ...Object.keys(assets.files).map((name) => assetUrl(assets, name))];
  for (const request of await cache.keys()) {
    if (!kept.includes(request.url)) await cache.delete(request);
  }
}
