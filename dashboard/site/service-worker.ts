// Supplies the headers that a plain host does not, and the site's files when there is no network.
// It knows no version, so it can serve tabs of several. The page fills the cache: see offline.ts.
import { cacheName } from "../../sim/platform/browser/assets.js";
import { ASSETS_FOLDER, isWholePage, packedCode, STORED_VERSION } from "./manifest.js";

/** What this file uses of its global scope, whose own types cannot be loaded beside the DOM's. */
declare const self: {
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  addEventListener(type: "install", listener: () => void): void;
  addEventListener(
    type: "fetch",
    listener: (event: { request: Request; respondWith(answer: Promise<Response>): void }) => void,
  ): void;
};

/** Only a page with these may use a `SharedArrayBuffer`. Its workers need them too. */
const ISOLATION = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};
/** How long a slow network may keep a stored page waiting. */
const PATIENCE_MS = 2000;

const siteUrl = self.registration.scope;

function stored(url: string): Promise<Response | undefined> {
  return caches
    .match(url, { cacheName: cacheName(siteUrl), ignoreVary: true })
    .catch(() => undefined);
}

function isolated(response: Response): Response {
  // A redirect, as to a university's login, cannot be read or changed.
  if (response.status === 0) return response;
  const headers = new Headers(response.headers);
  for (const [name, value] of Object.entries(ISOLATION)) headers.set(name, value);
  return new Response(response.body, { status: response.status, headers });
}

async function download(request: Request): Promise<Response> {
  const packed = packedCode(request.url);
  if (!packed) return fetch(request);
  const response = await fetch(packed.path, { cache: request.cache });
  if (!response.ok) return response;
  const body = response.body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(body, { headers: { "Content-Type": `${packed.type}; charset=utf-8` } });
}

/** The host's page, which may be a new version. If the host fails, the one that is stored. */
async function page(url: URL): Promise<Response> {
  const kept = await stored(siteUrl);
  if (kept && url.searchParams.has(STORED_VERSION)) return kept;
  const fresh = fetch(url, { cache: "no-cache", redirect: "manual" });
  if (!kept) return fresh;
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  return (await Promise.race([fresh.then(ifWhole), late]).catch(() => undefined)) ?? kept;
}

async function ifWhole(response: Response): Promise<Response | undefined> {
  if (response.type === "opaqueredirect") return response;
  return response.ok && isWholePage(await response.clone().text()) ? response : undefined;
}

self.addEventListener("install", () => self.skipWaiting());

// Other pages may lie in the site's folder, or below it. Those are left alone.
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  const isPage = [siteUrl, `${siteUrl}index.html`].includes(url.origin + url.pathname);
  if (request.method !== "GET") return;
  if (isPage && request.mode === "navigate") event.respondWith(page(url).then(isolated));
  else if (request.url.startsWith(siteUrl + ASSETS_FOLDER)) {
    event.respondWith(
      stored(request.url).then(async (kept) => isolated(kept ?? (await download(request)))),
    );
  }
});
