import type { Fact, Journey } from "../facts.js";
import { keyOfChange } from "./piece-lanes.js";
import { RingBuffer } from "./ring-buffer.js";

/** About 10 MB. */
const FACTS_KEPT = 80_000;

function knownAtMs(fact: Fact): number {
  if (fact.kind === "span") return fact.endMs;
  return fact.kind === "journey" ? fact.fateMs : fact.atMs;
}

/** The latest facts, from which recent windows are drawn. Older ones take a replay. */
export class RecentFacts {
  /** Every fact that became known after this moment is here. */
  forgottenMs = -1;
  /** And every journey with a higher id than this, once its fate is known. */
  forgottenJourney = 0;
  private readonly facts = new RingBuffer<Fact>(FACTS_KEPT);
  /** The last forgotten level of each pin, device and queue, which may well still hold. */
  private readonly pins = new Map<string, Fact>();
  private readonly devices = new Map<string, Fact>();
  private readonly depths = new Map<string, Fact>();
  /** And of each value, text and PWM setting. */
  private readonly changes = new Map<string, Fact>();

  add(fact: Fact): void {
    const evicted = this.facts.add(fact);
    if (evicted) this.forget(evicted);
  }

  /** Skips a fact, which is much cheaper than keeping it. Call it from outside only before any `add`. */
  forget(fact: Fact): void {
    this.forgottenMs = Math.max(this.forgottenMs, knownAtMs(fact));
    if (fact.kind === "journey") this.forgottenJourney = Math.max(this.forgottenJourney, fact.id);
    else if (fact.kind === "pin") this.pins.set(fact.pin, fact);
    else if (fact.kind === "device") this.devices.set(fact.device, fact);
    else if (fact.kind === "depth") this.depths.set(fact.queue, fact);
    else if (fact.kind === "value" || fact.kind === "text" || fact.kind === "pwm") {
      this.changes.set(keyOfChange(fact), fact);
    }
  }

  list(): Fact[] {
    const levels = [...this.pins.values(), ...this.devices.values(), ...this.depths.values()];
    return levels.concat([...this.changes.values()], this.facts.list());
  }

  journey(id: number): Journey | undefined {
    return this.facts
      .list()
      .find((fact): fact is Journey => fact.kind === "journey" && fact.id === id);
  }
}
