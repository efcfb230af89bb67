// Ways to bring a run to a known moment, and to read the views.
import { openPage } from "../support/browser.js";
import { folderWith, startServer } from "../support/server.js";

export const region = (page, name) => page.getByRole("region", { name, exact: true });

/** The text of an element, with every kind of space as one plain space. */
export const textOf = async (locator) => (await locator.innerText()).replace(/\s+/g, " ").trim();

/** A chart's title and key, which gives the highest or the total of what it shows. */
export const chart = (page, name) => textOf(page.getByRole("figure", { name, exact: true }));

/** The other cells of the table row that starts with that label. */
export async function cellsOf(page, label) {
  const has = page.getByRole("cell", { name: label, exact: true });
  const cells = await page.getByRole("row").filter({ has }).getByRole("cell").allInnerTexts();
  return cells.slice(1).map((text) => text.replace(/\s+/g, " ").trim());
}

/** Leaves the run paused at exactly that moment, however fast the machine is. */
export async function goTo(client, toMs) {
  const { speed } = (await client.until("state")).playback;
  await client.ask("speed", { speed: Math.max(speed, 10) });
  await client.ask("resume");
  const arrival = ({ atMs, playback }) => atMs >= toMs || playback.pausedBy === "end";
  // A lesson pauses by itself, once.
  if ((await client.until("state", arrival)).atMs < toMs) {
    await client.ask("resume");
    await client.until("state", ({ atMs }) => atMs >= toMs);
  }
  await client.ask("rewind", { toMs });
  await client.ask("speed", { speed });
  await client.until("state", ({ playback }) => playback.status === "paused");
}

/** Opens a lab, or a folder with these files, paused at that moment. */
export async function openAt(toMs, labOrFiles, options?) {
  const server =
    typeof labOrFiles === "string"
      ? await startServer([labOrFiles])
      : await startServer(["scenario.yaml"], { cwd: folderWith(labOrFiles) });
  const client = await server.connect();
  await goTo(client, toMs);
  return { client, page: await openPage(server.url, options) };
}
