import type { Exercise, PaperHandler } from "../../engine/exercise/exercise.js";
import { writeDuration } from "../quantity.js";
import { HANDLE } from "./events.js";

/** The `exercise` key that reads back to this very variant, whatever the seed. */
export function writeExercise(exercise: Exercise): object {
  const { queue, handlers } = exercise;
  const events = Object.fromEntries(handlers.map((each) => [each.type, writeHandler(each)]));
  if ("steps" in exercise) {
    const steps = exercise.steps.map((step) => (step === HANDLE ? step : step.name));
    return { queue, events, steps };
  }
  const arrivals = exercise.arrivals.map(({ atMs, event }) => ({
    at: writeDuration(atMs),
    post: event.name,
  }));
  return { queue, events, arrivals };
}

function writeHandler({ costMs, chunks, says, posts }: PaperHandler): object {
  const written = posts.map(({ event: { name, short }, if: test }) => ({
    event: name,
    ...(short !== name && { short }),
    ...(test && { if: `${test.operator} ${test.value}` }),
  }));
  return { cost: writeDuration(costMs), chunks, posts: written, ...(says && { says }) };
}
