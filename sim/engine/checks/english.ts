import type { Evidence } from "../findings/evidence.js";
import type { Figures, Wording } from "../findings/texts.js";
import { type ActiveWord, type Comparison, type Condition, negated, partsOf } from "./check.js";
import type { Miss, Reading } from "./failure.js";
import { type FailureTexts, joined, type Rule, type Style } from "./texts.js";

const INACTIVE: Record<ActiveWord, string> = { on: "off", pressed: "released", active: "inactive" };

/** When it holds, and when it does not. */
const COMPARISONS: Record<Comparison, [string, string]> = {
  "<": ["below", "at least"],
  "<=": ["at most", "above"],
  "=": ["exactly", "not"],
  ">=": ["at least", "below"],
  ">": ["above", "at most"],
};

const PAST = { was: "was", were: "were", showed: "showed", did: "did" };
const PRESENT = { was: "is", were: "are", showed: "shows", did: "does" };

/** "green and walk were both on". */
function state(condition: Condition, s: Style, tense = PAST): string {
  const holds = condition.kind !== "not";
  const inner = holds ? condition : negated(condition);
  switch (inner.kind) {
    case "active":
      return `${s.device(inner.device)} ${tense.was} ${holds ? inner.word : INACTIVE[inner.word]}`;
    case "value":
      return `${s.device(inner.device)}.${inner.value} ${tense.was} ${COMPARISONS[inner.comparison][holds ? 0 : 1]} ${s.value(inner.threshold)}`;
    case "shows":
      return `${s.device(inner.device)} ${holds ? tense.showed : `${tense.did} not show`} "${inner.text}"`;
    case "not":
      return state(inner.of, s, tense);
    case "all": {
      const parts = partsOf(inner);
      const clauses = parts.map((part) => state(holds ? part : negated(part), s, tense));
      return (holds && together(parts, s, tense.were)) || joined(clauses, holds ? "and" : "or");
    }
  }
}

/** One clause for devices that were all in the same state. */
function together(parts: Condition[], s: Style, were: string): string | undefined {
  const names: string[] = [];
  const words = new Set<string>();
  for (const part of parts) {
    const term = part.kind === "not" ? part.of : part;
    if (term.kind !== "active") return undefined;
    names.push(s.device(term.device));
    words.add(term === part ? term.word : INACTIVE[term.word]);
  }
  if (words.size > 1) return undefined;
  return `${joined(names, "and")} ${were} ${names.length === 2 ? "both" : "all"} ${[...words][0]}`;
}

const reading = (each: Reading, s: Style): string =>
  "value" in each
    ? `${s.device(each.device)}.${each.value} was ${s.value(each.actual)}`
    : `${s.device(each.device)} showed ${JSON.stringify(each.actual)}`;

const inAll = (count: number, { number }: Figures): string =>
  count > 1 ? ` This happened ${number(count)} times.` : "";

function routine(label: string): string {
  if (label === "main") return "the main program";
  if (label === "sleep") return "sleep";
  return label.startsWith("irq:") ? `the ${label.slice(4)} ISR` : `the "${label}" handler`;
}

function outcome({ how, tookMs, deadlineMs }: Miss, { time }: Figures): string {
  return {
    late: `ended after ${time(tookMs)}, which is ${time(tookMs - deadlineMs)} late`,
    unfinished: `had still not ended after ${time(tookMs)}`,
    queue: "was lost, because its queue was full",
    latch: "was lost, because the one before it still waited",
    reset: "was lost in a reset",
    unhandled: "left its queue, but no handler ran for it",
  }[how];
}

/** `when` says which work was the first to miss, as " of 2.500 s". */
function missed(miss: Miss, f: Figures, when = ""): string {
  const { work, deadlineMs, missed: count } = miss;
  const what = work.startsWith("irq:") ? "request" : "event";
  const first = count > 1 ? `The first time, the ${what}` : `The ${what}`;
  return `T${routine(work).slice(1)} missed its deadline of ${f.time(deadlineMs)} ${count > 1 ? `${f.number(count)} times` : "once"}. ${first}${when} ${outcome(miss, f)}.`;
}

export const english: FailureTexts = {
  stretch({ state: held, lengthMs, allowedMs, ongoing, count }, s, at) {
    const allowed = allowedMs > 0 ? ` The most allowed is ${s.time(allowedMs)}.` : "";
    return `${state(held, s)} for ${s.time(lengthMs)}, from ${at}${ongoing ? ", and that had not ended" : ""}.${allowed}${inAll(count, s)}`;
  },
  instant({ state: held, readings }, s, at) {
    const actual = readings.map((each) => reading(each, s)).join(", ");
    return `At ${at}, ${state(held, s)}${actual && ` (${actual})`}.`;
  },
  window({ trigger, response, withinMs, afterMs, count }, s, at) {
    const late = afterMs === null ? "" : ` That lasted ${s.time(afterMs)}.`;
    return `${state(trigger, s)} at ${at}, but ${state(negated(response), s)} for all of the next ${s.time(withinMs)}.${late}${inAll(count, s)}`;
  },
  deadline: (miss, s, at) => missed(miss, s, ` from ${at}`),
  "not-reached": ({ startMs }, s) =>
    `It was never tried: it starts at ${s.moment(startMs)}, and the run ended before that.`,
  "no-window": ({ trigger, cut }, s) =>
    cut
      ? `It was never tried: ${state(trigger, s)} only so near the end that the time for a response was not up.`
      : `It was never tried: there was no moment from which ${state(trigger, s)}.`,
  "unknown-value": ({ device, value, known }, s) =>
    `${s.device(device)} never showed a value named "${value}". ${known.length > 0 ? `Its values are: ${known.join(", ")}.` : "It showed none."}`,
  "no-work": ({ work, known }) =>
    `It was never tried: ${routine(work)} never ran to its end.${known.length > 0 ? ` These did: ${known.join(", ")}.` : ""}`,
};

export function ruleInEnglish(rule: Rule, s: Style): string {
  if (!rule.kind) {
    return `T${routine(rule.work).slice(1)} ends within ${s.time(rule.deadlineMs)} of its first cause.`;
  }
  const present = (condition: Condition): string => state(condition, s, PRESENT);
  if (rule.kind === "at") return `At ${s.moment(rule.atMs)}, ${present(rule.condition)}.`;
  const from = rule.fromMs > 0 ? ` from ${s.moment(rule.fromMs)}` : "";
  const to = rule.toMs === null ? "" : ` until ${s.moment(rule.toMs)}`;
  const interval = from || to ? ` This applies${from}${to}.` : "";
  if (rule.kind === "when") {
    return `Each time that ${present(rule.trigger)}, ${present(rule.response)} within ${s.time(rule.withinMs)}.${interval}`;
  }
  const allowed = rule.forMs > 0 ? ` An exception may last ${s.time(rule.forMs)}.` : "";
  const start = rule.kind === "never" ? "It never happens that" : "At all times,";
  return `${start} ${present(rule.condition)}.${allowed}${interval}`;
}

function cpuUse(e: Evidence["deadline-missed"], f: Figures): string {
  const shares = [
    [e.rival && routine(e.rival), e.rivalMs],
    [e.second && routine(e.second), e.secondMs],
    ["others", e.othersMs],
    [`${routine(e.work)} itself`, e.ownMs],
  ] as const;
  const parts = shares.flatMap(([who, ms]) => (who && ms ? `${f.time(ms)} to ${who}` : []));
  if (parts.length === 0) return "";
  const during = e.seenMs === e.tookMs ? "In that time" : `In the ${f.time(e.seenMs)} before that`;
  return ` ${during} the CPU gave ${joined(parts, "and")}.`;
}

function remedy({ work, how, rival, rivalMs = 0, ownMs, seenMs }: Evidence["deadline-missed"]) {
  if (how === "reset") return "Find out why the chip was reset. A reset wipes all work that waits.";
  if (how === "unhandled") {
    return "Hand each event to its handler with runLoop() or runOnce(), or else with hal.trace.handle().";
  }
  if (seenMs === 0) return "It came faster than anything can take it. Leave more room for a burst.";
  if (!rival || ownMs >= rivalMs) {
    return "Most of that time is its own work. Make that shorter, or ask for it less often.";
  }
  if (rival.startsWith("irq:")) {
    return `Make ${routine(rival)} shorter: let it post an event, and do the work in the handler.${work.startsWith("irq:") ? " Or give this interrupt the higher priority." : ""}`;
  }
  if (work.startsWith("irq:")) {
    return "Code outside an ISR holds an interrupt back only while it is masked or disabled. Keep that time short, and check that the line has an ISR.";
  }
  return rival === "main" || rival === "sleep"
    ? "Come back to the loop sooner: do not wait or sleep while an event is in the queue."
    : `A handler runs to its end before the next one starts. Split ${routine(rival)} into chunks that each post the next, and give the most urgent event the highest priority.`;
}

export const deadlineMissedInEnglish = (e: Evidence["deadline-missed"], f: Figures): Wording => ({
  title: "Deadline missed",
  message: missed(e, f) + cpuUse(e, f),
  remedy: remedy(e),
});
