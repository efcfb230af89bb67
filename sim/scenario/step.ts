// A timeline step as it is written, `{ at: 1s, press: up }`, and as the engine takes it.
import type { DeviceKind } from "../../devices/device.js";
import { EDGES_PER_DETENT } from "../../devices/encoder.js";
import { LINES } from "../../hal/mcu/names.js";
import type { Action, Input, Repeat, Scenario, Step } from "../engine/scenario.js";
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
import { grouped, LIMITS } from "./limits.js";
import { explained, quote, readEach, refuse, within } from "./mistake.js";
import { plainData } from "./plain.js";
import { duration, number, wholeNumber, writeDuration } from "./quantity.js";

/** What a step is checked against. */
type StepContext = Pick<Scenario, "devices" | "chip">;

const MOST_DETENTS = 100_000;
const DETENT_MS = 40;

const WHEN = {
  at: about("When it happens, as in at: 100ms.", duration()),
  every: optional(about("Repeats the step at this interval.", duration())),
  count: optional(about("How many times in all. Without it, to the end.", wholeNumber(1))),
  arrivals: optional(
    about('With poisson, "every" is a mean.', keyword("kind of arrivals", ["regular", "poisson"])),
  ),
};

const hold: Field<number | null> = {
  schema: { anyOf: [duration().schema, { const: "forever" }] },
  read(value) {
    if (typeof value !== "string" || /\d/.test(value)) return duration().read(value);
    if (spelt(value, ["forever"])) return null;
    return refuse(`Expected a duration, but found ${quote(value)}.`, 'Did you mean "forever"?');
  },
};

const stallTarget: Field<string> = {
  schema: { type: "string" },
  read(value) {
    const target = name.read(value);
    const line = /^irq:(.*)$/i.exec(target)?.[1];
    if (line === undefined) return spelt(target, ["main"]) ?? target;
    const cause = `The chip has no interrupt line ${quote(line)}.`;
    const remedy = /^D\d+$/i.test(line) ? "Pins go from D0 to D15." : undefined;
    return `irq:${spelt(line, LINES) ?? refuse(cause, remedy ?? suggest(line, LINES, "The lines"))}`;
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
      to: about("The new value, as in to: 31.", readLater({ type: ["number", "boolean"] })),
      over: withDefault(about("How long the change takes.", duration()), "0ms"),
    },
    ({ set, to, over }, context) => {
      const takes = within("set", () => accepted("set", set, context));
      if (takes.kind === "flag") {
        if (over > 0) refuse(`${quote(set)} changes at once.`, 'Leave out "over".', ["over"]);
        return { action: "set", device: set, to: within("to", () => flag.read(to)), overMs: 0 };
      }
      const takesFlag = takes.kind === "flag-or-number";
      const asFlag = takesFlag ? flagIn(to) : undefined;
      if (takesFlag && asFlag === undefined && !/\d/.test(String(to))) {
        const cause = `Expected true, false or a number in ${takes.unit}, but found ${quote(to)}.`;
        refuse(cause, undefined, ["to"]);
      }
      const value = asFlag ?? within("to", () => number(takes, takes.unit).read(to));
      return { action: "set", device: set, to: value, overMs: over };
    },
  ),
  turn: form(
    {
      turn: about("The encoder to turn.", name),
      by: about("How many detents, as in by: -3.", wholeNumber(-MOST_DETENTS, MOST_DETENTS)),
      over: optional(
        about(`How long the turn takes. By default, ${DETENT_MS}ms a detent.`, duration()),
      ),
    },
    ({ turn, by, over = Math.abs(by) * DETENT_MS }, context) => {
      within("turn", () => accepted("turn", turn, context));
      if (by === 0) refuse("A turn by 0 does nothing.", "Write by: 1 or by: -1.", ["by"]);
      const leastMs = (Math.abs(by) * EDGES_PER_DETENT * 1000) / context.chip.clockHz;
      if (over < leastMs) {
        refuse(
          "The turn is too fast: each of its edges needs a clock cycle.",
          `Give it ${writeDuration(leastMs)} at least. A hand takes about ${DETENT_MS}ms a detent.`,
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
      bytes: optional(list(wholeNumber(0, 255), LIMITS.sentBytes, "bytes")),
    },
    ({ send, text, bytes }, context) => {
      within("send", () => accepted("send", send, context));
      if ((text === undefined) === (bytes === undefined)) {
        refuse('A send step takes either "text" or "bytes".', 'Write text: "hi" or bytes: [1, 2].');
      }
      const message = bytes ?? new TextEncoder().encode(text);
      if (message.length > LIMITS.sentBytes) {
        refuse(`The text is over the limit of ${grouped(LIMITS.sentBytes)} bytes.`);
      }
      return { action: "send", device: send, bytes: [...message] };
    },
  ),
  stall: form(
    {
      stall: about('An event type, "irq:LINE" or "main".', stallTarget),
      for: about("How much extra work, as in for: 800ms.", duration()),
    },
    (step) => ({ action: "stall", target: step.stall, forMs: step.for }),
  ),
  reset: form(
    { reset: about("Pulls the reset pin.", keyword("kind of reset", ["external"])) },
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
  const { schema, read } = section(`a ${keys[0]} step`, { ...shape, ...WHEN });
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
    refuse(`"${key}" needs "every".`, "Say how often the step repeats, as in every: 10ms.", [key]);
  }
  const cycleMs = 1000 / context.chip.clockHz;
  if (every < cycleMs) {
    const cause = `${writeDuration(every)} is under one clock cycle.`;
    refuse(cause, `The least is ${writeDuration(cycleMs)}.`, ["every"]);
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
    `${quote(device)} is of type ${config.type}, which does not take "${action}".`,
    instead ? `Did you mean "${instead}: ${device}"?` : "Only the firmware can switch it.",
  );
}

export function readStep(value: unknown, context: StepContext): Step {
  const typed = mapping(value, "a step, such as { at: 1s, press: up }");
  const [action, second] = new Set(Object.keys(typed).flatMap((key) => spelt(key, ACTIONS) ?? []));
  if (second)
    refuse(`A step does one thing, not "${action}" and "${second}".`, "Make it two steps.");
  if (action) return FORMS[action].read(typed, context);
  readEach(Object.entries(typed), (_, key) => spelt(key, KEYS) ?? refuseKey(key, KEYS, "a step"));
  return refuse("The step does not say what happens.", `Add one of: ${listed(ACTIONS)}.`);
}

export function stepSchema(): JsonSchema {
  return { anyOf: Object.values(FORMS).map(({ schema }) => schema) };
}

/** Reads a live input, which is a step without `at`. Throws `InputError`. */
export function parseInput(rawStep: unknown, scenario: StepContext): Input {
  return explained(() => {
    const typed = mapping(plainData(rawStep), "an input, such as { press: up }");
    if (Object.keys(typed).some((key) => spelt(key, ["at"]))) {
      refuse("A live input happens now.", 'Leave out "at".');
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
