import { SAMPLE_INTERVALS } from "../../engine/live/views.js";
import { FORMATS, type Format } from "../../exports/formats.js";
import { LANGUAGES } from "../../exports/html/words.js";
import { MAX_ANSWER_LENGTH, MAX_QUESTION_LENGTH } from "../../lab/answer-limits.js";
import { type Message, message } from "../../messages/message.js";
import { InputError } from "../../problem.js";
import { type Field, isMapping, type Shape } from "../../scenario/field.js";
import * as json from "../../scenario/json-field.js";
import { explained, refuse, within } from "../../scenario/mistake.js";
import type { Requests, RequestType } from "./messages.js";

/** The longest message that a client may send, in bytes. */
export const MAX_MESSAGE_BYTES = 2 * 1024 * 1024;
/** The longest file that the page may edit, in characters. */
const MAX_SOURCE_LENGTH = 500_000;
const MAX_NESTING = 16;

function nestsWithin(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  return levels > 0 && Object.values(value).every((inner) => nestsWithin(inner, levels - 1));
}

const { either, nullable, number, oneOf, optional, record, strictObject, string } = json;

const region = json.matching<string>(
  message("requests.aRegion"),
  (value) => typeof value === "string" && /^([a-z]{2}|\d{3})$/i.test(value),
);

/** Values that are checked later, against the scenario. Their depth must not overflow the stack. */
const values = (expected: Message): Field<Record<string, unknown>> =>
  json.matching(
    message("requests.nestedAtMost", { expected, maxNesting: MAX_NESTING }),
    (value) => isMapping(value) && nestsWithin(value, MAX_NESTING),
  );

const name = string({ min: 1, max: 200 });
const side = optional(oneOf("a", "b"));
const flag = optional(json.boolean);
const params = values(message("requests.params"));
const authorship = { author: optional(name), seen: optional(nullable(name)) };
const edit = {
  name,
  text: string({ max: MAX_SOURCE_LENGTH }),
  base: nullable(name),
  ...authorship,
};
const answer = strictObject({
  key: name,
  text: string({ max: MAX_ANSWER_LENGTH }),
  question: optional(string({ max: MAX_QUESTION_LENGTH })),
});
const nothing = strictObject({});
const setting = either(
  message("requests.setting"),
  name,
  number(),
  json.boolean,
  json.array(name),
  record(name),
);
const speed = number({ min: 0.001, max: 1000 });
const window = strictObject({
  fromMs: number(),
  toMs: number(),
  width: number({ min: 1, max: 4000 }),
  side,
});

export const opening = either(
  message("requests.labOrFile"),
  strictObject({ lab: name }),
  strictObject({ file: name }),
);

export const REQUESTS: { [T in RequestType]: Field<Requests[T]> } = {
  subscribe: strictObject({
    topics: strictObject({
      series: optional(oneOf(...SAMPLE_INTERVALS)),
      inside: flag,
      flow: flag,
      histograms: flag,
      log: flag,
      files: flag,
    }),
  }),
  input: strictObject({ step: values(message("requests.step")) }),
  pause: nothing,
  resume: nothing,
  step: strictObject({ to: oneOf("event", "interrupt", "statement", "flow") }),
  speed: strictObject({
    speed: either(message("requests.speed"), speed, oneOf("max")),
  }),
  pauseOn: strictObject({ reset: flag, drop: flag }),
  restart: strictObject({ replay: flag }),
  rewind: strictObject({ toMs: number({ min: 0 }), replay: flag }),
  seek: strictObject({ toMs: number({ min: 0 }) }),
  params: strictObject({ params, replay: flag }),
  compare: strictObject({
    variant: nullable(strictObject({ params: optional(params), firmware: optional(name) })),
  }),
  timeline: json.reader((value) => {
    const read = window.read(value);
    return read.fromMs <= read.toMs ? read : refuse(message("requests.backwards"));
  }),
  follow: strictObject({ journey: number({ min: 1, whole: true }), side }),
  worst: strictObject({ event: optional(string()), side }),
  flow: strictObject({ step: number({ min: 0, whole: true }), side }),
  report: strictObject({ side }),
  check: nothing,
  record: strictObject({ name: optional(name) }),
  export: strictObject({
    format: oneOf(...(Object.keys(FORMATS) as Format[])),
    side,
    language: optional(oneOf(...LANGUAGES)),
    region: optional(region),
  }),
  catalogue: nothing,
  labs: nothing,
  open: opening,
  draft: strictObject(edit),
  discard: strictObject({ name, ...authorship }),
  save: strictObject({ ...edit, overwrite: flag, open: flag, replay: flag }),
  original: strictObject({ name }),
  wire: strictObject({ devices: record(nullable(record(nullable(setting)))), prune: flag }),
  handout: nothing,
  attachment: strictObject({ name }),
  answer,

  downloadWork: strictObject({ saved: optional(name) }),
  openWork: strictObject({
    lab: name,
    files: record(string()),
    drafts: record(string()),
    answers: json.array(answer),
    starter: record(string()),
  }),
  restoreWork: strictObject({ lab: name, saved: name }),
  deleteWork: strictObject({ saved: name }),
  startAgain: nothing,
  updateStarter: strictObject({ name, take: json.boolean }),
  share: nothing,
  openShared: strictObject({ fragment: string() }),
  leaveShared: strictObject({ keep: json.boolean }),
};

/** A message of which only the `id` has been checked, so that an error can carry it. */
export interface Envelope {
  id: number | undefined;
  body: Record<string, unknown>;
}

export function openEnvelope(text: string): Envelope {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    // Reported below, like JSON that is not an object.
  }
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw new InputError({
      cause: message("requests.notObject"),
      remedy: message("requests.notObjectRemedy"),
    });
  }
  const { id, ...body } = value as Record<string, unknown>;
  if (id === undefined || Number.isFinite(id)) return { id: id as number | undefined, body };
  throw new InputError({ cause: message("requests.badId") });
}

/** A message of one of the types in `S`, with that type's fields. */
type MessageOf<S extends Shape> = { [T in keyof S]: { type: T } & json.ValueOf<S[T]> }[keyof S];

/** `types` has the fields of each type of message. Throws an `InputError` that names the field. */
export function parseMessage<S extends Shape>(types: S, body: Envelope["body"]): MessageOf<S> {
  const { type, ...fields } = body;
  const field = typeof type === "string" && Object.hasOwn(types, type) && types[type];
  if (!field) {
    const quoted = typeof type === "string" ? JSON.stringify(type.slice(0, 40)) : "this";
    throw new InputError({
      cause: message("requests.unknownType", { quoted }),
      remedy: message("requests.unknownTypeRemedy", { types: Object.keys(types).join(", ") }),
    });
  }
  const read = explained(() => within(type, () => field.read(fields)));
  return { type, ...(read as object) } as MessageOf<S>;
}
