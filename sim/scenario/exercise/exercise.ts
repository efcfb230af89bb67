// Reads the `exercise` key, and draws the variant that the seed chooses.

import { Random } from "../../../hal/mcu/random.js";
import {
  type Arrival,
  type Exercise,
  type PaperHandler,
  type PaperStep,
  toMicroseconds,
} from "../../engine/exercise/exercise.js";
import { solve } from "../../engine/exercise/solve.js";
import type { Scenario } from "../../engine/scenario.js";
import { message } from "../../messages/message.js";
import { appliesTo, checkConditions, conditionParams } from "../expect-when.js";
import { about, flag, list, optional, section, withDefault } from "../field.js";
import { EXERCISE_LIMITS, LIMITS } from "../limits.js";
import { type Path, readEach, refuse, within } from "../mistake.js";
import type { Control } from "../presentation.js";
import { writeDuration } from "../quantity.js";
import { events, eventText, readEvent, readHandlers, readStep } from "./events.js";
import { queue, readQueue, type WrittenQueue } from "./queue.js";
import { drawnDuration, drawnNumber, shuffled } from "./ranges.js";
import { checkData, checkWork, refuseTooManyPosts } from "./work.js";

type Params = Scenario["params"];

/** The exercise that runs while the params have these values. */
export interface ConditionalExercise {
  params: Params;
  exercise: Exercise;
  /** Unless the file says otherwise, long enough for all of its work. */
  durationMs: number;
}

const time = (min: number) => drawnDuration({ min, max: EXERCISE_LIMITS.timeMs });

const arrival = section(message("exercise.anArrival"), {
  at: about(message("exercise.arrivalAt"), time(0)),
  post: about(message("exercise.arrivalPost"), eventText),
  every: optional(about("The interval, if it repeats.", time(0))),
  count: optional(about("How many times in all.", drawnNumber(1, EXERCISE_LIMITS.posts))),
});

const queueCase = section(message("exercise.aQueueEntry"), {
  params: conditionParams,
  queue: about(message("exercise.queueFor"), queue),
});

const written = section(message("exercise.anExercise"), {
  queue: withDefault(about('EventQueue\'s options, or "direct" for no queue.', queue), {}),
  queueWhen: withDefault(
    about(
      "Other queues, for certain values of params.",
      list(queueCase, EXERCISE_LIMITS.queues, message("nouns.entries")),
    ),
    [],
  ),
  events: about(message("exercise.events"), events),
  steps: optional(
    about(
      'Each posts that event, or is "handle", which handles one.',
      list(eventText, EXERCISE_LIMITS.steps, message("nouns.steps")),
    ),
  ),
  arrivals: optional(
    about(
      "When each event arrives. The loop runs by itself.",
      list(arrival, EXERCISE_LIMITS.posts, message("nouns.arrivals")),
    ),
  ),
  shuffle: withDefault(about("Whether the seed permutes the posts.", flag), false),
});

export const exercise: typeof written = {
  ...written,
  schema: { ...written.schema, oneOf: [{ required: ["steps"] }, { required: ["arrivals"] }] },
};

export type WrittenExercise = ReturnType<typeof written.read>;

interface Context {
  seed: number;
  params: Params;
  controls: Record<string, Control>;
  /** If the file gives one, as a saved run does. */
  durationMs?: number;
}

/** Those of `queueWhen` first, and last the one that applies to any params. */
export function readExercise(
  read: WrittenExercise,
  { seed, params, controls, durationMs }: Context,
): ConditionalExercise[] {
  const types = Object.keys(read.events);
  const stream = (name: string): Random => new Random(seed, `exercise ${name}`);
  const handlers = within("events", () => readHandlers(read.events))(stream("events"));
  const posts = readPosts(read, handlers, stream("posts"));
  const withQueue = (given: WrittenQueue, path: Path): Omit<ConditionalExercise, "params"> => {
    const draw = () => readQueue(given, types, "steps" in posts)(stream("queue"));
    const drawn = { queue: at(path, draw), handlers, ...posts };
    checkWork(drawn);
    return { exercise: drawn, durationMs: durationMs ?? durationOf(drawn) };
  };
  const cases = within("queueWhen", () => checkConditions(read.queueWhen, params, controls));
  return [
    ...cases.map((each, index) => ({
      params: each.params,
      ...withQueue(each.queue, ["queueWhen", index, "queue"]),
    })),
    { params: {}, ...withQueue(read.queue, ["queue"]) },
  ];
}

/** The part of a scenario that its params choose. It is empty if there is no exercise. */
export function exerciseFor(
  all: ConditionalExercise[],
  params: Params,
): Partial<Pick<Scenario, "exercise" | "durationMs" | "timing">> {
  const found = all.find((each) => appliesTo(each, params));
  return found ? { exercise: found.exercise, durationMs: found.durationMs, timing: "ideal" } : {};
}

function at<T>([key, ...rest]: Path, read: () => T): T {
  return key === undefined ? read() : within(key, () => at(rest, read));
}

/** A run leaves out its last instant, so it goes on to the next whole millisecond. */
function durationOf(drawn: Exercise): number {
  const durationMs = Math.floor(solve(drawn).doneAtMs ?? 0) + 1;
  if (durationMs <= LIMITS.durationMs) return durationMs;
  return refuse(
    message("exercise.tooLong", { durationMs: writeDuration(LIMITS.durationMs) }),
    message("exercise.tooLongRemedy"),
  );
}

function readPosts(
  { steps, arrivals, shuffle }: WrittenExercise,
  handlers: PaperHandler[],
  random: Random,
): { steps: PaperStep[] } | { arrivals: Arrival[] } {
  const choice = message("exercise.stepsOrArrivals");
  if (steps && arrivals) {
    refuse(message("exercise.both"), message("exercise.bothRemedy", { choice }), ["arrivals"]);
  }
  if (steps) return { steps: within("steps", () => readSteps(steps, handlers, shuffle, random)) };
  if (!arrivals) refuse(message("exercise.neither"), message("exercise.neitherRemedy", { choice }));
  return { arrivals: within("arrivals", () => readArrivals(arrivals, handlers, shuffle, random)) };
}

const typesOf = (handlers: PaperHandler[]): string[] => handlers.map(({ type }) => type);

function readSteps(
  texts: string[],
  handlers: PaperHandler[],
  shuffle: boolean,
  random: Random,
): PaperStep[] {
  const steps = readEach(texts.entries(), (text): PaperStep => {
    const step = readStep(text, typesOf(handlers))(random);
    return step === "handle" ? step : checkData(handlers, step);
  }).map(([, step]) => step);
  const posts = steps.filter((step) => step !== "handle");
  if (posts.length === 0) refuse(message("exercise.noPosts"), message("exercise.noPostsRemedy"));
  if (!shuffle) return steps;
  const order = shuffled(posts, random);
  return steps.map((step) => (step === "handle" ? step : (order.shift() as PaperStep)));
}

function readArrivals(
  entries: NonNullable<WrittenExercise["arrivals"]>,
  handlers: PaperHandler[],
  shuffle: boolean,
  random: Random,
): Arrival[] {
  if (entries.length === 0)
    refuse(message("exercise.noArrivals"), message("exercise.noArrivalsRemedy"));
  let total = 0;
  const repeated = readEach(entries.entries(), ({ at, post, every, count }): Arrival[] => {
    if (every && !count) {
      refuse(message("exercise.everyWithoutCount"), message("exercise.everyWithoutCountRemedy"), [
        "every",
      ]);
    }
    if (count && !every) {
      const remedy = message("exercise.countWithoutEveryRemedy");
      refuse(message("exercise.countWithoutEvery"), remedy, ["count"]);
    }
    const event = within("post", () => readEvent(post, typesOf(handlers)));
    const [atMs, everyMs, length] = [at(random), every?.(random) ?? 0, count?.(random) ?? 1];
    total += length;
    if (total > EXERCISE_LIMITS.posts) refuseTooManyPosts([]);
    return Array.from({ length }, (_, nth) => ({
      atMs: toMicroseconds(atMs + nth * everyMs),
      event: checkData(handlers, event(random), ["post"]),
    }));
  });
  // The sort is stable, so those of one instant stay as they are written.
  const arrivals = repeated.flatMap(([, each]) => each).sort((a, b) => a.atMs - b.atMs);
  if (!shuffle) return arrivals;
  const order = shuffled(arrivals, random);
  return arrivals.map(({ atMs }, index) => ({ ...(order[index] as Arrival), atMs }));
}
