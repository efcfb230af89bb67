// Seeded random exercises, as a teacher would write them, and their drawn form.
import { Random } from "../../hal/mcu/random.js";
import { readContents } from "../../sim/scenario/format.js";

export const exerciseOf = (exercise, seed = 1) =>
  readContents({ exercise, seed }).scenario.exercise;

/** Small numbers, so that queues fill and many things fall on one instant. */
export function randomExercise(seed) {
  const random = new Random(seed, "test");
  const upTo = (most) => Math.floor(random.next() * (most + 1));
  const chance = (share) => random.next() < share;
  const pick = (items) => items[upTo(items.length - 1)];
  const types = ["A", "B", "C", "D"];
  const hasSteps = chance(0.5);
  const events = Object.fromEntries(
    types.map((type, index) => {
      const later = types.slice(index + 1);
      const post = () => ({ event: `${pick(later)}{}`, ...(chance(0.5) && { if: ">= 5" }) });
      const chunks = chance(0.1) ? 2 + upTo(1) : 1;
      const handler = {
        cost: `${upTo(3) * 5 * chunks}ms`,
        chunks,
        posts: later.length > 0 && chance(0.3) ? Array.from({ length: 1 + upTo(1) }, post) : [],
        ...(chance(0.6) && { says: `${type} got {}` }),
      };
      return [type, handler];
    }),
  );
  const fairness = pick([
    {},
    {},
    { maxUrgentInARow: 1 + upTo(1) },
    hasSteps ? {} : { agingMs: 10 },
  ]);
  const queue = {
    capacity: hasSteps ? 1 + upTo(5) : upTo(5),
    overflow: pick(["reject-newest", "drop-oldest"]),
    coalesce: types.filter(() => chance(0.15)),
    ...(chance(0.6) && {
      priorities: Object.fromEntries(types.map((type) => [type, upTo(2)])),
      ...fairness,
    }),
  };
  const event = () => `${pick(types)}${upTo(9)}`;
  const more = (make) => Array.from({ length: 3 + upTo(8) }, make);
  return {
    queue: chance(0.1) ? "direct" : queue,
    events,
    ...(hasSteps
      ? { steps: [event(), ...more(() => (chance(0.55) ? event() : "handle"))] }
      : { arrivals: more(() => ({ at: `${upTo(12) * 5}ms`, post: event() })) }),
  };
}
