// Applies a scenario's `labels`. It imports only types, so that a page bundles none of the reader.

import type { Failure } from "../engine/checks/failure.js";
import type { Finding } from "../engine/report.js";
import { holesOf } from "../messages/holes.js";
import type { Label, LabelKind, Labels } from "./labels.js";

/** Each function takes what a program wrote, and returns what a person should read. */
export interface Labeller {
  event(type: string): string;
  data(text: string): string;
  device(name: string): string;
  queue(name: string): string;
  probe(name: string): string;
  check(name: string): string;
  option(value: string): string;
  /** A mark, or one line of serial output. */
  output(line: string): string;
}

export function labeller(labels: Labels | undefined, language: keyof Label): Labeller {
  const find = (kind: LabelKind, name: string): string | undefined =>
    labels && Object.hasOwn(labels[kind], name) ? labels[kind][name]?.[language] : undefined;
  const of = (kind: LabelKind) => (name: string) => find(kind, name) ?? name;
  const anyName = (name: string): string =>
    find("events", name) ?? find("data", name) ?? find("devices", name) ?? name;
  const patterns = Object.entries(labels?.output ?? {}).map(([line, label]) => ({
    from: line.split("{}"),
    to: (label[language] ?? line).split("{}"),
  }));

  function output(line: string): string {
    for (const { from, to } of patterns) {
      const holes = holesOf(line, from);
      if (holes) return to.map((piece, index) => piece + anyName(holes[index] ?? "")).join("");
    }
    return anyName(line);
  }

  return {
    event: of("events"),
    data: of("data"),
    device: of("devices"),
    queue: of("queues"),
    probe: of("probes"),
    check: of("checks"),
    option: of("options"),
    output,
  };
}

/** A path into the report. The quotes mark a label, since a scenario's path needs the name. */
export function labelledPath(path: string, label: Labeller): string {
  const kinds = {
    events: label.event,
    queues: label.queue,
    devices: label.device,
    probes: label.probe,
    checks: label.check,
    deadlines: label.event,
  };
  const [kind = "", name = "", ...rest] = path.split(".");
  const shown = Object.hasOwn(kinds, kind) ? kinds[kind as keyof typeof kinds](name) : name;
  return shown === name ? path : [kind, `«${shown}»`, ...rest].join(".");
}

/** A finding to be worded for a person: the names in its evidence have their labels. */
export function labelledFinding<F extends Pick<Finding, "evidence">>(
  finding: F,
  label: Labeller,
): F {
  const { event, queue, device } = label;
  const evidence = { ...finding.evidence };
  for (const [key, describe] of Object.entries({
    type: event,
    running: event,
    work: event,
    rival: event,
    second: event,
    queue,
    device,
  })) {
    const name = evidence[key];
    if (typeof name === "string") evidence[key] = describe(name);
  }
  return { ...finding, evidence };
}

/** The same of a missed deadline. A check's devices are named as it is worded. */
export function labelledFailure<F extends Pick<Failure, "evidence">>(
  failure: F,
  label: Labeller,
): F {
  const { evidence } = failure;
  if (!("work" in evidence)) return failure;
  return { ...failure, evidence: { ...evidence, work: label.event(evidence.work) } };
}
