// Reads an exercise's `queue`: EventQueue's options, or "direct".

import type { Rules } from "../../engine/exercise/exercise.js";
import { message } from "../../messages/message.js";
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
const policy = keyword(message("exercise.policy"), ["reject-newest", "drop-oldest"]);

const overflow: typeof policy = {
  schema: policy.schema,
  read(value) {
    if (!spelt(String(value), ["back-pressure"])) return policy.read(value);
    return refuse(message("exercise.backPressure"), message("exercise.backPressureRemedy"));
  },
};

const options = section(message("exercise.theQueue"), {
  capacity: withDefault(
    about("How many events can wait.", drawnNumber(0, EXERCISE_LIMITS.capacity)),
    8,
  ),
  overflow: withDefault(about("What a full queue does.", overflow), "reject-newest"),
  priorities: optional(
    about(
      "By event type. Larger is more urgent, and the default is 0.",
      named(drawnNumber(-MOST, MOST), EXERCISE_LIMITS.types, message("nouns.priorities")),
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
      oneOrList(name, EXERCISE_LIMITS.types, message("nouns.eventTypes")),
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
      message("exercise.notQueue", { direct: DIRECT, value: quote(value) }),
      message("exercise.notQueueRemedy", { direct: DIRECT }),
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
    refuse(
      message("exercise.needsPriorities", { key }),
      message("exercise.needsPrioritiesRemedy"),
      [key],
    );
  }
  if (agingMs && hasSteps) {
    refuse(message("exercise.agingWithSteps"), message("exercise.agingWithStepsRemedy"), [
      "agingMs",
    ]);
  }
  if ((written.name?.length ?? 0) > EXERCISE_LIMITS.typeLength) {
    const cause = message("field.nameTooLong", { nameLength: EXERCISE_LIMITS.typeLength });
    refuse(cause, undefined, ["name"]);
  }
  return (random) => {
    const capacity = written.capacity(random);
    if (capacity === 0 && hasSteps) {
      refuse(
        message("exercise.noCapacity"),
        message("exercise.noCapacityRemedy", { direct: DIRECT }),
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
