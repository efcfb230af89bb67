// Writes static sites with the real command, and serves them as a plain host does.
import { join } from "node:path";
import { afterAll, expect, onTestFinished } from "vitest";
import { irqlab } from "../cli/command.js";
import { temporaryFolder } from "./folder.js";
import { startStaticHost } from "./static-host.mjs";

/** Call it outside a test. The function that it returns writes the site once, and gives its folder. */
export function sharedSite(...labs: string[]): () => string {
  const out = join(temporaryFolder({}, afterAll), "site");
  let written: string | undefined;
  return () => (written ??= writeSite(out, labs));
}

export function writeSite(out: string, labs: string[]): string {
  expect(irqlab(["site", ...labs, "--out", out])).toMatchObject({ status: 0, stderr: "" });
  return out;
}

/** Until the test ends. Its `url` has a sub-path, and `refuses = () => true` takes it offline. */
export async function hostSite(folder: string) {
  const host = await startStaticHost(folder);
  onTestFinished(() => host.close());
  return host;
}

/** One request to the session of a site's tab, as a second client. Rejects with the error's message. */
export function askSite(page, type: string, fields = {}) {
  return page.evaluate(
    async (request) => {
      await window.irqlabSite.ready;
      return new Promise((resolve, reject) => {
        const socket = window.irqlabSite.openSocket();
        socket.addEventListener("open", () => socket.send(JSON.stringify(request)));
        socket.addEventListener("message", ({ data }) => {
          const { id, type, result, message } = JSON.parse(data);
          if (id !== request.id) return;
          if (type === "reply") resolve(result);
          else reject(new Error(message));
        });
      });
    },
    { ...fields, type, id: 1 },
  );
}
