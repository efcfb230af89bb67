const POLL_MS = 200;
const SETTLE_MS = 40;

/**
 * Calls `changed` once `stamp` has changed and is stable again, as an editor may save in several
 * writes. Polling a few files is cheap, and unlike `fs.watch` it works on every system, on shared
 * folders, and for a file that is replaced or does not exist yet. Returns what stops it.
 */
export function watch(stamp: () => string, changed: () => void): () => void {
  let seen = "";
  let reported = "";
  let timer = setTimeout(poll, POLL_MS);

  function poll(): void {
    const now = stamp();
    const isStable = now === seen;
    seen = now;
    timer = setTimeout(poll, isStable ? POLL_MS : SETTLE_MS);
    if (!isStable || now === reported) return;
    reported = now;
    changed();
  }
  return () => clearTimeout(timer);
}
