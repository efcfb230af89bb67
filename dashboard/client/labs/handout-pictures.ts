// A handout's pictures come over the WebSocket, as everything else does.
import type { ShownHandout } from "../../../sim/session/protocol/handout.js";
import { request } from "../state/connection.js";

/** For each reply to `handout`, its pictures' URLs by name. */
const urls = new WeakMap<object, Map<string, string>>();

/** A data URL has no origin, so an SVG's script cannot reach the page, even in a tab of its own. */
async function fetchUrl(name: string): Promise<string | undefined> {
  const attachment = await request("attachment", { name }).catch(() => undefined);
  return attachment && `data:${attachment.type};base64,${attachment.base64}`;
}

/**
 * Loads them one at a time, so that they hold up no other message for long. One that fails shows
 * its description, and is tried again the next time. Returns what stops it.
 */
export function showPictures(
  article: HTMLElement,
  { targets }: ShownHandout,
  reply: object,
  onShown: () => void,
): () => void {
  const known = urls.get(reply) ?? new Map<string, string>();
  urls.set(reply, known);
  let stopped = false;

  const showAll = async (): Promise<void> => {
    const decoding: Promise<void>[] = [];
    for (const image of article.querySelectorAll("img")) {
      const target = targets[Number(image.dataset.reference)];
      if (!target || !("file" in target)) continue;
      const url = known.get(target.file) ?? (await fetchUrl(target.file));
      if (url) known.set(target.file, url);
      if (stopped) return;
      if (!url) continue;
      image.src = url;
      decoding.push(image.decode());
    }
    await Promise.allSettled(decoding);
    if (!stopped) onShown();
  };
  void showAll();
  return () => {
    stopped = true;
  };
}
