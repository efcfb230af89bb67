import { type OpeningScreen, openingScreen } from "../opening-screen.js";
import { writeDuration } from "../quantity.js";
import type { ConditionalExercise } from "./exercise.js";
import { gives } from "./other-keys.js";

/** About how long a whole exercise takes to play. */
const PLAY_MS = 10_000;

/**
 * An exercise opens on its sheet. Its run is the answer, so that waits until the student plays it.
 * `written` is the file's own `opening`, whose keys count over these.
 */
export function exerciseOpening(all: ConditionalExercise[], written: unknown): OpeningScreen {
  const durationMs = Math.max(...all.map((each) => each.durationMs));
  const whole = writeDuration(durationMs);
  const speed = Math.max(0.001, Number((durationMs / PLAY_MS).toPrecision(1)));
  const defaults = { view: "lab", board: false, paused: true, zoom: whole, until: whole };
  const own = written ?? {};
  const unsaid = Object.entries({ ...defaults, speed: Math.min(1, speed) }).filter(
    ([key]) => !gives(own, key),
  );
  return openingScreen.read({ ...Object.fromEntries(unsaid), ...own });
}
