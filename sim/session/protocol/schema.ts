import { z } from "zod";
import { SAMPLE_INTERVALS } from "../../engine/live/views.js";
import { InputError } from "../../problem.js";
import { MAX_ANSWER_LENGTH, MAX_QUESTION_LENGTH } from "./answer-limits.js";
import type { ClientMessage, Requests, RequestType } from "./messages.js";

/** The longest message that a client may send, in bytes. */
export const MAX_MESSAGE_BYTES = 2 * 1024 * 1024;
/** The longest file that the page may edit, in characters. */
const MAX_SOURCE_LENGTH = 500_000;
const MAX_NESTING = 16;

function nestsWithin(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  return levels > 0 && Object.values(value).every((inner) => nestsWithin(inner, levels - 1));
}

/** `z.record` builds a new object and leaves `__proto__` out of it, so this only checks. */
function record<T>(values: z.ZodType<T>, expected: string): z.ZodType<Record<string, T>> {
  return z.custom<Record<string, T>>(
    (value) =>
      typeof value === "object" &&
      value !== null &&
      !Array.isArray(value) &&
      nestsWithin(value, MAX_NESTING) &&
      Object.values(value).every((each) => values.safeParse(each).success),
    `expected ${expected}`,
  );
}

const name = z.string().min(1).max(200);
const ms = z.number();
const side = z.enum(["a", "b"]).optional();
const flag = z.boolean().optional();
const params = record(z.unknown(), "an object of params");
const authorship = { author: name.optional(), seen: name.nullable().optional() };
const edit = {
  name,
  text: z.string().max(MAX_SOURCE_LENGTH),
  base: name.nullable(),
  ...authorship,
};
const nothing = z.strictObject({});
const patch = record(z.union([name, z.number(), z.boolean(), z.null()]), "a device's keys");

export const opening = z.union(
  [z.strictObject({ lab: name }), z.strictObject({ file: name })],
  "expected either a lab or a file",
);

const SCHEMAS: { [T in RequestType]: z.ZodType<Requests[T]> } = {
  subscribe: z.strictObject({
    topics: z.strictObject({
      series: z.literal(SAMPLE_INTERVALS).optional(),
      inside: flag,
      histograms: flag,
      log: flag,
      files: flag,
    }),
  }),
  input: z.strictObject({ step: record(z.unknown(), 'a step, such as { "press": "up" }') }),
  pause: nothing,
  resume: nothing,
  step: z.strictObject({ to: z.enum(["event", "interrupt", "statement"]) }),
  speed: z.strictObject({
    speed: z.union(
      [z.number().min(0.001).max(1000), z.literal("max")],
      'expected a number from 0.001 to 1000, or "max"',
    ),
  }),
  pauseOn: z.strictObject({ reset: flag, drop: flag }),
  restart: z.strictObject({ replay: flag }),
  rewind: z.strictObject({ toMs: ms.min(0), replay: flag }),
  params: z.strictObject({ params, replay: flag }),
  compare: z.strictObject({
    variant: z.strictObject({ params: params.optional(), firmware: name.optional() }).nullable(),
  }),
  timeline: z
    .strictObject({ fromMs: ms, toMs: ms, width: z.number().min(1).max(4000), side })
    .refine(({ fromMs, toMs }) => fromMs <= toMs, "fromMs is after toMs"),
  follow: z.strictObject({ journey: z.int().min(1), side }),
  worst: z.strictObject({ event: z.string().optional(), side }),
  report: z.strictObject({ side }),
  check: nothing,
  record: z.strictObject({ name: name.optional() }),
  catalogue: nothing,
  labs: nothing,
  open: opening,
  draft: z.strictObject(edit),
  discard: z.strictObject({ name, ...authorship }),
  save: z.strictObject({ ...edit, overwrite: flag, open: flag, replay: flag }),
  original: z.strictObject({ name }),
  wire: z.strictObject({
    devices: record(patch.nullable(), "each device's keys by its name, or null to remove it"),
    prune: flag,
  }),
  answer: z.strictObject({
    key: name,
    text: z.string().max(MAX_ANSWER_LENGTH),
    question: z.string().max(MAX_QUESTION_LENGTH).optional(),
  }),
};

const TYPES = Object.keys(SCHEMAS) as RequestType[];

/** A message that has not been checked yet, but for the `id` under which to refuse it. */
export interface Envelope {
  id: number | undefined;
  body: Record<string, unknown>;
}

export function openEnvelope(text: string): Envelope {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    // Told below, as for JSON that is no object.
  }
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw new InputError({
      cause: "a message must be a JSON object",
      remedy: 'For example: { "type": "input", "step": { "press": "up" } }',
    });
  }
  const { id, ...body } = value as Record<string, unknown>;
  if (id === undefined || Number.isFinite(id)) return { id: id as number | undefined, body };
  throw new InputError({ cause: "a message's id must be a number" });
}

export function parseMessage({ body: { type, ...fields } }: Envelope): ClientMessage {
  const known = TYPES.find((each) => each === type);
  if (!known) {
    const told = typeof type === "string" ? JSON.stringify(type.slice(0, 40)) : "this";
    throw new InputError({
      cause: `${told} is not a type of message`,
      remedy: `The types are ${TYPES.join(", ")}.`,
    });
  }
  const parsed = SCHEMAS[known].safeParse(fields);
  if (parsed.success) return { type: known, ...parsed.data } as ClientMessage;
  throw new InputError(
    parsed.error.issues.map(({ path, message }) => ({
      cause: `${[known, ...path].join(".")}: ${message.slice(0, 200)}`,
    })),
  );
}
