import { passed } from "../engine/expectations.js";
import { revisionOf } from "../files/revision.js";
import { parseInput } from "../scenario/step.js";
import { catalogue } from "./catalogue.js";
import { keepAnswer } from "./files/answers.js";
import * as editing from "./files/editing.js";
import { wire } from "./files/rewiring.js";
import type { ClientMessage, RequestType, Results } from "./protocol/messages.js";
import type { Session } from "./session.js";
import type { Subscriber } from "./subscriber.js";

type Answer<T extends RequestType> = T extends keyof Results ? Results[T] : unknown;

type Handlers = {
  [T in RequestType]: (
    message: ClientMessage<T>,
    bench: Session,
    subscriber: Subscriber,
  ) => Answer<T> | Promise<Answer<T>>;
};

const HANDLERS: Handlers = {
  subscribe: ({ topics }, _, subscriber) => subscriber.subscribe(topics),
  input: ({ step }, { player, scenario }) => player.input(parseInput(step, scenario)),

  pause: (_, { player }) => player.pause(),
  resume: (_, { player }) => player.resume(),
  step: ({ to }, { player }) => player.step(to),
  speed: ({ speed }, { player }) => player.setSpeed(speed),
  pauseOn: ({ type: _, ...pauseOn }, { player }) => player.setPauseOn(pauseOn),
  restart: ({ replay }, bench) => bench.restart(replay),
  rewind: ({ toMs, replay }, bench) => bench.rewind(toMs, replay),
  params: ({ params, replay }, bench) => bench.setParams(params, replay),
  compare: ({ variant }, bench) => bench.compare(variant),

  timeline: ({ side = "a", ...window }, { player }) => player.run.timeline(side, window),
  follow: ({ side = "a", journey }, { player }) => player.run.trail(side, { id: journey }),
  worst: ({ side = "a", event }, { player }) => player.run.trail(side, { worstOf: event ?? null }),
  report: ({ side = "a" }, { player }) => player.run.report(side),
  async check(_, bench) {
    const report = await bench.check();
    return { report, passed: passed(report) };
  },
  record({ name }, bench) {
    const recording = bench.player.run.recording();
    const text = editing.record(bench.project, recording, bench.sideOf("a").firmware, name);
    void bench.showFiles();
    return { text };
  },

  catalogue,
  labs: (_, { navigation: { source }, project }) => ({
    labs: source.labs(),
    files: source.files(project.folder),
  }),
  open: (which, bench) => bench.open(which),
  async draft(edit, bench, subscriber) {
    try {
      editing.draft(bench.project, { author: subscriber.id, ...edit });
    } catch (error) {
      // A conflict may be with another process's draft, which the client has yet to be shown.
      void bench.showFiles();
      throw error;
    }
    return { problems: await bench.showFiles() };
  },
  discard(request, bench, subscriber) {
    editing.discard(bench.project, { author: subscriber.id, ...request });
    void bench.showFiles();
  },
  async save(edit, bench, subscriber) {
    const revision = revisionOf(edit.text);
    if (edit.open) {
      editing.addScenario(bench.project, edit.name, edit.text);
      await bench.open({ file: edit.name });
      return { revision, problems: bench.problems, keptAs: null };
    }
    try {
      const keptAs = editing.save(bench.project, { author: subscriber.id, ...edit });
      await bench.reload(edit.replay);
      return { revision, problems: bench.problems, keptAs };
    } finally {
      void bench.showFiles();
    }
  },
  original: ({ name }, { project }) => ({ text: editing.original(project, name) }),
  wire(request, bench) {
    const copy = wire(bench.project, request);
    return copy === null ? bench.reload() : bench.open({ file: copy });
  },
  answer(answer, bench) {
    keepAnswer(bench.navigation.answersFolder, answer);
    void bench.showFiles();
  },
};

/** Later requests wait for these to finish. The others only have to begin in order. */
const HOLDS_THE_TURN: RequestType[] = ["input", "pause", "compare", "open", "save", "wire"];

/** These read a file and then write it. Each does both before its first `await`, under the lock. */
const WRITES_FILES: RequestType[] = ["draft", "discard", "save", "wire", "record", "answer"];

function handle<T extends RequestType>(
  message: ClientMessage<T>,
  bench: Session,
  subscriber: Subscriber,
) {
  return HANDLERS[message.type](message, bench, subscriber);
}

/** Resolves with what the reply carries. */
export async function serve(
  message: ClientMessage,
  bench: Session,
  subscriber: Subscriber,
): Promise<unknown> {
  const { answer } = await bench.inTurn(async () => {
    // Wrapped in an object, so that only the turn can wait for it.
    const begin = () => {
      const answer = Promise.resolve(handle(message, bench, subscriber));
      // It may fail while the lock is being released, before anything has awaited it.
      answer.catch(() => {});
      return { answer };
    };
    const { exclusively } = bench.options;
    const isLocked = exclusively && WRITES_FILES.includes(message.type);
    const begun = isLocked ? await exclusively(begin) : begin();
    if (HOLDS_THE_TURN.includes(message.type)) await begun.answer;
    return begun;
  });
  const result = await answer.finally(
    () => WRITES_FILES.includes(message.type) && bench.options.files.commit(),
  );
  return result ?? null;
}
