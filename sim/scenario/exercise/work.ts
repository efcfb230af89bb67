// Makes sure that an exercise's work ends, and is within the limits, before any of it is run.

import {
  type Exercise,
  handlerOf,
  numberIn,
  type PaperEvent,
  type PaperHandler,
  postsOf,
} from "../../engine/exercise/exercise.js";
import { bare } from "../../engine/typos.js";
import { grouped, message } from "../../messages/message.js";
import { shorten } from "../../spelling.js";
import { EXERCISE_LIMITS } from "../limits.js";
import { type Path, quote, refuse } from "../mistake.js";

const { posts: MOST_POSTS, chain: LONGEST_CHAIN, eventLength } = EXERCISE_LIMITS;

export function refuseTooManyPosts(path: Path): never {
  return refuse(
    message("exercise.tooManyPosts", { mostPosts: grouped(MOST_POSTS) }),
    message("exercise.tooManyPostsRemedy"),
    path,
  );
}

/** Refuses data that a condition of its handler needs as a number, since that would silently fail. */
export function checkData(
  handlers: PaperHandler[],
  event: PaperEvent,
  path: Path = [],
): PaperEvent {
  const { type, data, name } = event;
  if (numberIn(data) !== undefined) return event;
  const [, from, to] = /^(-?\d+) *(?:[-–—…~]|\.{3,}|to|a) *(-?\d+)$/.exec(data) ?? [];
  const test = handlers
    .find((handler) => handler.type === type)
    ?.posts.flatMap((post) => post.if ?? [])
    .find(
      ({ operator, value }) => /[<>]/.test(operator) || (from && numberIn(value) !== undefined),
    );
  if (!test) return event;
  const start = data === "" ? `${type} ` : name.slice(0, -data.length);
  return refuse(
    message("exercise.dataNotNumber", {
      name: quote(name),
      type: quote(type),
      operator: test.operator,
      value: test.value,
    }),
    from
      ? message("exercise.writeRange", { start, from, to: to ?? "" })
      : message("exercise.writeNumber", { start, value: test.value }),
    path,
  );
}

/** Counts as though no event were lost, so that the verdict does not depend on the queue's luck. */
export function checkWork(exercise: Exercise): void {
  const [form, first] =
    "steps" in exercise
      ? ["steps", exercise.steps.filter((step) => step !== "handle")]
      : ["arrivals", exercise.arrivals.map(({ event }) => event)];
  checkDistinct(first, form);
  // With a queue, each step handles one event at most. So an event may post itself, as a held key does.
  const endsAnyway = form === "steps" && exercise.queue !== "direct";
  let level = first;
  let posts = 0;

  const postedBy = (event: PaperEvent): { event: PaperEvent; path: Path }[] =>
    postsOf(exercise, event).map(({ place, event: next }) => {
      const path = ["events", event.type, "posts", place];
      if (Math.max(next.name.length, next.short.length) <= eventLength)
        return { event: checkData(exercise.handlers, next, path), path };
      return refuse(
        message("exercise.postTooLong", { name: quote(next.name), eventLength }),
        message("exercise.postTooLongRemedy"),
        path,
      );
    });

  const follow = (event: PaperEvent, causes: string[]): void => {
    posts += handlerOf(exercise, event).chunks;
    if (posts > MOST_POSTS) refuseTooManyPosts([form]);
    const chain = [...causes, event.name];
    for (const { event: next, path } of postedBy(event)) {
      const again = chain.indexOf(next.name);
      if (again >= 0 || chain.length >= LONGEST_CHAIN)
        refuseChain([...chain, next.name], again, path);
      follow(next, chain);
    }
  };

  if (!endsAnyway) {
    for (const event of first) follow(event, []);
    return;
  }
  const seen = new Set<string>();
  const isNew = ({ name }: PaperEvent): boolean => !seen.has(name) && Boolean(seen.add(name));
  const handles = "steps" in exercise ? exercise.steps.length - first.length : 0;
  for (let depth = 0; depth < handles && level.length > 0; depth++) {
    level = level
      .flatMap(postedBy)
      .map(({ event }) => event)
      .filter(isNew);
    if (seen.size > MOST_POSTS) refuseTooManyPosts([form]);
  }
}

/** Letter case and accents do not count in an answer, so they cannot be all that differs. */
function checkDistinct(events: PaperEvent[], form: string): void {
  const seen = new Map<string, PaperEvent>();
  for (const event of events) {
    const key = `${event.type} ${bare(event.data)}`;
    const first = seen.get(key) ?? event;
    seen.set(key, first);
    if (first.data === event.data) continue;
    refuse(
      message("exercise.indistinct", { type: quote(first.name), first: quote(event.name) }),
      message("exercise.sameDataRemedy"),
      [form],
    );
  }
}

/** `again` is where the last name came before, or -1. */
function refuseChain(names: string[], again: number, path: Path): never {
  const remedy = message("exercise.chainRemedy");
  if (again < 0) {
    const cause = message("exercise.chainTooLong", { longestChain: LONGEST_CHAIN });
    return refuse(cause, remedy, path);
  }
  const circle = names.slice(again);
  return refuse(
    message("exercise.endlessChain", {
      event: quote(circle[0]),
      chain: shorten(circle.join(" → ")),
    }),
    remedy,
    path,
  );
}
