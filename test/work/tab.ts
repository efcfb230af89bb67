// A site's session, as one tab has it, with a database in memory in place of the browser's.
import pLimit from "p-limit";
import { onTestFinished } from "vitest";
import { decodeBase64 } from "../../sim/files/base64.js";
import { NodeEngineHost } from "../../sim/platform/node/engine/engine-host.js";
import { esbuild } from "../../sim/platform/node/toolchain/esbuild-process.js";
import { Session } from "../../sim/session/session.js";
import { openWork } from "../../sim/session/work/open-work.js";
import { findWork } from "../../sim/session/work/read-zip.js";
import { createToolchain } from "../../sim/toolchain/registry.js";
import { connectTo, FIRMWARE, SCENARIO } from "../live/panel.js";
import { memoryStore } from "../support/memory-store.js";

export const LAB = {
  "main.ts": `import "./provided/pins.js";\n${FIRMWARE}`,
  "provided/pins.ts": 'export const LAMP = "D9";\n',
  "scenario.yaml": SCENARIO,
};
export const EDITED = LAB["main.ts"].replace('"first"', '"señal"');

/** What the tabs of one browser share. A test sets `readError` or `writeError` to make it fail. */
export function browserStorage(records = {}) {
  const listeners = new Set();
  const storage = {
    records: new Map(Object.entries(records)),
    readError: null,
    writeError: null,
    /** False is a tab that the browser has frozen. */
    notifies: true,
    lock: pLimit(1),
    connect() {
      let own = () => {};
      return {
        async read() {
          if (storage.readError) throw new DOMException("", storage.readError);
          return new Map(storage.records);
        },
        async write(changes) {
          if (storage.writeError) throw new DOMException("", storage.writeError);
          for (const [path, text] of changes) {
            if (text === null) storage.records.delete(path);
            else storage.records.set(path, text);
          }
          for (const listener of listeners) if (storage.notifies && listener !== own) listener();
        },
        lock: storage.lock,
        onWritten(listener) {
          own = listener;
          listeners.add(listener);
        },
      };
    },
  };
  return storage;
}

/** `labs` has each lab's files. The first lab opens. */
export async function openTab(storage, labs = { panel: LAB }, version = "1.0.0") {
  const texts = Object.entries(labs).flatMap(([lab, files]) =>
    Object.entries(files).map(([name, text]) => [`bundled/labs/${lab}/${name}`, text]),
  );
  const site = {
    published: memoryStore(Object.fromEntries(texts)),
    firstLab: Object.keys(labs)[0],
    version,
  };
  const options = await openWork(site, storage.connect());
  const session = new Session({
    ...options,
    opensBroken: true,
    toolchain: createToolchain({ files: options.files, esbuild }),
    engines: { newHost: () => new NodeEngineHost() },
  });
  onTestFinished(() => session.close());
  const client = connectTo(session);
  await client.ask("subscribe", { topics: { files: true } });
  const file = (name) => client.last("files").files.find((each) => each.name === name);
  return Object.assign(client, {
    file,
    work: () => client.last("files").work,
    answers: () => client.last("files").answers,
    save: (name, text) => client.ask("save", { name, text, base: file(name)?.revision ?? null }),
    setAside: () => client.work().saved.filter(({ setAside }) => setAside),
    zip: async (saved) => decodeBase64((await client.ask("downloadWork", { saved })).base64),
  });
}

export const workIn = (zip, name = "work.zip") => findWork(name, zip.length, async () => zip);
