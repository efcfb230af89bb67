const LOOK_EVERY_MS = 200;
const SETTLE_MS = 40;

/**
 * Calls `changed` once `stamp` has changed and come to rest, as an editor may save in several
 * writes. Polling a few files is cheap, and unlike `fs.watch` it works on every system, on shared
 * folders, and for a file that is replaced or does not exist yet. Returns what stops it.
 */
export function watch(stamp: () => string, changed: () => void): () => void {
  let seen = "";
  let told = "";
  let timer = setTimeout(look, LOOK_EVERY_MS);

  function look(): void {
    const now = stamp();
    const atRest = now === seen;
    seen = now;
    timer = setTimeout(look, atRest ? LOOK_EVERY_MS : SETTLE_MS);
    if (!atRest || now === told) return;
    told = now;
    changed();
  }
  return () => clearTimeout(timer);
}
