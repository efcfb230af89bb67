// Gets the page to where it may use a `SharedArrayBuffer`, or finds out why it cannot.
import type { Obstacle } from "./obstacles.js";

/** In the history's entry, which survives a reload even where storage is refused. */
const RELOADED = "irqlab has reloaded";

/** Resolves with null once the site can run. On the first visit it reloads the page instead. */
export async function isolate(): Promise<Obstacle | null> {
  const hasReloaded = history.state === RELOADED;
  if (hasReloaded) history.replaceState(null, "");
  if (location.protocol === "file:") return "file";
  // A frame is isolated only if the page around it is.
  if (window.top !== window && !window.crossOriginIsolated) return "frame";
  if (!window.isSecureContext) return "http";
  if (!isRecentBrowser()) return "oldBrowser";
  if (!("serviceWorker" in navigator) || !navigator.serviceWorker) return "noServiceWorker";

  const registered = navigator.serviceWorker.register("service-worker.js");
  // A host may isolate the page by itself, but only the service worker can serve it offline.
  if (window.crossOriginIsolated && navigator.serviceWorker.controller) {
    // With no network this fails, and the one that is installed goes on.
    registered.catch(() => {});
    return null;
  }
  if (hasReloaded) return "notIsolated";
  if (!(await registered.then(isActivated).catch(() => false))) return "noServiceWorker";
  history.replaceState(RELOADED, "");
  location.reload();
  return new Promise(() => {});
}

/** The features that came last to the browsers that the dashboard is built for. */
function isRecentBrowser(): boolean {
  const globals = ["WebAssembly", "DecompressionStream", "AbortSignal"];
  return globals.every((name) => name in window) && "any" in AbortSignal && "locks" in navigator;
}

/** Not `serviceWorker.ready`, which a site in a folder above this one would satisfy. */
function isActivated({ active, waiting, installing }: ServiceWorkerRegistration): Promise<boolean> {
  const worker = active ?? waiting ?? installing;
  return new Promise((resolve) => {
    const check = (): void => {
      if (!worker || worker.state === "redundant") resolve(false);
      else if (worker.state === "activated") resolve(true);
    };
    worker?.addEventListener("statechange", check);
    check();
  });
}
