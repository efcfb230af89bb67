import { Kind } from "../../../hal/mcu/records.js";
import type { Fact } from "../facts.js";
import type { FlowLog } from "../flow/flow-log.js";
import type { Simulation } from "../simulation.js";
import type { Advance, PauseReason } from "./commands.js";
import type { StepTarget } from "./views.js";

function isLoss(fact: Fact): boolean {
  if (fact.kind === "request") return fact.outcome === "lost";
  if (fact.kind === "uart") return fact.lost;
  return fact.kind === "journey" && (fact.fate === "dropped" || fact.fate === "rejected");
}

/**
 * Pauses a run in the middle of an instant, where a step ends or a pause was asked for. While
 * neither is wanted it removes its hooks, and costs nothing.
 */
export class Breakpoints {
  private wanted: Pick<Advance, "until" | "pauseOn"> = {};
  /** Applied as soon as the record that caused it has been counted in full. */
  private tripped: PauseReason | null = null;
  /** An ISR or handler has begun. The pause waits for its first statement or record, to show its line. */
  private entered: PauseReason | null = null;

  /** The line of a function's entry that has been shown before the meter has passed it. */
  private shown: string | null = null;

  constructor(
    private readonly simulation: Simulation,
    private readonly flow: FlowLog,
    private readonly pause: (why: PauseReason) => void,
  ) {}

  set({ until, pauseOn }: Advance): void {
    if (until !== this.wanted.until) this.entered = null;
    if (until !== "statement") this.shown = null;
    this.wanted = { until, pauseOn };
    const eager = until ? "all" : pauseOn?.reset || pauseOn?.drop ? "changes" : "none";
    this.simulation.onEachRecord(eager, (kind) => this.afterRecord(kind));
    this.watchStatements();
  }

  notice(fact: Fact): void {
    const { until, pauseOn } = this.wanted;
    if (pauseOn?.reset && fact.kind === "reset") this.tripped = "reset";
    else if (pauseOn?.drop && isLoss(fact)) this.tripped = "drop";
    else if (until === "flow" && this.flow.canPause) this.tripped ??= "flow";
  }

  private afterRecord(kind: Kind): void {
    const { until } = this.wanted;
    const why = this.tripped ?? this.entered;
    if (why) {
      if (kind === Kind.Serves) this.shown = this.simulation.inspector.view(0).where;
      this.apply(why);
    } else if (until && kind === ENTRIES[until]) {
      this.entered = until;
      this.watchStatements();
    }
  }

  private watchStatements(): void {
    const why = this.wanted.until === "statement" ? "statement" : this.entered;
    this.simulation.onEachStatement(why ? () => this.beforeStatement(why) : undefined);
  }

  private beforeStatement(why: PauseReason): void {
    const { shown } = this;
    this.shown = null;
    if (shown === null || shown !== this.simulation.inspector.view(0).where) this.apply(why);
  }

  private apply(why: PauseReason): void {
    this.tripped = this.entered = null;
    this.pause(why);
  }
}

const ENTRIES: Partial<Record<StepTarget, Kind>> = {
  event: Kind.HandlerStart,
  interrupt: Kind.Enter,
};
