// The files of one version of a site. Each has an address that changes with its content, so a
// stored copy is never out of date, and two versions cannot be taken for each other.

export interface Asset {
  /** Relative to the site's folder. */
  path: string;
  /** As `fetch` takes it. A file that was cut short or changed on its way is never stored. */
  integrity: string;
  /** Whether it is stored only once something has needed it. Others are stored on the first visit. */
  optional?: boolean;
}

/** Plain data, which a worker is started with. */
export interface Assets {
  /** The address of the site's folder, with a slash at its end. */
  siteUrl: string;
  /** By a name that is the same in every version. */
  files: Record<string, Asset>;
}

/** Somebody waits for an optional file, which has about 1 MB, so a stalled download must end. */
const OPTIONAL_SECONDS = 90;

/** The network failed, or the host does not have the file as it was written. */
export class DownloadError extends Error {}

/** Several sites may share an origin, and so its storage. */
export const cacheName = (siteUrl: string): string => `irqlab-site ${siteUrl}`;

export function assetUrl({ siteUrl, files }: Assets, name: string): string {
  const asset = files[name];
  if (!asset) throw new Error(`The site has no file "${name}"`);
  return siteUrl + asset.path;
}

/** Those of `names` that this browser has not stored. If it refuses storage, that is all of them. */
export async function notStored(assets: Assets, names: string[]): Promise<string[]> {
  const stored = await caches
    .open(cacheName(assets.siteUrl))
    .then((cache) => cache.keys())
    .catch(() => []);
  const urls = new Set(stored.map(({ url }) => url));
  return names.filter((name) => !urls.has(assetUrl(assets, name)));
}

/** From the cache, or else from the host and into the cache. Rejects with a `DownloadError`. */
export function fetchAsset(assets: Assets, name: string): Promise<Response> {
  const url = assetUrl(assets, name);
  const { integrity, optional } = assets.files[name] ?? {};
  // The lock keeps two tabs or workers from downloading the same large file side by side.
  return navigator.locks.request(url, async () => {
    // With its storage full or refused, a site still runs for as long as there is a network.
    const cache = await caches.open(cacheName(assets.siteUrl)).catch(() => undefined);
    const stored = await cache?.match(url, { ignoreVary: true });
    if (stored) return stored;
    const abort = new AbortController();
    const timer = optional ? setTimeout(() => abort.abort(), 1000 * OPTIONAL_SECONDS) : undefined;
    const download = (cache: RequestCache): Promise<Response> =>
      fetch(url, { cache, integrity, signal: abort.signal });
    const response = await download("force-cache")
      .catch(() => download("reload"))
      .catch(() => Promise.reject(new DownloadError(url)))
      .finally(() => clearTimeout(timer));
    await cache?.put(url, response.clone()).catch(() => {});
    return response;
  });
}

/** For a file that the site holds as gzip, because a host may compress nothing. */
export async function unpackAsset(assets: Assets, name: string): Promise<Response> {
  const { body } = await fetchAsset(assets, name);
  return new Response(body?.pipeThrough(new DecompressionStream("gzip")));
}

export async function compileAsset(assets: Assets, name: string): Promise<WebAssembly.Module> {
  const { body } = await unpackAsset(assets, name);
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(body, { headers }));
}
