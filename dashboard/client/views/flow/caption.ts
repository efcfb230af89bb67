// One sentence that says what a step did.
import type { Change, Flow, FlowEvent } from "../../../../sim/session/protocol/messages.js";
import { formatNumber } from "../../i18n/format.js";
import { sourceOf } from "../../i18n/line-source.js";
import { describeOutput, inMs, nameOf } from "./names.js";
import { captions } from "./words.js";

export interface Caption {
  text: string;
  /** "warning" is an event that goes out of turn or is merged, and "danger" a loss. */
  tone?: "warning" | "danger";
}

type Of<Kind> = Change & { kind: Kind };

export function captionOf(change: Change, { queues }: Flow): Caption {
  const say = captions();
  const queue = "event" in change ? change.event.queue : null;
  const hasNoQueue = queues.find(({ name }) => name === queue)?.capacity === 0;
  switch (change.kind) {
    case "posted":
      return hasNoQueue ? { text: say.accepted(nameOf(change.event)) } : posted(change);
    case "scheduled":
      return { text: say.scheduled(nameOf(change.event), inMs(change.event.arrivesMs)) };
    case "due":
      return { text: say.due(nameOf(change.event)) };
    case "lost": {
      const { event } = change;
      if (event.outcome === "cancelled") return { text: say.cancelled(nameOf(event)) };
      return { text: (hasNoQueue ? say.refused : say.rejected)(nameOf(event)), tone: "danger" };
    }
    case "started":
      return hasNoQueue ? { text: say.handedOver(nameOf(change.event)) } : started(change);
    case "called": {
      const name = nameOf(change.event);
      if (!change.inside) return { text: say.called(name) };
      return { text: say.nested(name, nameOf(change.inside)), tone: "warning" };
    }
    case "finished": {
      const { event, atMs } = change;
      const took = inMs(atMs - (event.startsMs ?? atMs));
      if (event.overrun) return { text: say.overran(nameOf(event), took), tone: "warning" };
      return { text: say.finished(nameOf(event), took) };
    }
    case "job": {
      const { number, ms, isFinished } = change.job;
      return { text: isFinished ? say.jobFinished(number) : say.jobStarted(number, inMs(ms)) };
    }
    case "phase":
      return { text: change.name === "main" ? say.loopEnds : say.phase(change.name) };
    case "enabled":
      if (change.enabled) return { text: say.enabled(sourceOf(change.line)) };
      return { text: say.disabled(sourceOf(change.line)), tone: "warning" };
    case "missedFrame":
      return { text: say.missedFrame, tone: "danger" };
    case "output": {
      const text = describeOutput(change.output);
      const { kind } = change.output;
      if (kind === "mark" || kind === "serial" || kind === "device")
        return { text: say.output(text) };
      return { text, tone: "danger" };
    }
  }
}

function posted({ event, overtakes, displaced }: Of<"posted">): Caption {
  const [say, name] = [captions(), nameOf(event)];
  if (displaced?.outcome === "dropped") {
    return { text: say.dropped(name, nameOf(displaced)), tone: "danger" };
  }
  if (displaced) return { text: say.merged(name, nameOf(displaced)), tone: "warning" };
  if (overtakes > 0) return { text: say.overtakes(name, overtakes), tone: "warning" };
  return { text: say.posted(name) };
}

export const waitOf = ({ arrivesMs, startsMs }: FlowEvent): number =>
  (startsMs ?? arrivesMs) - arrivesMs;

function started({ event, overtakes, reason }: Of<"started">): Caption {
  const [say, name, wait] = [captions(), nameOf(event), inMs(waitOf(event))];
  if (event.outcome === "taken") return { text: say.taken(name, wait) };
  if (reason === "aging") {
    const from = event.priority ?? 0;
    const text = say.aged(name, wait, formatNumber(from), formatNumber(from + event.aged));
    return { text, tone: "warning" };
  }
  if (reason === "limit") return { text: say.limit(name, wait), tone: "warning" };
  if (overtakes > 0) return { text: say.startedAhead(name, wait, overtakes), tone: "warning" };
  return { text: waitOf(event) > 0 ? say.started(name, wait) : say.startedAtOnce(name) };
}
