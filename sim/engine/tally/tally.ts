import { PINS } from "../../../hal/mcu/names.js";
import {
  causeOf,
  FRAME_OUTCOMES,
  Kind,
  RESET_REASONS,
  type Records,
  type ResetReason,
} from "../../../hal/mcu/records.js";
import type { Span } from "../facts.js";
import type { Point, Program } from "../program.js";
import type { FaultReport, ResetReport } from "../report.js";
import type { Scenario } from "../scenario.js";
import { Activity, plainSpan, type Task } from "./activity.js";
import { Calls } from "./calls.js";
import { CappedList } from "./capped-list.js";
import type { Context } from "./context.js";
import { Devices } from "./devices.js";
import { Events } from "./events.js";
import { Irqs } from "./irqs.js";
import { Losses } from "./losses.js";
import { Masking } from "./masking.js";
import { Naps } from "./naps.js";
import { explainReset } from "./post-mortem.js";
import { Queues } from "./queues.js";
import { ResetLoops } from "./reset-loops.js";
import { type Sighting, Sightings } from "./sightings.js";
import { Storms } from "./storms.js";
import { WatchdogLedger } from "./watchdog.js";

const QUEUED_IN_POST_MORTEM = 32;
const RAN_IN_POST_MORTEM = 12;
const SERIAL_CHARACTERS = 100_000;

/** Reads the trace records, and hands each to the ledger that counts it. */
export class Tally {
  readonly activity: Activity;
  readonly irqs: Irqs;
  readonly events: Events;
  readonly queues: Queues;
  readonly watchdog: WatchdogLedger;
  readonly masking: Masking;
  readonly devices: Devices;
  readonly resets = new CappedList<ResetReport>();
  readonly faults = new CappedList<FaultReport>();
  readonly marks = new CappedList<{ atMs: number; text: string }>();
  readonly serial = new CappedList<string>(SERIAL_CHARACTERS);
  readonly frames = { drawn: 0, missed: 0, notResponding: 0 };
  /** By pin number, the analog pins following the digital ones. */
  readonly noise = new Sightings<number>();
  /** By pin number: a 1 was written to a pin that firmware has not made an output since. */
  readonly idleWrites = new Sightings<number>();
  /** By the meter point of the store. */
  readonly lostUpdates = new Sightings<number>();
  readonly losses: Losses;
  readonly storms: Storms;
  readonly naps: Naps;
  readonly resetLoops: ResetLoops;
  readonly points: readonly Point[];
  /**
   * Whether firmware has stopped until the next reset: by a fault, or by masking interrupts as it
   * ends `main`. What it leaves undone from then on is no further mistake.
   */
  halted = false;
  private readonly calls: Calls;
  /** Handlers that an exception has left at this instant, outermost first. */
  private thrownFrom = { at: -1, labels: [] as string[] };
  private hung: { at: number; point: number; through: string[] } | undefined = undefined;

  constructor(
    readonly context: Context,
    scenario: Scenario,
    program: Program,
    private readonly onMark: (text: string) => void,
  ) {
    this.activity = new Activity(context);
    this.irqs = new Irqs(context, this.activity);
    this.events = new Events(context, this.activity);
    this.queues = new Queues(context, this.events, this.activity);
    this.watchdog = new WatchdogLedger(context, this.activity);
    this.masking = new Masking(context, this.irqs);
    this.losses = new Losses(context, scenario, this.irqs, this.activity, this.masking);
    this.storms = new Storms(context, this.irqs, this.activity);
    this.naps = new Naps(this.queues.all);
    this.resetLoops = new ResetLoops(context);
    this.points = program.points;
    this.devices = new Devices(context, Object.keys(scenario.devices), scenario.probes);
    this.calls = new Calls(context, program.points);
  }

  /** The records that every busy firmware writes by the million are dealt with here. */
  read(records: Records, count: number): void {
    const { words, numbers } = records;
    const { activity, irqs, events, queues, masking, losses, storms, naps } = this;
    for (let index = 0; index < count; index++) {
      const kind = words[4 * index] as Kind;
      const a = words[4 * index + 1] as number;
      const b = words[4 * index + 2] as number;
      const c = words[4 * index + 3] as number;
      const at = numbers[2 * index] as number;
      const value = numbers[2 * index + 1] as number;
      switch (kind) {
        case Kind.Request:
          irqs.request(at, a, b === 1);
          if (b === 1 && !this.halted) losses.lose(at, a, c === 1);
          break;
        case Kind.Enter:
          irqs.enter(at, a, b);
          losses.enter(a);
          storms.enter(at);
          break;
        case Kind.Exit:
          activity.pop(at, at - b);
          break;
        case Kind.Mask:
          masking.mask(at, a);
          break;
        case Kind.Unmask:
          masking.unmask(at);
          break;
        case Kind.Sleep:
          masking.fallAsleep(at);
          activity.fallAsleep(at, a);
          if (!masking.masked) naps.sleepUnmasked(at, a);
          break;
        case Kind.Wake:
          masking.wake(at);
          activity.wake(at);
          naps.wake(at);
          break;
        case Kind.Feed:
          this.watchdog.feed(at, a);
          break;
        case Kind.Post:
          queues.named(a).post(at, b, events.type(c), value);
          break;
        case Kind.Take:
          queues.named(a).take(at, b);
          break;
        case Kind.HandlerStart:
          events.startHandler(at, a, value);
          break;
        case Kind.HandlerEnd:
          if (a === 1) this.noteThrow(at);
          activity.pop(at, at);
          break;
        default:
          this.readRare(records, index);
      }
    }
  }

  /** Innermost first. */
  openSpans(at: number): Span[] {
    return [...this.cutSpans(at, "open"), ...this.masking.openSpans(at)];
  }

  /** The ISRs and handlers that have taken too long, or are doing so now, worst first. */
  overstaysBy(at: number): (Sighting & { key: Task })[] {
    const overstays = this.activity.overstays.copy();
    if (!this.halted) this.activity.noteOpenOverstays(at, overstays);
    return overstays.worstFirst();
  }

  private readRare({ words, numbers, texts, names }: Records, index: number): void {
    const kind = words[4 * index] as Kind;
    const a = words[4 * index + 1] as number;
    const b = words[4 * index + 2] as number;
    const c = words[4 * index + 3] as number;
    const at = numbers[2 * index] as number;
    const value = numbers[2 * index + 1] as number;
    const { observer, ms } = this.context;
    const atMs = ms(at);
    switch (kind) {
      case Kind.Clear:
        this.irqs.clear(at, a, "cleared");
        this.losses.clear(a);
        break;
      case Kind.Attach:
        this.irqs.attach(at, a);
        this.masking.settingUp = true;
        break;
      case Kind.Serves:
        this.activity.top.task.servedBy(a);
        break;
      case Kind.Pin:
        observer?.({
          kind: "pin",
          atMs,
          pin: PINS[a] ?? "",
          level: b ? 1 : 0,
          floating: c === 1,
        });
        break;
      case Kind.Noise:
        this.noise.note(a, at, b);
        break;
      case Kind.IdleWrite:
        this.idleWrites.note(a, at, b);
        break;
      case Kind.Output:
        this.idleWrites.forget(a);
        break;
      case Kind.Device:
        this.devices.change(at, a, b === 1);
        this.losses.deviceMoved(at, a);
        break;
      case Kind.WatchdogStart:
        this.watchdog.start(at, value);
        break;
      case Kind.WatchdogStop:
        this.watchdog.stop(at);
        break;
      case Kind.Reset:
        this.reset(at, RESET_REASONS[a] as ResetReason, b);
        break;
      case Kind.Boot:
        observer?.({ kind: "boot", atMs });
        break;
      case Kind.Finish:
        // If no ISR has ever run, the mask is more likely forgotten than meant.
        if (this.masking.masked && this.irqs.lines.some(({ latency }) => latency.count > 0)) {
          this.halt(at);
        }
        break;
      case Kind.Fault:
        this.fault(at, texts[a] ?? "", b);
        break;
      case Kind.Mark: {
        const text = texts[a] ?? "";
        this.marks.add({ atMs, text });
        this.onMark(text);
        observer?.({ kind: "mark", atMs, text });
        break;
      }
      case Kind.Serial: {
        const text = String.fromCodePoint(a);
        this.serial.add(text);
        observer?.({ kind: "serial", atMs, text });
        break;
      }
      case Kind.Queue:
        this.queues.declare(a, b);
        break;
      case Kind.Reject:
        this.queues.named(a).reject(at, this.events.type(c), value);
        break;
      case Kind.Coalesce:
        this.queues.named(a).coalesce(at, b, value);
        break;
      case Kind.Cancel:
        this.queues.named(a).remove(at, b, "cancelled");
        break;
      case Kind.TurnAway:
        this.queues.named(a).remove(at, b, "rejected");
        break;
      case Kind.Event:
        this.events.type(a);
        break;
      case Kind.Call:
        this.calls.call(at, a);
        break;
      case Kind.Return:
        this.calls.return(at);
        break;
      case Kind.Phase:
        this.calls.enterPhase(at, names[a] ?? "");
        break;
      case Kind.Frame: {
        const outcome = FRAME_OUTCOMES[a] ?? "drawn";
        this.frames[outcome]++;
        observer?.({ kind: "frame", atMs, outcome });
        break;
      }
      case Kind.LostUpdate:
        this.lostUpdates.note(a, at, a);
        break;
    }
  }

  private noteThrow(at: number): void {
    const inner = this.thrownFrom.at === at ? this.thrownFrom.labels : [];
    this.thrownFrom = { at, labels: [this.activity.running, ...inner] };
  }

  private halt(at: number): void {
    if (this.halted) return;
    this.halted = true;
    this.activity.noteOpenOverstays(at, this.activity.overstays);
    this.masking.noteOverstay(at, this.masking.overstays);
  }

  private fault(at: number, message: string, point: number): void {
    const { observer, ms, where } = this.context;
    const fault = { atMs: ms(at), message, where: where(point) };
    this.faults.add(fault);
    this.halt(at);
    this.hung = { at, point, through: this.thrownFrom.at === at ? this.thrownFrom.labels : [] };
    observer?.({ kind: "fault", ...fault });
  }

  private reset(at: number, reason: ResetReason, point: number): void {
    const observer = this.context.observer;
    const reset = observer || !this.resets.full ? this.postMortem(at, reason, point) : undefined;
    if (reset) this.resets.add(reset);
    else this.resets.omitted++;

    const cut = observer ? this.cutSpans(at, "reset") : [];
    if (!this.hung && (reason === "timeout" || reason === "window"))
      this.watchdog.bite(at, reason, point);
    this.halt(at);
    this.halted = false;
    this.resetLoops.reset(at, reason, point, this.watchdog.lastFeed);
    this.losses.reset();
    this.naps.wake(at);
    this.events.reset();
    this.activity.reset(at);
    this.calls.reset();
    this.hung = undefined;
    for (const span of cut) observer?.(span);
    this.masking.unmask(at, "reset");
    this.watchdog.stop(at);
    this.irqs.reset(at);
    for (const queue of this.queues.all) queue.reset(at);
    if (reset) observer?.({ kind: "reset", atMs: reset.atMs, reset });
  }

  private postMortem(at: number, reason: ResetReason, point: number): ResetReport {
    const { activity, watchdog, context } = this;
    const through = this.hung?.through ?? [];
    const evidence: Omit<ResetReport, "explanation"> = {
      atMs: context.ms(at),
      cause: causeOf(reason),
      running: through.at(-1) ?? activity.running,
      where: context.where(point),
      tripped: reason === "timeout" || reason === "window" ? reason : null,
      faulted: this.hung !== undefined,
      stack: ["main", ...activity.stack.map(({ task }) => task.label), ...through],
      lastFeedMs: watchdog.timeout > 0 ? context.ms(watchdog.lastFeed) : null,
      ranSince: activity
        .ranSinceFeed(at)
        .slice(0, RAN_IN_POST_MORTEM)
        .map(({ label, sinceFeed }) => ({ what: label, ms: context.ms(sinceFeed) })),
      queued: this.queues.all
        .flatMap((queue) => queue.view(at, QUEUED_IN_POST_MORTEM).waiting)
        .slice(0, QUEUED_IN_POST_MORTEM),
    };
    return { ...evidence, explanation: explainReset(reason, evidence) };
  }

  private cutSpans(at: number, ended: Span["ended"]): Span[] {
    const spans = [...this.activity.openSpans(at, ended), ...this.calls.openSpans(at, ended)];
    const hung = this.hung;
    if (hung) spans.push(plainSpan(this.context, "hung", "hung", hung.at, at, hung.point, ended));
    return spans;
  }
}
