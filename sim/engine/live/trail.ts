import type { Fact, Journey, Span } from "../facts.js";
import type { Trail } from "./views.js";

/** Picks the ISR and the handler of one journey out of the facts that stream by. */
export class TrailSearch {
  private isr: Span | null = null;
  private handler: Span | null = null;

  constructor(private readonly journey: Journey) {}

  get trail(): Trail {
    return { journey: this.journey, isr: this.isr, handler: this.handler };
  }

  get complete(): boolean {
    const { line, fate } = this.journey;
    return (line === null || this.isr !== null) && (fate !== "handled" || this.handler !== null);
  }

  add(fact: Fact): void {
    if (fact.kind !== "span") return;
    const { id, line, isrMs } = this.journey;
    if (fact.lane === "handler" && fact.journey === id) this.handler = fact;
    else if (fact.lane === "isr" && fact.name === line && fact.startMs === isrMs) this.isr = fact;
  }
}
