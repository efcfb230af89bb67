// The right answers to a sheet. They are the result of running the exercise on the chip.
import type { Exercise } from "../engine/exercise/exercise.js";
import type { Post, StepResult } from "../engine/exercise/log.js";
import { solve } from "../engine/exercise/solve.js";

/** Plain data, which survives JSON. */
export interface Key {
  steps: StepResult[];
  posts: Post[];
}

export function keyOf(exercise: Exercise): Key {
  const { steps, posts } = solve(exercise);
  return { steps, posts };
}
