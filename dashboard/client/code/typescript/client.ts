// The page's end of the worker. The editor works while it loads, and if it fails.
import { computed, signal } from "@preact/signals";
import { type Remote, wrap } from "comlink";
import { languageOf } from "../../../../sim/toolchain/extensions.js";
import { language } from "../../i18n/language.js";
import { editorFiles } from "../../state/edits.js";
import { problems, state } from "../../state/store.js";
import type { Project, TypeService } from "./protocol.js";

/** Types can be written that take hours to check. The download before the first answer has no limit. */
const ANSWER_LIMIT_MS = 30_000;

export const workerStatus = signal<"loading" | "ready" | "failed">("loading");

/** The download is large, so it waits until the lab runs, or is known not to. */
const isPageLive = computed(() => state.value !== null || problems.value.length > 0);

export const isTypeScript = (name: string): boolean => languageOf(name) === "typescript";

export const project = computed<Project>(() => ({
  texts: new Map(
    editorFiles.value
      .filter(({ file }) => isTypeScript(file.name) || /\.json$/i.test(file.name))
      .map(({ file, text }) => [file.name, text.replace(/\r\n?/g, "\n")]),
  ),
  language: language.value,
}));

interface Connection {
  service: Remote<TypeService>;
  ready: Promise<void>;
  /** Resolves when `stop` is called, since a worker that has ended answers nothing. */
  stopped: Promise<null>;
  stop(): void;
}

let connection: Connection | undefined;

function connect(): Connection {
  const worker = new Worker(new URL("type-worker.js", import.meta.url), { type: "module" });
  const service = wrap<TypeService>(worker);
  let stop = (): void => {};
  const stopped = new Promise<null>((resolve) => {
    stop = () => {
      worker.terminate();
      workerStatus.value = "failed";
      resolve(null);
    };
  });
  worker.addEventListener("error", stop);
  const ready = service.problems(project.peek(), []).then(() => {
    workerStatus.value = "ready";
  });
  return { service, ready, stopped, stop };
}

/** Starts the worker if it is time to. In an effect, it runs again when that time comes. */
export function startWorker(): void {
  if (isPageLive.value) connection ??= connect();
}

export function restartWorker(): void {
  connection = undefined;
  workerStatus.value = "loading";
  startWorker();
}

/** Asks about the files as they are now. Null if there is no worker, or it cannot answer. */
export async function ask<T>(
  question: (service: Remote<TypeService>, project: Project) => Promise<T>,
): Promise<T | null> {
  if (!connection) return null;
  const { service, ready, stopped, stop } = connection;
  const asked = project.peek();
  if ((await Promise.race([stopped, ready])) === null) return null;
  const timer = setTimeout(stop, ANSWER_LIMIT_MS);
  try {
    return await Promise.race([stopped, question(service, asked)]);
  } catch (error) {
    console.warn(error);
    return null;
  } finally {
    clearTimeout(timer);
  }
}
