import type { Fate, Posting } from "../facts.js";
import type { EventReport } from "../report.js";
import type { Activity } from "./activity.js";
import type { Context } from "./context.js";
import { Distribution } from "./distribution.js";
import type { Routine } from "./frames.js";

/** Where an event came from. These are used again and again, never allocated for each event. */
export class Origin {
  id = 0;
  data = Number.NaN;
  text: string | undefined = undefined;
  postedAt = 0;
  causeAt = 0;
  chainStart = 0;
  /** The ISR that posted it, and when that began. */
  isr: Routine | undefined = undefined;
  isrAt = 0;
}

export class EventStats {
  readonly wait = new Distribution();
  readonly latency = new Distribution();
  // The event of this type that was last taken from a queue. An id of 0: its handler has started.
  takenId = 0;
  takenPostedAt = 0;
  takenCauseAt = 0;
  takenChainStart = 0;
  takes = 0;
  worstEndToEnd = 0;

  constructor(readonly routine: Routine) {}

  /** The handler starts. */
  start(at: number, postedAt: number, causeAt: number, chainStart: number): void {
    const { point } = this.routine;
    this.takenId = 0;
    this.wait.add(at - postedAt, postedAt, point);
    this.latency.add(at - causeAt, causeAt, point);
    if (at - chainStart > this.worstEndToEnd) this.worstEndToEnd = at - chainStart;
  }
}

/** How long events waited and their handlers took, type by type. */
export class Events {
  /** In the order in which they first appeared. */
  readonly types: EventStats[] = [];
  private readonly byName: (EventStats | undefined)[] = [];
  private readonly direct = new Origin();
  private journeys = 0;
  /** What a `Data` record has said about the event of the next record. */
  private nextNumber = Number.NaN;
  private nextText: string | undefined = undefined;

  constructor(
    private readonly context: Context,
    private readonly activity: Activity,
  ) {}

  type(name: number): EventStats {
    return this.byName[name] ?? this.register(name);
  }

  setNextData(number: number, text: string | undefined): void {
    this.nextNumber = number;
    this.nextText = text;
  }

  /** Fills `origin` in for an event that the running code posts now. */
  begin(origin: Origin, at: number, data: number): void {
    const isr = this.activity.top.isr;
    origin.id = ++this.journeys;
    origin.data = data;
    origin.text = this.nextText;
    this.nextText = undefined;
    origin.postedAt = at;
    origin.isr = isr?.routine;
    origin.isrAt = isr === undefined ? at : isr.start;
    origin.causeAt = isr === undefined ? at : isr.cause;
    origin.chainStart = isr === undefined ? at : isr.chainStart;
  }

  taken(at: number, type: EventStats, origin: Origin): void {
    if (type.takenId !== 0) type.routine.deadline?.lose("unhandled", type.takenCauseAt, at);
    type.takes++;
    type.takenId = origin.id;
    type.takenPostedAt = origin.postedAt;
    type.takenCauseAt = origin.causeAt;
    type.takenChainStart = origin.chainStart;
  }

  /** `begin` and `taken`, for an event that needs no `Origin`. */
  countPassedThrough(type: EventStats): void {
    this.journeys++;
    type.takes++;
  }

  startHandler(at: number, name: number, budget: number): void {
    const type = this.type(name);
    if (type.takenId === 0) {
      this.begin(this.direct, at, this.nextNumber);
      this.taken(at, type, this.direct);
      this.tell(at, type, null, this.direct, "handled");
    }
    this.setNextData(Number.NaN, undefined);
    const { routine, takenId, takenPostedAt, takenCauseAt } = type;
    type.start(at, takenPostedAt, takenCauseAt, type.takenChainStart);
    const frame = this.activity.push(routine, at, at, takenCauseAt);
    frame.journey = takenId;
    frame.budget = budget;
    this.context.observer?.({
      kind: "handling",
      atMs: this.context.ms(at),
      type: routine.name,
      id: takenId,
      line: frame.isr?.routine.name ?? null,
    });
  }

  /** The running code will post an event in `inMs`. No figure counts it until then. */
  schedule(at: number, queue: number, id: number, type: number, inMs: number): void {
    const { observer, ms, names } = this.context;
    observer?.({
      kind: "scheduled",
      atMs: ms(at),
      queue: names[queue] ?? "",
      id,
      dueMs: ms(at) + inMs,
      event: {
        type: names[type] ?? "",
        data: Number.isFinite(this.nextNumber) ? this.nextNumber : null,
        text: this.nextText,
        line: this.activity.top.isr?.routine.name ?? null,
      },
    });
    this.setNextData(Number.NaN, undefined);
  }

  reset(at: number): void {
    for (const type of this.types) {
      if (type.takenId !== 0) type.routine.deadline?.lose("reset", type.takenCauseAt, at);
      type.takenId = 0;
    }
  }

  tell(at: number, type: EventStats, queue: string | null, origin: Origin, fate: Fate): void {
    const { observer, ms } = this.context;
    observer?.({ kind: "journey", ...this.posting(type, queue, origin), fate, fateMs: ms(at) });
  }

  posting(type: EventStats, queue: string | null, origin: Origin): Posting {
    const { ms } = this.context;
    return {
      id: origin.id,
      type: type.routine.name,
      queue,
      data: Number.isFinite(origin.data) ? origin.data : null,
      text: origin.text,
      line: origin.isr ? origin.isr.name : null,
      isrMs: origin.isr ? ms(origin.isrAt) : null,
      causeMs: ms(origin.causeAt),
      postedMs: ms(origin.postedAt),
    };
  }

  /** `waitingSince` has, for each type that waits in a queue, when its oldest was posted. */
  report(now: number, waitingSince: Map<EventStats, number>): Record<string, EventReport> {
    const { summary, ms } = this.context;
    return Object.fromEntries(
      this.types.map((type) => {
        const { routine, wait, latency, worstEndToEnd } = type;
        const since = waitingSince.get(type);
        const report = {
          handled: wait.count,
          overruns: this.activity.overruns(routine, now),
          waitMs: summary(wait),
          latencyMs: summary(latency),
          responseMs: summary(routine.response),
          endToEndMs: latency.count > 0 ? ms(worstEndToEnd) : null,
          durationMs: summary(routine.duration),
          waitingMs: since === undefined ? null : ms(now - since),
          runningMs: this.activity.runningMs(routine, now),
        };
        return [routine.name, report];
      }),
    );
  }

  private register(name: number): EventStats {
    const type = new EventStats(
      this.activity.newRoutine("handler", this.context.names[name] ?? ""),
    );
    while (this.byName.length <= name) this.byName.push(undefined);
    this.byName[name] = type;
    this.types.push(type);
    return type;
  }
}
