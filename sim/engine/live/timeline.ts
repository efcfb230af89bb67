import { LINES } from "../../../hal/mcu/names.js";
import type { Fact, RepeatedTurns, Span } from "../facts.js";
import { tellTurn } from "../repeats.js";
import { PieceLanes } from "./piece-lanes.js";
import {
  GRAIN_PIXELS,
  type Lane,
  type Slice,
  type Stretch,
  type Tick,
  type TickKind,
  type Timeline,
} from "./views.js";

export interface Window {
  fromMs: number;
  toMs: number;
  /** In pixels. */
  width: number;
}

/** Spans so close together that they are drawn as one. */
interface SpanGroup extends Pick<Slice, "startMs" | "endMs" | "count" | "busyMs"> {
  longest: Span;
}

/** Firmware can invent names without end. Past this many lanes of a kind, the rest share one. */
const LANES_OF_A_KIND = 32;
const OTHERS = "…";
const TEXT_LENGTH = 200;

const ORDER: Lane["kind"][] = [
  "reset",
  "fault",
  "hung",
  "value",
  "text",
  "device",
  "pin",
  "pwm",
  "request",
  "lost",
  "overrun",
  "isr",
  "depth",
  "drop",
  "merge",
  "handler",
  "phase",
  "call",
  "frame",
  "masked",
  "sleep",
  "feed",
  "mark",
];

/** Draws one window from facts as they stream by, in memory that depends only on its width. */
export class TimelineDrawing {
  private readonly lanes = new Map<Lane["kind"], Map<string, Lane>>();
  private readonly grainMs: number;
  private readonly pieces: PieceLanes;
  /** The one still growing at each depth of each lane. */
  private readonly groups = new Map<{ slices: Slice[] }, Map<number, SpanGroup>>();

  constructor(private readonly window: Window) {
    this.grainMs = (GRAIN_PIXELS * (window.toMs - window.fromMs)) / window.width;
    this.pieces = new PieceLanes(window.fromMs, window.toMs, this.grainMs);
  }

  /** More than one time is for a feed or a span that joins what was drawn last on its lane. */
  add(fact: Fact, times = 1): void {
    switch (fact.kind) {
      case "span":
        this.slice(fact, times);
        break;
      case "repeat":
        this.repeat(fact);
        break;
      case "pin":
        this.level("pin", fact.pin, fact.atMs, fact.level, fact.floating);
        break;
      case "device":
        this.level("device", fact.device, fact.atMs, Number(fact.active));
        break;
      case "value":
      case "text":
      case "pwm":
        this.pieces.add(fact);
        break;
      case "depth":
        this.level("depth", fact.queue, fact.atMs, fact.depth);
        break;
      case "request":
        if (fact.outcome === "latched") this.tick("request", fact.line, fact.atMs);
        else if (fact.outcome === "lost") this.tick("lost", fact.line, fact.atMs);
        break;
      case "journey":
        if (fact.fate === "handled" || fact.fate === "cancelled") break;
        this.tick(fact.fate === "coalesced" ? "merge" : "drop", fact.queue ?? "", fact.fateMs, {
          text: fact.type,
          journey: fact.id,
        });
        break;
      case "uart":
        if (fact.lost) this.tick("overrun", "uart", fact.atMs);
        break;
      case "feed":
        this.tick("feed", "feed", fact.atMs, undefined, times);
        break;
      case "frame":
        this.tick("frame", fact.outcome, fact.atMs);
        break;
      case "mark":
        this.tick("mark", "mark", fact.atMs, { text: fact.text.slice(0, TEXT_LENGTH) });
        break;
      case "reset": {
        const { cause, where, injected } = fact.reset;
        this.tick(
          "reset",
          "reset",
          fact.atMs,
          injected ? { text: cause, injected } : textAndPlace(cause, where),
        );
        break;
      }
      case "fault":
        this.tick("fault", "fault", fact.atMs, textAndPlace(fact.message, fact.where));
        break;
    }
  }

  finish(): Timeline {
    const all = [...this.lanes.values()]
      .flatMap((named) => [...named.values()])
      .concat(this.pieces.finish());
    const lanes = ORDER.flatMap((kind) => all.filter((lane) => lane.kind === kind).sort(byName));
    for (const [{ slices }, groups] of this.groups) {
      slices.push(...[...groups.values()].map(sliceOf));
      slices.sort((a, b) => a.startMs - b.startMs);
    }
    return { fromMs: this.window.fromMs, toMs: this.window.toMs, lanes };
  }

  private lane<L extends Lane>(kind: L["kind"], name: string, make: (name: string) => L): L {
    let named = this.lanes.get(kind);
    if (!named) {
      named = new Map();
      this.lanes.set(kind, named);
    }
    const key = named.has(name) || named.size < LANES_OF_A_KIND ? name : OTHERS;
    let lane = named.get(key);
    if (!lane) {
      lane = make(key);
      named.set(key, lane);
    }
    return lane as L;
  }

  private level(
    kind: "pin" | "device" | "depth",
    name: string,
    atMs: number,
    value: number,
    floating = false,
  ): void {
    const { fromMs, toMs } = this.window;
    if (atMs > toMs) return;
    const { levels } = this.lane(kind, name, (name) => {
      // A pin tells its first level, while a device starts idle and a queue empty.
      const first = kind === "pin" ? [] : [{ startMs: fromMs, endMs: toMs, min: 0, max: 0 }];
      return { shape: "levels" as const, kind, name, levels: first as Stretch[] };
    });
    if (atMs < fromMs) levels.length = 0;
    const last = levels.at(-1);
    if (last) {
      if (last.max === value && (last.floating ?? false) === floating) return;
      last.endMs = atMs;
      const before = levels.at(-2);
      if (before && atMs - before.startMs <= this.grainMs) {
        before.endMs = atMs;
        before.min = Math.min(before.min, last.min);
        before.max = Math.max(before.max, last.max);
        levels.pop();
      }
    }
    const startMs = Math.max(atMs, fromMs);
    levels.push({ startMs, endMs: toMs, min: value, max: value, ...(floating && { floating }) });
  }

  /** Takes as long as the turns have pixels, however many turns there are. */
  private repeat(repeat: RepeatedTurns): void {
    const { fromMs, toMs } = this.window;
    const periodMs = repeat.period / repeat.cyclesPerMs;
    const turnAt = (atMs: number): number => repeat.turns - (repeat.atMs - atMs) / periodMs;
    const last = Math.min(repeat.turns - 1, Math.ceil(turnAt(toMs)) + 1);
    let times = 1;
    for (let turn = Math.max(0, Math.floor(turnAt(fromMs)) - 2); turn <= last; turn += times) {
      let roomMs = Number.POSITIVE_INFINITY;
      tellTurn(repeat, turn, (fact) => {
        this.add(fact, times);
        roomMs = Math.min(roomMs, this.roomAfter(fact));
      });
      times = Math.max(1, Math.min(Math.floor(roomMs / periodMs) - 1, last - turn));
    }
  }

  /** How much later a fact that has just been added could come again, and be drawn as one with it. */
  private roomAfter(fact: Fact): number {
    const { fromMs, toMs } = this.window;
    let [atMs, groupMs]: (number | undefined)[] = [];
    // A period of PWM in each third of a grain is enough to draw them all as one band.
    if (fact.kind === "pin") return fact.atMs < fromMs ? 0 : this.grainMs / 3;
    if (fact.kind === "feed") {
      const lane = this.lanes.get("feed")?.get("feed");
      atMs = fact.atMs;
      groupMs = lane?.shape === "ticks" ? lane.ticks.at(-1)?.atMs : undefined;
    } else if (fact.kind === "span") {
      const lane = this.lanes.get(fact.lane)?.get(fact.name);
      atMs = fact.endMs;
      groupMs =
        lane?.shape === "slices" ? this.groups.get(lane)?.get(fact.depth)?.startMs : undefined;
    } else return Number.POSITIVE_INFINITY;
    if (groupMs === undefined || atMs < fromMs) return 0;
    return Math.min(groupMs + this.grainMs, toMs) - atMs;
  }

  private slice(span: Span, times: number): void {
    if (span.endMs < this.window.fromMs || span.startMs > this.window.toMs) return;
    const lane = this.lane(span.lane, span.name, (name) => ({
      shape: "slices" as const,
      kind: span.lane,
      name,
      slices: [] as Slice[],
    }));
    let groups = this.groups.get(lane);
    if (!groups) {
      groups = new Map();
      this.groups.set(lane, groups);
    }
    const { startMs, endMs, depth } = span;
    const group = groups.get(depth);
    if (group && endMs - group.startMs <= this.grainMs) {
      if (lengthOf(span) > lengthOf(group.longest)) group.longest = span;
      group.endMs = endMs;
      group.count += times;
      group.busyMs += times * lengthOf(span);
      return;
    }
    if (group) lane.slices.push(sliceOf(group));
    groups.set(depth, { longest: span, startMs, endMs, count: 1, busyMs: lengthOf(span) });
  }

  private tick(
    kind: TickKind,
    name: string,
    atMs: number,
    details?: Partial<Tick>,
    times = 1,
  ): void {
    if (atMs < this.window.fromMs || atMs > this.window.toMs) return;
    const { ticks } = this.lane(kind, name, (name) => ({
      shape: "ticks" as const,
      kind,
      name,
      ticks: [] as Tick[],
    }));
    const last = ticks.at(-1);
    if (last && atMs - last.atMs <= this.grainMs) last.count += times;
    else ticks.push({ atMs, count: 1, ...details });
  }
}

const lengthOf = ({ startMs, endMs }: Span): number => endMs - startMs;

function sliceOf({ longest, startMs, endMs, count, busyMs }: SpanGroup): Slice {
  const { depth, where, ended, causeMs, journey, overrun } = longest;
  return { startMs, endMs, depth, where, ended, causeMs, journey, overrun, count, busyMs };
}

function textAndPlace(text: string, where: string | null): Partial<Tick> {
  return { text: text.slice(0, TEXT_LENGTH), ...(where !== null && { where }) };
}

/** Lines and pins go in the chip's order, and other names in the alphabet's. */
function byName(a: Lane, b: Lane): number {
  return LINES.indexOf(a.name) - LINES.indexOf(b.name) || (a.name < b.name ? -1 : 1);
}
