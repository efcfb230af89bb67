import { DEVICE_KINDS } from "../../../devices/registry.js";
import { MOST_JOBS } from "../../../hal/mcu/worker.js";
import type { Fact, Posting } from "../facts.js";
import { RingBuffer } from "../live/ring-buffer.js";
import type { Scenario } from "../scenario.js";
import { type Entry, FlowModel } from "./flow-model.js";
import { LONGEST_OUTPUT } from "./output-model.js";
import type { Change, Flow } from "./picture.js";

/** About a thousand events. Each picture replays them, which takes about a millisecond. */
const ENTRIES_KEPT = 4096;

interface Logged {
  entry: Entry;
  /** The step that this entry completes, or 0. */
  step: number;
}

/**
 * The latest steps of a run, for the Flow view. It keeps their facts, and a model of the run as it
 * was before them. A picture is a copy of that model with some of the facts applied.
 */
export class FlowLog {
  /** Whether the last fact was a step, which no later fact will add to. */
  canPause = false;
  private readonly entries = new RingBuffer<Logged>(ENTRIES_KEPT);
  private readonly before = new FlowModel();
  /** The last step that `before` has had. */
  private forgottenStep = 0;
  private steps = 0;
  private newest: Logged | undefined;
  /** The latest step, if it is a take. The start of its handler then belongs to the same step. */
  private take: { logged: Logged; id: number } | undefined;
  /** Whether a loop with phases has left "main". Its return there is a step, or the last step would name another phase. */
  private isInLoop = false;
  private lastFrame = "drawn";
  private readonly capacities = new Map<string, number>();
  private lastPost: Posting | undefined;
  /** The line whose ISR has just filled a queue, and the lines that were disabled after doing so. */
  private filledBy: string | null = null;
  private readonly heldBack = new Set<string>();
  /** The last event that was scheduled, until a job starts. */
  private scheduled: { atMs: number; dueMs: number } | undefined;
  /** The numbers of the unfinished jobs that the picture has. */
  private readonly shownJobs = new Set<number>();
  private readonly outputDevices: Set<string>;
  private readonly shownActive = new Map<string, boolean>();

  constructor(devices: Scenario["devices"]) {
    const onlyListens = (name: string): boolean => {
      const terminals = Object.values(DEVICE_KINDS[devices[name]?.type ?? ""]?.terminals ?? {});
      return terminals.length > 0 && terminals.every(({ role }) => role === "listens");
    };
    this.outputDevices = new Set(Object.keys(devices).filter(onlyListens));
  }

  add(fact: Fact): void {
    this.canPause = false;
    if (fact.kind === "serial") this.logCharacter(fact);
    else if (fact.kind === "frame") this.logFrame(fact);
    else if (fact.kind === "pwm") this.logPwm(fact);
    else {
      const role = this.roleOf(fact);
      if (role === null) return;
      if (fact.kind === "handling" && this.take?.id === fact.id) {
        this.take.logged.step = 0;
        this.steps--;
      }
      this.log(fact, role === "step");
      if (fact.kind === "journey" && fact.fate === "handled") {
        this.take = { logged: this.newest as Logged, id: fact.id };
        this.canPause = false;
      }
    }
  }

  present(nowMs: number): Flow {
    return this.at(this.steps, nowMs);
  }

  /** The picture after that step, or after the nearest one that is kept. */
  at(wanted: number, nowMs: number): Flow {
    const lastStep = this.steps;
    const isWhole = this.entries.total <= ENTRIES_KEPT;
    const firstStep = isWhole ? 0 : Math.min(this.forgottenStep + 1, lastStep);
    const step = Math.max(firstStep, Math.min(wanted, lastStep));
    const model = this.before.copy();
    let change: Change | null = null;
    let reached = this.forgottenStep;
    for (const logged of this.entries.list()) {
      // Step 0 has all that comes before the first step, such as the making of the queues.
      const isSetUp = step === 0 && logged.step === 0 && logged.entry.kind !== "journey";
      if (reached === step && step < lastStep && !isSetUp) break;
      const did = model.apply(logged.entry, reached === step - 1);
      if (logged.step === 0) continue;
      reached = logged.step;
      change = did;
    }
    const atMs = step === lastStep ? nowMs : (change?.atMs ?? 0);
    return { step, firstStep, lastStep, change, ...model.picture(atMs) };
  }

  /** The edges of PWM would bury all other steps, so a load counts as on while its duty is above 0. */
  private logPwm({ atMs, duty, loads }: Extract<Fact, { kind: "pwm" }>): void {
    for (const device of loads) this.add({ kind: "device", atMs, device, active: duty > 0 });
  }

  /** A "detail" changes the picture, and is seen with the next step. Null changes nothing. */
  private roleOf(fact: Fact): "step" | "detail" | null {
    switch (fact.kind) {
      case "posted":
        this.lastPost = fact.event;
        return "step";
      case "depth": {
        const isFull = fact.depth > 0 && fact.depth === this.capacities.get(fact.queue);
        this.filledBy = isFull ? (this.lastPost?.line ?? null) : null;
        return null;
      }
      case "journey":
        // These are part of the post or the reset that follows.
        return fact.fate === "dropped" || fact.fate === "coalesced" || fact.fate === "lostOnReset"
          ? "detail"
          : "step";
      case "span":
        if (fact.lane === "handler" && fact.ended === "returned") return "step";
        return fact.lane === "handler" || fact.lane === "call" ? "detail" : null;
      case "entered": {
        if (fact.what !== "phase") return "detail";
        const endsLoop = this.isInLoop && fact.name === "main";
        this.isInLoop = fact.name !== "main";
        return endsLoop || this.capacities.has(fact.name) ? "step" : "detail";
      }
      case "queue":
        if (fact.rules.capacity !== undefined) this.capacities.set(fact.queue, fact.rules.capacity);
        return "detail";
      case "unscheduled":
        return fact.due ? "detail" : "step";
      case "enabled":
        // Only back-pressure. A loop that disables a line on every turn would bury all other steps.
        if (fact.enabled) return this.heldBack.delete(fact.line) ? "step" : null;
        if (fact.line !== this.filledBy) return null;
        this.filledBy = null;
        this.heldBack.add(fact.line);
        return "step";
      case "device":
        if (fact.pwm || !this.outputDevices.has(fact.device)) return null;
        if ((this.shownActive.get(fact.device) ?? false) === fact.active) return null;
        this.shownActive.set(fact.device, fact.active);
        return "step";
      case "boot":
        this.heldBack.clear();
        this.shownJobs.clear();
        this.scheduled = undefined;
        this.isInLoop = false;
        return "detail";
      case "priority":
        return "detail";
      case "scheduled":
        this.scheduled = fact;
        return "step";
      case "job":
        return this.roleOfJob(fact);
      case "handling":
      case "mark":
      case "fault":
      case "reset":
        return "step";
      default:
        return null;
    }
  }

  /** A Looper or a NodeLoop schedules an event, and then starts a job as long. Only the event is drawn. */
  private roleOfJob({
    number,
    stage,
    ms,
  }: Extract<Fact, { kind: "job" }>): "step" | "detail" | null {
    if (stage === "collected") return "detail";
    if (stage === "finished") return this.shownJobs.delete(number) ? "step" : null;
    const { scheduled } = this;
    this.scheduled = undefined;
    if (scheduled && scheduled.atMs + ms === scheduled.dueMs) return null;
    if (this.shownJobs.size >= MOST_JOBS) return null;
    this.shownJobs.add(number);
    return "step";
  }

  private log(entry: Entry, isStep: boolean): void {
    if (isStep) this.take = undefined;
    this.canPause = isStep;
    this.newest = { entry, step: isStep ? ++this.steps : 0 };
    const evicted = this.entries.add(this.newest);
    if (!evicted) return;
    this.before.apply(evicted.entry, false);
    this.forgottenStep = evicted.step || this.forgottenStep;
    if (evicted === this.take?.logged) this.take = undefined;
  }

  /** A line is one step, and takes few entries. */
  private logCharacter(fact: Extract<Fact, { kind: "serial" }>): void {
    const last = this.newest?.step === 0 ? this.newest.entry : undefined;
    if (fact.text === "\n" || last?.kind !== "serial") this.log({ ...fact }, fact.text === "\n");
    else if (last.text.length < LONGEST_OUTPUT) last.text += fact.text;
  }

  /** Of many missed frames in a row, only the first is a step. */
  private logFrame({ atMs, outcome }: Extract<Fact, { kind: "frame" }>): void {
    const isStep =
      outcome === "notResponding" || (outcome === "missed" && this.lastFrame === "drawn");
    const last = this.newest?.step === 0 ? this.newest.entry : undefined;
    if (outcome !== "notResponding") this.lastFrame = outcome;
    if (!isStep && last?.kind === "frames" && last.outcome === outcome) last.count++;
    else this.log({ kind: "frames", atMs, outcome, count: 1 }, isStep);
  }
}
