// Reads an exercise's `queue`: EventQueue's options, or "direct".
import type { Rules } from "../../engine/exercise/exercise.js";
import { spelt } from "../../spelling.js";
import {
  about,
  type Field,
  keyword,
  name,
  named,
  optional,
  section,
  withDefault,
} from "../field.js";
import { EXERCISE_LIMITS } from "../limits.js";
import { quote, readEach, refuse, within } from "../mistake.js";
import { oneOrList, refuseType } from "./events.js";
import { type Drawn, drawnDuration, drawnNumber } from "./ranges.js";

const DIRECT = "direct";
const MOST = 1_000_000;
const policy = keyword("policy for a full queue", ["reject-newest", "drop-oldest"]);

const overflow: typeof policy = {
  schema: policy.schema,
  read(value) {
    if (!spelt(String(value), ["back-pressure"])) return policy.read(value);
    return refuse(
      "Back-pressure makes a sender wait, and an exercise has no sender that can.",
      'Use "reject-newest" or "drop-oldest". The lab back-pressure shows it with firmware.',
    );
  },
};

const options = section("the queue", {
  capacity: withDefault(
    about("How many events can wait.", drawnNumber(0, EXERCISE_LIMITS.capacity)),
    8,
  ),
  overflow: withDefault(about("What a full queue does.", overflow), "reject-newest"),
  priorities: optional(
    about(
      "By event type. Larger is more urgent, and the default is 0.",
      named(drawnNumber(-MOST, MOST), EXERCISE_LIMITS.types, "priorities"),
    ),
  ),
  agingMs: optional(
    about(
      "Each wait of this length adds 1 to an event's priority.",
      drawnDuration({ min: 0.001, max: EXERCISE_LIMITS.timeMs }, "ms"),
    ),
  ),
  maxUrgentInARow: optional(
    about(
      "After this many events have left ahead of older ones, the oldest goes next.",
      drawnNumber(1, MOST),
    ),
  ),
  coalesce: withDefault(
    about(
      "An event of these types replaces the newest waiting event, if that has the same type.",
      oneOrList(name, EXERCISE_LIMITS.types, "event types"),
    ),
    [],
  ),
  name: optional(about("Its name in reports.", name)),
});

export type WrittenQueue = ReturnType<typeof options.read> | typeof DIRECT;

export const queue: Field<WrittenQueue> = {
  schema: { anyOf: [{ ...options.schema, type: ["object", "null"] }, { enum: [DIRECT, "fifo"] }] },
  read(value) {
    if (typeof value === "object") return options.read(value);
    if (spelt(String(value), [DIRECT])) return DIRECT;
    if (spelt(String(value), ["fifo"])) return options.read({});
    return refuse(
      `Expected the queue's options or "${DIRECT}", but found ${quote(value)}.`,
      `Write "fifo" for a FIFO, { priorities: { E: 2 } } for priorities, or "${DIRECT}" for no queue.`,
    );
  },
};

export function readQueue(
  written: WrittenQueue,
  types: string[],
  hasSteps: boolean,
): Drawn<Rules["queue"]> {
  if (written === DIRECT) return () => DIRECT;
  const { priorities, agingMs, maxUrgentInARow, coalesce } = written;
  const known = (type: string): unknown => types.includes(type) || refuseType(type, types);
  within("priorities", () => readEach(Object.entries(priorities ?? {}), (_, type) => known(type)));
  within("coalesce", () => readEach(coalesce.entries(), known));
  for (const [key, given] of Object.entries({ agingMs, maxUrgentInARow })) {
    if (!given || priorities) continue;
    refuse(`"${key}" changes nothing in a FIFO.`, 'Add "priorities", or remove it.', [key]);
  }
  if (agingMs && hasSteps) {
    refuse(
      "Aging counts time, and steps have no times.",
      'Use "arrivals" in place of "steps", or "maxUrgentInARow" in place of "agingMs".',
      ["agingMs"],
    );
  }
  if ((written.name?.length ?? 0) > EXERCISE_LIMITS.typeLength) {
    const cause = `The name is longer than the limit of ${EXERCISE_LIMITS.typeLength} characters.`;
    refuse(cause, undefined, ["name"]);
  }
  return (random) => {
    const capacity = written.capacity(random);
    if (capacity === 0 && hasSteps) {
      refuse(
        "With a capacity of 0, an event has nowhere to wait between two steps.",
        `Use "arrivals" in place of "steps", a capacity of 1 or more, or queue: ${DIRECT}.`,
        ["capacity"],
      );
    }
    const drawn = Object.entries(priorities ?? {}).map(([type, draw]) => [type, draw(random)]);
    return {
      name: written.name,
      capacity,
      overflow: written.overflow,
      priorities: priorities && Object.fromEntries(drawn),
      agingMs: agingMs?.(random),
      maxUrgentInARow: maxUrgentInARow?.(random),
      coalesce,
    };
  };
}
