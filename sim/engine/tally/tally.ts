import { causeOf, type ResetReason } from "../../../hal/mcu/records.js";
import type { Span } from "../facts.js";
import type { Point, Program } from "../program.js";
import type { FaultReport, ResetReport } from "../report.js";
import type { Scenario } from "../scenario.js";
import { type FirmwareLanguage, languageOfProgram } from "../wasm/spelling.js";
import { Activity, plainSpan } from "./activity.js";
import { Calls } from "./calls.js";
import { CappedList } from "./capped-list.js";
import { Checks } from "./checks/checks.js";
import type { Context } from "./context.js";
import { Deadlines } from "./deadlines.js";
import { Detectors } from "./detectors/detectors.js";
import { Devices } from "./devices.js";
import { Events } from "./events.js";
import { Irqs } from "./irqs.js";
import { Masking } from "./masking.js";
import { explainReset } from "./post-mortem.js";
import { Probes } from "./probes.js";
import { PwmOutputs } from "./pwm-outputs.js";
import { Queues } from "./queues.js";
import { UartStats } from "./uart.js";
import { WatchdogStats } from "./watchdog.js";

const QUEUED_IN_POST_MORTEM = 32;
const RAN_IN_POST_MORTEM = 12;
const SERIAL_CHARACTERS = 100_000;

/** Sees all the output as it comes, since the report keeps only its start. */
export interface OutputListener {
  seeMark(text: string, atMs: number): void;
  seeSerial(text: string): void;
}

/** The stats that the trace records are counted in, and what a reset does to them all. */
export class Tally {
  readonly activity: Activity;
  readonly irqs: Irqs;
  readonly events: Events;
  readonly queues: Queues;
  readonly watchdog: WatchdogStats;
  readonly masking: Masking;
  readonly devices: Devices;
  readonly pwm: PwmOutputs;
  readonly probes: Probes;
  readonly checks: Checks;
  readonly deadlines: Deadlines;
  readonly uart: UartStats;
  readonly resets = new CappedList<ResetReport>();
  readonly faults = new CappedList<FaultReport>();
  readonly marks = new CappedList<{ atMs: number; text: string }>();
  readonly serial = new CappedList<string>(SERIAL_CHARACTERS);
  readonly frames = { drawn: 0, missed: 0, notResponding: 0 };
  readonly detectors: Detectors;
  readonly points: readonly Point[];
  readonly language: FirmwareLanguage;
  readonly calls: Calls;
  /** Handlers that an exception has left at this instant, outermost first. */
  private thrownFrom = { at: -1, labels: [] as string[] };
  /** Whether `main` has returned in this boot. */
  private finished = false;
  private hung: { at: number; point: number; through: string[] } | undefined = undefined;

  constructor(
    readonly context: Context,
    scenario: Scenario,
    program: Program,
    private readonly output: OutputListener,
  ) {
    this.activity = new Activity(context, scenario.deadlines);
    this.irqs = new Irqs(context, this.activity);
    this.events = new Events(context, this.activity);
    this.queues = new Queues(context, this.events, this.activity);
    this.watchdog = new WatchdogStats(context, this.activity);
    this.masking = new Masking(context, this.irqs);
    this.detectors = new Detectors(this, scenario);
    this.points = program.points;
    this.language = languageOfProgram(program);
    this.probes = new Probes(context, scenario.probes);
    this.devices = new Devices(context, scenario.devices, this.probes);
    this.pwm = new PwmOutputs(context, scenario.devices, (name) => this.devices.named(name));
    this.checks = new Checks(context, scenario.checks, (name) => this.devices.named(name));
    this.deadlines = new Deadlines(this, scenario.deadlines);
    this.uart = new UartStats(context);
    this.calls = new Calls(context, program.points);
  }

  /** Innermost first. */
  openSpans(at: number): Span[] {
    return [...this.cutSpans(at, "open"), ...this.masking.openSpans(at)];
  }

  finish(at: number): void {
    this.finished = true;
    this.detectors.finish(at);
  }

  mark(at: number, text: string): void {
    const mark = { atMs: this.context.ms(at), text };
    this.marks.add(mark);
    this.output.seeMark(text, mark.atMs);
    this.context.observer?.({ kind: "mark", ...mark });
  }

  print(at: number, text: string): void {
    this.serial.add(text);
    this.output.seeSerial(text);
    this.context.observer?.({ kind: "serial", atMs: this.context.ms(at), text });
  }

  noteThrow(at: number): void {
    const inner = this.thrownFrom.at === at ? this.thrownFrom.labels : [];
    this.thrownFrom = { at, labels: [this.activity.running, ...inner] };
  }

  fault(at: number, message: string, point: number): void {
    const { observer, ms, where } = this.context;
    this.detectors.halt(at);
    const fault = { atMs: ms(at), message, where: where(point) };
    this.faults.add(fault);
    this.hung = { at, point, through: this.thrownFrom.at === at ? this.thrownFrom.labels : [] };
    observer?.({ kind: "fault", ...fault });
  }

  reset(at: number, reason: ResetReason, point: number): void {
    const observer = this.context.observer;
    const mainReturned = reason === "timeout" && this.lacksLoop(at);
    this.watchdog.expiredWithoutLoop ||= mainReturned;
    const isKept = observer || !this.resets.full;
    const reset = isKept ? this.postMortem(at, reason, point, mainReturned) : undefined;
    if (reset) this.resets.add(reset);
    else this.resets.omitted++;

    const cut = observer ? this.cutSpans(at, "reset") : [];
    this.detectors.reset(at, reason, point, this.hung !== undefined);
    this.events.reset(at);
    this.activity.reset(at);
    this.calls.reset();
    this.hung = undefined;
    this.finished = false;
    for (const span of cut) observer?.(span);
    this.masking.unmask(at, "reset");
    this.watchdog.stop(at);
    this.irqs.reset(at);
    for (const queue of this.queues.all) queue.reset(at);
    if (reset) observer?.({ kind: "reset", atMs: reset.atMs, reset });
  }

  /** Whether `main` has returned, and nothing else is to blame for the time since the last feed. */
  private lacksLoop(at: number): boolean {
    if (!this.finished || this.hung || this.watchdog.stallToBlame(at) > 0) return false;
    return this.activity.ranSinceFeed(at)[0]?.label === "main";
  }

  private postMortem(
    at: number,
    reason: ResetReason,
    point: number,
    mainReturned: boolean,
  ): ResetReport {
    const { activity, watchdog, context } = this;
    const through = this.hung?.through ?? [];
    const evidence: Omit<ResetReport, "explanation"> = {
      atMs: context.ms(at),
      cause: causeOf(reason),
      running: through.at(-1) ?? activity.running,
      where: context.where(point),
      tripped: reason === "timeout" || reason === "window" ? reason : null,
      faulted: this.hung !== undefined,
      mainReturned,
      injected: reason === "timeout" && !this.hung && watchdog.stallToBlame(at) > 0,
      stack: ["main", ...activity.stack.map(({ routine }) => routine.label), ...through],
      lastFeedMs: watchdog.timeout > 0 ? context.ms(watchdog.lastFeed) : null,
      ranSince: activity
        .ranSinceFeed(at)
        .slice(0, RAN_IN_POST_MORTEM)
        .map(({ label, sinceFeed }) => ({ what: label, ms: context.ms(sinceFeed) })),
      queued: this.queues.all
        .flatMap((queue) => queue.view(at, QUEUED_IN_POST_MORTEM).waiting)
        .sort((a, b) => b.waitedMs - a.waitedMs)
        .slice(0, QUEUED_IN_POST_MORTEM),
    };
    return {
      ...evidence,
      explanation: explainReset(reason, evidence, this.language),
    };
  }

  private cutSpans(at: number, ended: Span["ended"]): Span[] {
    const spans = [...this.activity.openSpans(at, ended), ...this.calls.openSpans(at, ended)];
    const hung = this.hung;
    if (hung) spans.push(plainSpan(this.context, "hung", "hung", hung.at, at, hung.point, ended));
    return spans;
  }
}
