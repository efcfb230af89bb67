// The signals around a failed check or a missed deadline, gathered from a run's facts in bounded memory.
import { type Check, termsOf } from "../engine/checks/check.js";
import type { Failure } from "../engine/checks/failure.js";
import type { Fact } from "../engine/facts.js";
import { expand } from "../engine/repeats.js";

const MOST_LANES = 8;
/** Changes closer together than this share of the window are merged, since no drawing shows them. */
const RESOLUTION = 1 / 1600;
/** The shares of the run that are shown before and after a failure that is an instant. */
const AROUND_INSTANT = [0.5, 0.1] as const;

export type Stretch = [fromMs: number, toMs: number];

export type Lane = { name: string; isNamed: boolean } & (
  | { kind: "device" | "isr" | "handler" | "masked"; high: Stretch[] }
  | { kind: "value"; value: string; points: [atMs: number, value: number][] }
  | { kind: "text"; texts: [atMs: number, text: string][] }
);

export interface Signals {
  window: Stretch;
  /** The first violation. */
  marked: Stretch;
  /** First those that the failure names, and then others that change in the window. */
  lanes: Lane[];
}

type LevelLane = Extract<Lane, { high: Stretch[] }>;
type Ramp = Fact & { kind: "value" };

export class SignalRecorder {
  readonly window: Stretch;
  private readonly marked: Stretch;
  private readonly showsCpu: boolean;
  private readonly lanes = new Map<string, Lane>();
  private readonly activeSince = new Map<string, number>();
  /** By lane, the move that is under way. */
  private readonly ramps = new Map<string, Ramp>();

  /** `check` is undefined for a deadline. */
  constructor({ path, atMs, endMs }: Failure, check: Check | undefined, durationMs: number) {
    const [from, to] = [atMs ?? 0, endMs ?? atMs ?? 0];
    const before = to - from || AROUND_INSTANT[0] * durationMs;
    const after = to - from || AROUND_INSTANT[1] * durationMs;
    this.marked = [from, to];
    this.window = [Math.max(0, from - before), Math.min(durationMs, to + after)];
    this.showsCpu = check === undefined;
    if (!check) {
      const work = path.slice("deadlines.".length);
      const lane = work.startsWith("irq:")
        ? this.levelLane("isr", work.slice("irq:".length))
        : this.levelLane("handler", work);
      lane.isNamed = true;
    }
    for (const term of check ? termsOf(check) : []) {
      const named = { name: term.device, isNamed: true };
      if (term.kind === "active") this.levelLane("device", term.device).isNamed = true;
      else if (term.kind === "shows") {
        this.lanes.set(keyOf("text", term.device), { ...named, kind: "text", texts: [] });
      } else {
        const { device, value } = term;
        this.lanes.set(keyOf("value", device, value), {
          ...named,
          kind: "value",
          value,
          points: [],
        });
      }
    }
  }

  see(fact: Fact): void {
    if (fact.kind === "device") this.seeDevice(fact.device, fact.active, fact.atMs);
    else if (fact.kind === "value") this.seeValue(fact);
    else if (fact.kind === "text") this.seeText(fact.device, fact.text, fact.atMs);
    else if (fact.kind === "repeat") {
      const isShown = ({ kind }: Fact): boolean =>
        kind === "device" || (kind === "span" && this.showsCpu);
      if (fact.facts.some(isShown)) expand(fact, (each) => this.see(each));
    } else if (fact.kind === "span" && this.showsCpu) {
      const { lane, name, startMs, endMs } = fact;
      if (lane === "isr" || lane === "handler" || lane === "masked")
        this.addHigh(lane, name, startMs, endMs);
    }
  }

  /** Call it once, when the run has passed the window's end. */
  finish(): Signals {
    const { window, marked } = this;
    const [from, to] = window;
    for (const device of [...this.activeSince.keys()]) this.seeDevice(device, false, to);
    for (const key of this.ramps.keys()) this.endRamp(key, to);
    const changes = (lane: Lane): boolean =>
      "high" in lane && lane.high.some(([start, end]) => start > from || end < to);
    const all = [...this.lanes.values()];
    const context = all.filter((lane) => !lane.isNamed && changes(lane));
    // For a deadline, what had the CPU says more than the pins do.
    context.sort((a, b) => Number(a.kind === "device") - Number(b.kind === "device"));
    const named = all.filter(({ isNamed }) => isNamed);
    return {
      window,
      marked,
      lanes: [...named, ...context].slice(0, Math.max(MOST_LANES, named.length)),
    };
  }

  private get stepMs(): number {
    return (this.window[1] - this.window[0]) * RESOLUTION;
  }

  private levelLane(kind: LevelLane["kind"], name: string): LevelLane {
    const key = keyOf(kind, name);
    if (!this.lanes.has(key)) this.lanes.set(key, { kind, name, isNamed: false, high: [] });
    return this.lanes.get(key) as LevelLane;
  }

  private seeDevice(device: string, active: boolean, atMs: number): void {
    const since = this.activeSince.get(device);
    if (active) this.activeSince.set(device, since ?? atMs);
    else if (since !== undefined) {
      this.activeSince.delete(device);
      this.addHigh("device", device, since, atMs);
    }
  }

  private addHigh(kind: LevelLane["kind"], name: string, startMs: number, endMs: number): void {
    const [start, end] = [Math.max(startMs, this.window[0]), Math.min(endMs, this.window[1])];
    // A state that lasts no time does not count for a check either.
    if (end <= start) return;
    const { high } = this.levelLane(kind, name);
    const last = high.at(-1);
    if (!last || start - last[1] > this.stepMs) high.push([start, end]);
    else last.splice(0, 2, Math.min(last[0], start), Math.max(last[1], end));
  }

  private seeText(device: string, text: string, atMs: number): void {
    const lane = this.lanes.get(keyOf("text", device));
    if (lane?.kind !== "text" || atMs >= this.window[1]) return;
    const at = Math.max(atMs, this.window[0]);
    const last = lane.texts.at(-1);
    if (last && at - last[0] <= this.stepMs) last[1] = text;
    else lane.texts.push([at, text]);
  }

  private seeValue(ramp: Ramp): void {
    const key = keyOf("value", ramp.device, ramp.name);
    if (!this.lanes.has(key) || ramp.atMs >= this.window[1]) return;
    this.endRamp(key, ramp.atMs);
    this.ramps.set(key, ramp);
  }

  /** Adds the part of the lane's last move that lies in the window, before `endMs`. */
  private endRamp(key: string, endMs: number): void {
    const [ramp, lane] = [this.ramps.get(key), this.lanes.get(key)];
    if (!ramp || lane?.kind !== "value" || endMs <= this.window[0]) return;
    const { atMs, overMs, from, to } = ramp;
    const start = Math.max(atMs, this.window[0]);
    const arrival = Math.min(Math.max(atMs + overMs, start), endMs);
    for (const at of [start, arrival, endMs]) {
      const value = at >= atMs + overMs ? to : from + ((to - from) * (at - atMs)) / overMs;
      // A jump needs two points at one time, and a ramp's end may be a third.
      const isCrowded = at - (lane.points.at(-4)?.[0] ?? -Infinity) <= this.stepMs;
      if (isCrowded) lane.points.pop();
      lane.points.push([at, value]);
    }
  }
}

const keyOf = (...parts: string[]): string => JSON.stringify(parts);
