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
import { Activity, plainSpan } from "./activity.js";
import { Calls } from "./calls.js";
import { CappedList } from "./capped-list.js";
import type { Context } from "./context.js";
import { Devices } from "./devices.js";
import { Events } from "./events.js";
import { Irqs } from "./irqs.js";
import { Masking } from "./masking.js";
import { explainReset } from "./post-mortem.js";
import { Queues } from "./queues.js";
import { Symptoms } from "./symptoms.js";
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
  readonly symptoms: Symptoms;
  readonly points: readonly Point[];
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
    this.symptoms = new Symptoms(this, scenario);
    this.points = program.points;
    this.devices = new Devices(context, Object.keys(scenario.devices), scenario.probes);
    this.calls = new Calls(context, program.points);
  }

  /** The records that every busy firmware writes by the million are dealt with here. */
  read(records: Records, count: number): void {
    const { words, numbers } = records;
    const { activity, irqs, events, queues, masking, symptoms } = this;
    const { losses, storms, naps } = symptoms;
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
          if (b === 1 && !symptoms.halted) losses.lose(at, a, c === 1);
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

  private readRare({ words, numbers, texts, names }: Records, index: number): void {
    const kind = words[4 * index] as Kind;
    const a = words[4 * index + 1] as number;
    const b = words[4 * index + 2] as number;
    const c = words[4 * index + 3] as number;
    const at = numbers[2 * index] as number;
    const value = numbers[2 * index + 1] as number;
    const { observer, ms } = this.context;
    const atMs = ms(at);
    this.symptoms.read(kind, at, a, b);
    switch (kind) {
      case Kind.Clear:
        this.irqs.clear(at, a, "cleared");
        break;
      case Kind.Attach:
        this.irqs.attach(at, a);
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
      case Kind.Device:
        this.devices.change(at, a, b === 1);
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
    }
  }

  private noteThrow(at: number): void {
    const inner = this.thrownFrom.at === at ? this.thrownFrom.labels : [];
    this.thrownFrom = { at, labels: [this.activity.running, ...inner] };
  }

  private fault(at: number, message: string, point: number): void {
    const { observer, ms, where } = this.context;
    const fault = { atMs: ms(at), message, where: where(point) };
    this.faults.add(fault);
    this.hung = { at, point, through: this.thrownFrom.at === at ? this.thrownFrom.labels : [] };
    observer?.({ kind: "fault", ...fault });
  }

  private reset(at: number, reason: ResetReason, point: number): void {
    const observer = this.context.observer;
    const reset = observer || !this.resets.full ? this.postMortem(at, reason, point) : undefined;
    if (reset) this.resets.add(reset);
    else this.resets.omitted++;

    const cut = observer ? this.cutSpans(at, "reset") : [];
    this.symptoms.reset(at, reason, point, this.hung !== undefined);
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
