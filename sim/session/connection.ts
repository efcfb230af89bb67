// From a client's message to its reply: it is checked, queued, handled and committed.

import { passed } from "../engine/expectations.js";
import { revisionOf } from "../files/revision.js";
import { message } from "../messages/message.js";
import { InputError } from "../problem.js";
import { parseInput } from "../scenario/step.js";
import type { Subscriber } from "./broadcaster.js";
import { catalogue } from "./catalogue.js";
import { sendExport } from "./export.js";
import { keepAnswer } from "./files/answers.js";
import * as editing from "./files/editing.js";
import { sendAttachment, sendHandouts } from "./files/handouts.js";
import { wire } from "./files/rewiring.js";
import type { ClientMessage, ReplyMessage, RequestType, Results } from "./protocol/messages.js";
import { problemsOf, RequestError } from "./protocol/request-error.js";
import {
  type Envelope,
  MAX_MESSAGE_BYTES,
  openEnvelope,
  parseMessage,
  REQUESTS,
} from "./protocol/schema.js";
import type { Session } from "./session.js";
import type { Transport } from "./transport.js";
import { CHANGES_WORK, WORK_HANDLERS } from "./work/requests.js";

/** The most that a client may have unanswered: eight of the longest messages, or 4,096 short ones. */
const MAX_UNANSWERED_BYTES = 8 * MAX_MESSAGE_BYTES;
const MIN_MESSAGE_BYTES = 4096;

/** Sees each message before it is checked, with its length, and throws `InputError` to refuse it. */
export type RequestFilter = (body: Envelope["body"], length: number) => void;

/** Serves one client until its transport closes. Nothing that it sends can throw out of here. */
export function connect(session: Session, transport: Transport, filter?: RequestFilter): void {
  const client = session.broadcaster.add(transport);
  let unansweredBytes = 0;
  transport.addEventListener("close", () => session.broadcaster.remove(client));
  transport.addEventListener("message", async ({ data }) => {
    const text = String(data);
    const bytes = Math.max(text.length, MIN_MESSAGE_BYTES);
    unansweredBytes += bytes;
    let id: number | undefined;
    try {
      const envelope = openEnvelope(text);
      id = envelope.id;
      filter?.(envelope.body, text.length);
      if (unansweredBytes > MAX_UNANSWERED_BYTES) {
        throw new InputError({
          cause: message("requests.tooManyWaiting"),
          remedy: message("requests.tooManyWaitingRemedy"),
        });
      }
      const result =
        (await execute(parseMessage(REQUESTS, envelope.body), session, client)) ?? null;
      if (id !== undefined) client.send({ type: "reply", id, result } as ReplyMessage);
    } catch (error) {
      const code = error instanceof RequestError ? error.code : "invalid";
      const problems = session.project.named(problemsOf(error));
      client.send({ type: "error", id, code, message: new InputError(problems).message, problems });
    } finally {
      unansweredBytes -= bytes;
    }
  });
}

/** Later requests wait for these to finish. The others only have to begin in order. */
const BLOCKS_QUEUE: RequestType[] = [
  "input",
  "pause",
  "compare",
  "open",
  "save",
  "wire",
  "openShared",
  ...CHANGES_WORK,
];

/** Each of these reads and then writes before its first `await`, so the lock covers both. */
function writesFiles(message: ClientMessage): boolean {
  if (message.type === "record") return message.name !== undefined;
  return ["draft", "discard", "save", "wire", "answer", ...CHANGES_WORK].includes(message.type);
}

/** Resolves with what the reply carries. */
async function execute<T extends RequestType>(
  message: ClientMessage<T>,
  session: Session,
  client: Subscriber,
): Promise<unknown> {
  const { files, exclusively } = session.options;
  const writes = writesFiles(message as ClientMessage);
  // The promise is wrapped in an object, so that neither the lock nor the queue waits for it.
  const begin = () => {
    const result = Promise.resolve(HANDLERS[message.type](message, session, client));
    // It may reject while the lock is being released, before anything has awaited it.
    result.catch(() => {});
    return { result };
  };
  try {
    const { result } = await session.inTurn(async () => {
      const begun = writes && exclusively ? await exclusively(begin) : begin();
      if (BLOCKS_QUEUE.includes(message.type)) await begun.result;
      return begun;
    });
    return await result;
  } finally {
    // Also after an error, since a refused `save` says that its text is kept as a draft.
    if (writes) await files.commit();
  }
}

type Answer<T extends RequestType> = T extends keyof Results ? Results[T] : unknown;

type Handlers = {
  [T in RequestType]: (
    message: ClientMessage<T>,
    session: Session,
    client: Subscriber,
  ) => Answer<T> | Promise<Answer<T>>;
};

const HANDLERS: Handlers = {
  ...WORK_HANDLERS,

  subscribe: ({ topics }, _, client) => client.subscribe(topics),
  input: ({ step }, { player, scenario }) => player.input(parseInput(step, scenario)),

  pause: (_, { player }) => player.pause(),
  resume: (_, { player }) => player.resume(),
  step: ({ to }, { player }) => player.step(to),
  speed: ({ speed }, { player }) => player.setSpeed(speed),
  pauseOn: ({ type: _, ...pauseOn }, { player }) => player.setPauseOn(pauseOn),
  restart: ({ replay }, session) => session.restart(replay),
  rewind: ({ toMs, replay }, session) => session.rewind(toMs, replay),
  seek: ({ toMs }, session) => session.seek(toMs),
  params: ({ params, replay }, session) => session.setParams(params, replay),
  compare: ({ variant }, session) => session.compare(variant),

  timeline: ({ side = "a", ...window }, { player }, client) =>
    player.run.timeline(side, window, client.progressOf("timeline")),
  follow: ({ side = "a", journey }, { player }) => player.run.trail(side, { id: journey }),
  worst: ({ side = "a", event }, { player }) => player.run.trail(side, { worstOf: event ?? null }),
  flow: ({ side = "a", step }, { player }) => player.run.flow(side, step),
  report: ({ side = "a" }, { player }) => player.run.report(side),
  async check(_, session, client) {
    const run = session.runs;
    const report = await session.check(client.progressOf("check"));
    return { report, passed: passed(report), run };
  },
  record({ name }, session) {
    const recording = session.player.run.recording();
    const text = editing.record(session.project, recording, session.sideOf("a").firmware, name);
    void session.publishFiles();
    return { text };
  },
  export: sendExport,

  catalogue,
  labs: (_, { navigation: { source }, project }) => ({
    labs: source.labs(),
    files: source.files(project.folder),
  }),
  open: (which, session) => session.open(which),
  async draft(edit, session, client) {
    try {
      editing.draft(session.project, { author: client.id, ...edit });
    } catch (error) {
      // A conflict may be with another process's draft, which the client has yet to be shown.
      void session.publishFiles();
      throw error;
    }
    return { problems: await session.publishFiles() };
  },
  discard(request, session, client) {
    editing.discard(session.project, { author: client.id, ...request });
    void session.publishFiles();
  },
  async save(edit, session, client) {
    const revision = revisionOf(edit.text);
    if (edit.open) {
      editing.addScenario(session.project, edit.name, edit.text);
      await session.open({ file: edit.name });
      return { revision, problems: session.problems, keptAs: null };
    }
    try {
      const keptAs = editing.save(session.project, { author: client.id, ...edit });
      await session.reload(edit.replay);
      return { revision, problems: session.problems, keptAs };
    } finally {
      void session.publishFiles();
    }
  },
  original: ({ name }, { project }) => ({ text: editing.original(project, name) }),
  wire(request, session) {
    const copy = wire(session.project, request);
    return copy === null ? session.reload() : session.open({ file: copy });
  },
  handout: (_, { project, navigation }) => sendHandouts(project, navigation.source),
  attachment: ({ name }, { project, options }) => sendAttachment(project, name, options.download),
  answer(answer, session) {
    keepAnswer(session.project.folder, answer);
    void session.publishFiles();
  },
};
