// The Web Worker that holds a tab's session. It stands where `irqlab serve` has its server.
import { join } from "#path";
import { nameIn } from "../../sim/files/paths.js";
import { revisionOf } from "../../sim/files/revision.js";
import { encodeUtf8 } from "../../sim/files/text.js";
import { message } from "../../sim/messages/message.js";
import {
  type Assets,
  assetUrl,
  compileAsset,
  DownloadError,
  fetchAsset,
  unpackAsset,
} from "../../sim/platform/browser/assets.js";
import { BrowserEngineHost } from "../../sim/platform/browser/engine/engine-host.js";
import { LABS_FOLDER } from "../../sim/platform/browser/folders.js";
import { MemoryStore } from "../../sim/platform/browser/memory-store.js";
import { PortTransport } from "../../sim/platform/browser/port-transport.js";
import { CompilerThread } from "../../sim/platform/browser/toolchain/compiler-thread.js";
import { storedPrograms } from "../../sim/platform/browser/toolchain/stored-programs.js";
import { cachingToolchain } from "../../sim/platform/browser/toolchain/toolchain.js";
import { workDatabase } from "../../sim/platform/browser/work-database.js";
import { InputError } from "../../sim/problem.js";
import { connect } from "../../sim/session/connection.js";
import type { EngineSource } from "../../sim/session/run/engines.js";
import { Session } from "../../sim/session/session.js";
import { openWork } from "../../sim/session/work/open-work.js";
import { isSource } from "../../sim/toolchain/extensions.js";
import type { PublishedLabs } from "./manifest.js";
import type { FromSession, SessionStart, ToSession } from "./worker-messages.js";

async function startEngines(assets: Assets): Promise<EngineSource> {
  const [wasmModule, boardSource] = await Promise.all([
    compileAsset(assets, "quickjs"),
    unpackAsset(assets, "board").then((response) => response.text()),
    // Stored now, so that a network that fails later keeps no run from starting.
    fetchAsset(assets, "engine-worker.js"),
  ]);
  const code = { wasmModule, boardSource, workerUrl: assetUrl(assets, "engine-worker.js") };
  const newHost = (): BrowserEngineHost => new BrowserEngineHost(code);
  // QuickJS reads the board's code while the session reads the lab and the page draws itself.
  const first = newHost();
  first.warmUp();
  return { newHost, first };
}

async function bytesOf(assets: Assets, name: string): Promise<Uint8Array> {
  return new Uint8Array(await (await unpackAsset(assets, name)).arrayBuffer());
}

/** By absolute path. A picture is empty here, so that no lab waits for it: see `downloadAttachment`. */
async function filesOf(assets: Assets, labs: PublishedLabs): Promise<Map<string, Uint8Array>> {
  const texts = Object.entries(labs.texts).map(([name, text]) => [name, encodeUtf8(text)] as const);
  // A source that a handout links to is also shown in the editor, and may be imported.
  const attachments = labs.attachments.map(
    async (name) =>
      [name, isSource(name) ? await bytesOf(assets, name) : new Uint8Array()] as const,
  );
  const all = [...texts, ...(await Promise.all(attachments))];
  return new Map(all.map(([name, bytes]) => [join(LABS_FOLDER, name), bytes]));
}

async function downloadAttachment(assets: Assets, path: string): Promise<Uint8Array> {
  const name = nameIn(LABS_FOLDER, path);
  // It is not an attachment, but a source that really is empty.
  if (!assets.files[name]) return new Uint8Array();
  return bytesOf(assets, name).catch(() => {
    throw new InputError({
      cause: message("site.noAttachment", { name }),
      remedy: message("site.noAttachmentRemedy"),
    });
  });
}

async function openSession({ assets, reopen }: SessionStart): Promise<Session> {
  const [engines, labs] = await Promise.all([
    startEngines(assets),
    unpackAsset(assets, "labs").then((response): Promise<PublishedLabs> => response.json()),
  ]);
  const site = {
    published: new MemoryStore(await filesOf(assets, labs)),
    firstLab: labs.first,
    version: revisionOf(JSON.stringify([assets.files.board, assets.files["compiler-worker.js"]])),
  };
  const storage = await openWork(site, workDatabase(new URL(assets.siteUrl).pathname));
  const compiler = new CompilerThread(assets);
  const programs = storedPrograms(assets, labs.programs);
  return new Session({
    toolchain: cachingToolchain(storage.files, programs, (...asked) => compiler.compile(...asked)),
    engines,
    untrusted: true,
    opensBroken: true,
    download: (path) => downloadAttachment(assets, path),
    // So that the page's address always names its lab.
    reopen: reopen.some((which) => "lab" in which) ? reopen : [{ lab: labs.first }, ...reopen],
    ...storage,
  });
}

const post = (sent: FromSession): void => postMessage(sent);
let session: Session;

self.onmessage = async ({ data }: MessageEvent<ToSession>) => {
  if (data.kind === "workerError") return;
  if (data.kind === "connect") return connect(session, new PortTransport(data));
  try {
    session = await openSession(data);
    post({ kind: "started" });
  } catch (error) {
    post({ kind: "failed", isDownload: error instanceof DownloadError, detail: String(error) });
  }
};
