import { passed } from "../../sim/engine/expectations.js";
import { catalogue } from "../../sim/live/catalogue.js";
import { parseInput } from "../../sim/scenario/step.js";
import type { ClientMessage, RequestType, Results } from "../messages.js";
import { discardDraft } from "./drafts.js";
import * as editing from "./editing.js";
import { revisionOf } from "./folder.js";
import type { Viewer } from "./viewer.js";
import type { Workbench } from "./workbench.js";

type Answer<T extends RequestType> = T extends keyof Results ? Results[T] : unknown;

type Handlers = {
  [T in RequestType]: (
    message: ClientMessage<T>,
    bench: Workbench,
    viewer: Viewer,
  ) => Answer<T> | Promise<Answer<T>>;
};

const HANDLERS: Handlers = {
  subscribe: ({ topics }, _, viewer) => viewer.subscribe(topics),
  input: ({ step }, { player, scenario }) => player.input(parseInput(step, scenario)),

  pause: (_, { player }) => player.pause(),
  resume: (_, { player }) => player.resume(),
  step: ({ to }, { player }) => player.step(to),
  speed: ({ speed }, { player }) => player.setSpeed(speed),
  pauseOn: ({ type: _, ...pauseOn }, { player }) => player.setPauseOn(pauseOn),
  restart: ({ replay }, bench) => bench.restart(replay),
  rewind: ({ toMs }, bench) => bench.rewind(toMs),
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
    const text = editing.record(bench.project, bench.player.run.recording, name);
    bench.showFiles();
    return { text };
  },

  catalogue,
  labs: (_, { shelf, project }) => ({ labs: shelf.labs(), files: shelf.files(project.folder) }),
  open(message, bench) {
    const { shelf, project } = bench;
    return bench.open(
      "lab" in message ? shelf.lab(message.lab) : shelf.file(message.file, project.folder),
    );
  },
  async draft(edit, bench) {
    editing.draft(bench.project, edit);
    bench.showFiles();
    return { problems: await editing.review(bench.project, edit, bench.mainFileOf(edit.name)) };
  },
  discard({ name }, bench) {
    discardDraft(bench.project.folder, name);
    bench.showFiles();
  },
  async save(edit, bench) {
    try {
      const keptAs = editing.save(bench.project, edit);
      await bench.reload(edit.replay);
      return { revision: revisionOf(edit.text), problems: bench.problems, keptAs };
    } finally {
      bench.showFiles();
    }
  },
  original: ({ name }, { project }) => ({ text: editing.original(project, name) }),
  wire(message, bench) {
    editing.wire(bench.project, message);
    return bench.reload();
  },
};

/** Later requests wait for these to finish. The others only have to begin in order. */
const HOLDS_THE_TURN: RequestType[] = ["input", "pause", "compare", "open", "save", "wire"];

function handle<T extends RequestType>(
  message: ClientMessage<T>,
  bench: Workbench,
  viewer: Viewer,
) {
  return HANDLERS[message.type](message, bench, viewer);
}

/** Resolves with what the reply carries. */
export async function serve(
  message: ClientMessage,
  bench: Workbench,
  viewer: Viewer,
): Promise<unknown> {
  const { answer } = await bench.inTurn(async () => {
    const answer = handle(message, bench, viewer);
    if (HOLDS_THE_TURN.includes(message.type)) await answer;
    return { answer };
  });
  return (await answer) ?? null;
}
