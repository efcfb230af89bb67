// A timeline step as it is written, `{ at: 1s, press: up }`, and as the engine takes it.

import type { DeviceKind } from "../../devices/device.js";
import { EDGES_PER_DETENT } from "../../devices/encoder.js";
import { LINES } from "../../hal/mcu/names.js";
import type { Action, Input, Repeat, Scenario, Step } from "../engine/scenario.js";
import { grouped, message } from "../messages/message.js";
import { listed, spelt, suggest } from "../spelling.js";
import { deviceNamed, kindOf } from "./device.js";
import {
  about,
  type Field,
  flag,
  flagIn,
  type JsonSchema,
  keyword,
  list,
  mapping,
  name,
  optional,
  readLater,
  refuseKey,
  type Shape,
  section,
  text,
  type Values,
  withDefault,
} from "./field.js";
import { LIMITS } from "./limits.js";
import { explained, quote, readEach, refuse, within } from "./mistake.js";
import { plainData } from "./plain.js";
import { duration, number, wholeNumber, writeDuration } from "./quantity.js";

/** What a step is checked against. */
type StepContext = Pick<Scenario, "devices" | "chip">;

const MOST_DETENTS = 100_000;
const DETENT_MS = 40;

const WHEN = {
  at: about(message("steps.at"), duration()),
  every: optional(about("Repeats the step at this interval.", duration())),
  count: optional(about("How many times in all. Without it, to the end.", wholeNumber(1))),
  arrivals: optional(
    about(
      'With poisson, "every" is a mean.',
      keyword(message("steps.kindOfArrivals"), ["regular", "poisson"]),
    ),
  ),
};

const hold: Field<number | null> = {
  schema: { anyOf: [duration().schema, { const: "forever" }] },
  read(value) {
    if (typeof value !== "string" || /\d/.test(value)) return duration().read(value);
    if (spelt(value, ["forever"])) return null;
    return refuse(
      message("field.notDuration", { value: quote(value) }),
      message("steps.meantForever"),
    );
  },
};

const stallTarget: Field<string> = {
  schema: { type: "string" },
  read(value) {
    const target = name.read(value);
    const line = /^irq:(.*)$/i.exec(target)?.[1];
    if (line === undefined) return spelt(target, ["main"]) ?? target;
    const cause = message("steps.unknownLine", { line: quote(line) });
    const remedy = /^D\d+$/i.test(line) ? message("steps.pins") : undefined;
    return `irq:${spelt(line, LINES) ?? refuse(cause, remedy ?? suggest(line, LINES, message("checks.theLines")))}`;
  },
};

/** By the key that says what a step does. */
const FORMS = {
  press: form(
    {
      press: about("The button to press.", name),
      hold: withDefault(about('How long, or "forever" until a release.', hold), "80ms"),
    },
    ({ press, hold }, context) => {
      within("press", () => accepted("press", press, context));
      return { action: "press", device: press, holdMs: hold };
    },
  ),
  release: form({ release: about("The button to let go.", name) }, ({ release }, context) => {
    within("release", () => accepted("press", release, context));
    return { action: "release", device: release };
  }),
  pulse: form({ pulse: about("The source that gives one pulse.", name) }, ({ pulse }, context) => {
    within("pulse", () => accepted("pulse", pulse, context));
    return { action: "pulse", device: pulse };
  }),
  set: form(
    {
      set: about("The sensor, knob or switch that changes.", name),
      to: about(message("steps.to"), readLater({ type: ["number", "boolean"] })),
      over: withDefault(about("How long the change takes.", duration()), "0ms"),
    },
    ({ set, to, over }, context) => {
      const takes = within("set", () => accepted("set", set, context));
      if (takes.kind === "flag") {
        if (over > 0)
          refuse(
            message("steps.changesAtOnce", { set: quote(set) }),
            message("steps.changesAtOnceRemedy"),
            ["over"],
          );
        return { action: "set", device: set, to: within("to", () => flag.read(to)), overMs: 0 };
      }
      const takesFlag = takes.kind === "flag-or-number";
      const asFlag = takesFlag ? flagIn(to) : undefined;
      if (takesFlag && asFlag === undefined && !/\d/.test(String(to))) {
        const cause = message("steps.notFlagOrNumber", { unit: takes.unit, to: quote(to) });
        refuse(cause, undefined, ["to"]);
      }
      const value = asFlag ?? within("to", () => number(takes, takes.unit).read(to));
      return { action: "set", device: set, to: value, overMs: over };
    },
  ),
  turn: form(
    {
      turn: about("The encoder to turn.", name),
      by: about(message("steps.by"), wholeNumber(-MOST_DETENTS, MOST_DETENTS)),
      over: optional(
        about(`How long the turn takes. By default, ${DETENT_MS}ms a detent.`, duration()),
      ),
    },
    ({ turn, by, over = Math.abs(by) * DETENT_MS }, context) => {
      within("turn", () => accepted("turn", turn, context));
      if (by === 0) refuse(message("steps.turnByZero"), message("steps.turnByZeroRemedy"), ["by"]);
      const leastMs = (Math.abs(by) * EDGES_PER_DETENT * 1000) / context.chip.clockHz;
      if (over < leastMs) {
        refuse(
          message("steps.turnTooFast"),
          message("steps.turnTooFastRemedy", {
            leastMs: writeDuration(leastMs),
            detentMs: DETENT_MS,
          }),
          ["over"],
        );
      }
      return { action: "turn", device: turn, by, overMs: over };
    },
  ),
  send: form(
    {
      send: about("The serial sender.", name),
      text: optional(about("Sent as UTF-8.", text)),
      bytes: optional(list(wholeNumber(0, 255), LIMITS.sentBytes, message("nouns.bytes"))),
    },
    ({ send, text, bytes }, context) => {
      within("send", () => accepted("send", send, context));
      if ((text === undefined) === (bytes === undefined)) {
        refuse(message("steps.textOrBytes"), message("steps.textOrBytesRemedy"));
      }
      const sent = bytes ?? new TextEncoder().encode(text);
      if (sent.length > LIMITS.sentBytes) {
        refuse(message("steps.textTooLong", { sentBytes: grouped(LIMITS.sentBytes) }));
      }
      return { action: "send", device: send, bytes: [...sent] };
    },
  ),
  stall: form(
    {
      stall: about('An event type, "irq:LINE" or "main".', stallTarget),
      for: about(message("steps.stallFor"), duration()),
    },
    (step) => ({ action: "stall", target: step.stall, forMs: step.for }),
  ),
  reset: form(
    { reset: about("Pulls the reset pin.", keyword(message("steps.kindOfReset"), ["external"])) },
    () => ({ action: "reset" }),
  ),
} satisfies Record<Action["action"], unknown>;

const ACTIONS = Object.keys(FORMS) as Action["action"][];
const KEYS = [...new Set(Object.values(FORMS).flatMap(({ keys }) => keys))];

function form<S extends Shape>(
  shape: S,
  toAction: (values: Values<S>, context: StepContext) => Action,
) {
  const keys = Object.keys({ ...shape, ...WHEN });
  const { schema, read } = section(message("steps.ofKind", { keys: keys[0] ?? "" }), {
    ...shape,
    ...WHEN,
  });
  return {
    keys,
    schema,
    read(value: unknown, context: StepContext): Step {
      const values = read(value) as Values<S> & Values<typeof WHEN>;
      const repeat = repeatOf(values, context);
      return { atMs: values.at, ...toAction(values, context), ...(repeat && { repeat }) };
    },
  };
}

function repeatOf(
  { every, count, arrivals }: Values<typeof WHEN>,
  context: StepContext,
): Repeat | undefined {
  if (every === undefined) {
    if (count === undefined && arrivals === undefined) return undefined;
    const key = count === undefined ? "arrivals" : "count";
    refuse(message("steps.needsEvery", { key }), message("steps.needsEveryRemedy"), [key]);
  }
  const cycleMs = 1000 / context.chip.clockHz;
  if (every < cycleMs) {
    const cause = message("steps.underOneCycle", { every: writeDuration(every) });
    refuse(cause, message("steps.underOneCycleRemedy", { cycleMs: writeDuration(cycleMs) }), [
      "every",
    ]);
  }
  return { everyMs: every, count: count ?? null, arrivals: arrivals ?? "regular" };
}

/** What `device` says of `action`, which it must accept. */
function accepted<A extends keyof DeviceKind["accepts"]>(
  action: A,
  device: string,
  context: StepContext,
) {
  const config = deviceNamed(device, context.devices);
  const { accepts } = kindOf(config);
  const terms = accepts[action];
  if (terms) return terms;
  const [instead] = Object.keys(accepts);
  return refuse(
    message("steps.notAccepted", { device: quote(device), type: config.type, action }),
    instead
      ? message("steps.notAcceptedRemedy", { instead, device })
      : message("steps.onlyFirmware"),
  );
}

export function readStep(value: unknown, context: StepContext): Step {
  const typed = mapping(value, message("steps.aStepSuchAs"));
  const [action, second] = new Set(Object.keys(typed).flatMap((key) => spelt(key, ACTIONS) ?? []));
  if (second)
    refuse(
      message("steps.twoActions", { action: action ?? "", second }),
      message("steps.twoActionsRemedy"),
    );
  if (action) return FORMS[action].read(typed, context);
  readEach(
    Object.entries(typed),
    (_, key) => spelt(key, KEYS) ?? refuseKey(key, KEYS, message("steps.aStep")),
  );
  return refuse(
    message("steps.noAction"),
    message("steps.noActionRemedy", { actions: listed(ACTIONS) }),
  );
}

export function stepSchema(): JsonSchema {
  return { anyOf: Object.values(FORMS).map(({ schema }) => schema) };
}

/** Reads a live input, which is a step without `at`. Throws `InputError`. */
export function parseInput(rawStep: unknown, scenario: StepContext): Input {
  return explained(() => {
    const typed = mapping(plainData(rawStep), message("steps.anInput"));
    if (Object.keys(typed).some((key) => spelt(key, ["at"]))) {
      refuse(message("steps.liveInputWithTime"), message("steps.liveInputWithTimeRemedy"));
    }
    const { atMs: _, ...input } = readStep({ ...typed, at: 0 }, scenario);
    return input;
  });
}

/** A step as a scenario file holds it, which reads back to the very same step. */
export function writeStep(step: Step): Record<string, unknown> {
  const { repeat } = step;
  return {
    at: writeDuration(step.atMs),
    ...writeAction(step),
    ...(repeat && { every: writeDuration(repeat.everyMs) }),
    ...(repeat && repeat.count !== null && { count: repeat.count }),
    ...(repeat?.arrivals === "poisson" && { arrivals: "poisson" }),
  };
}

function writeAction(step: Action): Record<string, unknown> {
  switch (step.action) {
    case "press":
      return {
        press: step.device,
        hold: step.holdMs === null ? "forever" : writeDuration(step.holdMs),
      };
    case "release":
    case "pulse":
      return { [step.action]: step.device };
    case "set":
      return {
        set: step.device,
        to: step.to,
        ...(step.overMs > 0 && { over: writeDuration(step.overMs) }),
      };
    case "turn":
      return { turn: step.device, by: step.by, over: writeDuration(step.overMs) };
    case "send": {
      const written = step.bytes.map((byte) => String.fromCharCode(byte)).join("");
      const readable = /^[ -~\n]*$/.test(written);
      return { send: step.device, ...(readable ? { text: written } : { bytes: step.bytes }) };
    }
    case "stall":
      return { stall: step.target, for: writeDuration(step.forMs) };
    case "reset":
      return { reset: "external" };
  }
}
