// Checks a dotted path against the shape of the report. A path that no report can have would fail
// for every firmware, and look like the firmware's fault.

import { LINES } from "../../hal/mcu/names.js";
import type { Report } from "../engine/report.js";
import { type Message, message } from "../messages/message.js";
import { listed, spelt, suggest } from "../spelling.js";
import { quote, refuse } from "./mistake.js";

type Shape =
  | { kind: "value" }
  | { kind: "fields"; fields: Record<string, Shape> }
  | { kind: "list"; item: Shape }
  /** By names of the user's, which may have dots, and in which letter case counts. */
  | { kind: "named"; item: Shape };

const VALUE: Shape = { kind: "value" };
const list = (item: Shape): Shape => ({ kind: "list", item });
const named = (item: Shape): Shape => ({ kind: "named", item });

/** `values` are the fields that hold one value, with spaces between. */
function fields(values: string, others: Record<string, Shape> = {}): Shape {
  const plain = values.match(/\S+/g)?.map((name) => [name, VALUE]) ?? [];
  return { kind: "fields", fields: { ...Object.fromEntries(plain), ...others } };
}

const STATISTIC = fields("count min mean stddev p50 p99 max");
const IRQ = fields("raised serviced lost cleared pending waitingMs runningMs", {
  latencyMs: STATISTIC,
  durationMs: STATISTIC,
});

/** A test compares this with real reports, field by field. */
const PARTS = {
  resets: list(
    fields(
      "atMs cause running where tripped faulted mainReturned injected explanation lastFeedMs",
      {
        stack: list(VALUE),
        ranSince: list(fields("what ms")),
        queued: list(fields("queue slot type data text waitedMs")),
      },
    ),
  ),
  watchdog: fields("timeoutMs armedFraction maxGapMs feeds feedsFromIsr"),
  irqs: fields("", Object.fromEntries(LINES.map((line) => [line, IRQ]))),
  queues: named(
    fields(
      "capacity posted taken dropped rejected coalesced cancelled lostOnReset depth peakDepth",
    ),
  ),
  events: named(
    fields("handled overruns endToEndMs waitingMs runningMs", {
      waitMs: STATISTIC,
      latencyMs: STATISTIC,
      responseMs: STATISTIC,
      durationMs: STATISTIC,
    }),
  ),
  probes: named(fields("missed waitingMs", { responseMs: STATISTIC })),
  devices: named(
    fields("active activations activeMs duty ignored text", {
      onMs: STATISTIC,
      offMs: STATISTIC,
      periodMs: STATISTIC,
      values: named(fields("last min max")),
    }),
  ),
  checks: named(fields("ok violations firstAtMs")),
  deadlines: named(fields("missed worstMs firstAtMs")),
  failures: list(
    fields("path message atMs endMs", { evidence: named(VALUE), devices: list(VALUE) }),
  ),
  cpu: fields("isr main sleep"),
  maskedMs: STATISTIC,
  stillMaskedMs: VALUE,
  lost: fields("total latch queue reset uart harmless"),
  uart: fields("overruns framingErrors"),
  frames: fields("drawn missed notResponding"),
  exercise: fields("", {
    order: list(VALUE),
    rows: list(
      fields("handled says lost event arrivesMs startsMs endsMs waitMs outcome", {
        queue: list(VALUE),
      }),
    ),
  }),
  serial: VALUE,
  marks: list(fields("atMs text")),
  faults: list(fields("atMs message where")),
  findings: list(fields("code title message remedy atMs where", { evidence: named(VALUE) })),
  selfReported: list(VALUE),
  omitted: fields("resets marks faults serial"),
  durationMs: VALUE,
  version: VALUE,
};

/** The type makes the compiler ask for each part that the report gains. */
const REPORT = fields("", PARTS satisfies Record<Exclude<keyof Report, "expectations">, Shape>);

export interface ReportPath {
  /** With the report's own words in their own letter case. */
  path: string;
  isList: boolean;
  /** The user's own name in it, such as a probe's. */
  name?: string;
}

/** Where a path leaves the report's shape. `depth` is how many segments were right. */
interface Mismatch {
  depth: number;
  cause: Message;
  remedy: Message;
}

/** Refuses a path that leads to no value or list of any report. */
export function readReportPath(typed: string): ReportPath {
  const found = follow(REPORT, [], typed.replace(/\[(\d+)\]/g, ".$1").split("."));
  return "cause" in found ? refuse(found.cause, found.remedy) : found;
}

/** Whether `word` can come next after `path`. */
export function continuesWith(path: string, word: string): boolean {
  const segments = [...path.split("."), word];
  const found = follow(REPORT, [], segments);
  return !("cause" in found) || found.depth >= segments.length;
}

function follow(shape: Shape, done: string[], rest: string[]): ReportPath | Mismatch {
  const [next, ...after] = rest;
  const path = done.join(".");
  const wrong = (cause: Message, remedy: Message): Mismatch => ({
    depth: done.length,
    cause,
    remedy,
  });
  if (next === undefined) {
    if (shape.kind === "value" || shape.kind === "list") {
      return { path, isList: shape.kind === "list" };
    }
    const remedy =
      shape.kind === "named"
        ? message("expect.addName")
        : message("expect.addField", { fields: listed(Object.keys(shape.fields)) });
    return wrong(message("expect.notSingle", { path: quote(path) }), remedy);
  }
  switch (shape.kind) {
    case "value":
      return wrong(
        message("expect.single", { path: quote(path) }),
        message("expect.singleRemedy", { value: quote(`.${rest.join(".")}`) }),
      );
    case "list": {
      if (/^\d+$/.test(next)) return follow(shape.item, [...done, String(Number(next))], after);
      const count = spelt(next, ["count", "length"]);
      if (count) return follow(VALUE, [...done, count], after);
      const remedy = message("expect.notInListRemedy", { path });
      return wrong(message("expect.notInList", { path: quote(path), next: quote(next) }), remedy);
    }
    case "fields": {
      const words = Object.keys(shape.fields);
      const word = spelt(next, words);
      if (word) return follow(shape.fields[word] as Shape, [...done, word], after);
      const holder = done.length === 0 ? message("expect.theReport") : quote(path);
      return wrong(
        message("expect.unknownPart", { holder, next: quote(next) }),
        suggest(next, words, message("expect.itsParts")),
      );
    }
    case "named":
      return followName(shape.item, done, rest);
  }
}

/** The name is the fewest segments after which the rest is right. */
function followName(item: Shape, done: string[], rest: string[]): ReportPath | Mismatch {
  let likeliest: Mismatch | undefined;
  for (let length = 1; length <= rest.length; length++) {
    const name = rest.slice(0, length);
    const found = follow(item, [...done, ...name], rest.slice(length));
    if (!("cause" in found)) return { ...found, name: name.join(".") };
    const matchedAField = found.depth > done.length + length;
    if (matchedAField) return found;
    likeliest ??= found;
  }
  return likeliest as Mismatch;
}
