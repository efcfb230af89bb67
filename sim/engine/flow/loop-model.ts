import type { Dispatch } from "../facts.js";
import { type Change, FLOW_KEEPS, type Flow } from "./picture.js";

/** Where a loop with phases is: its phase, and its stack of traced calls. */
export class LoopModel {
  private phases = new Set<string>();
  private phase: string | null = null;
  private calls: string[] = [];

  enter({ atMs, what, name }: Extract<Dispatch, { kind: "entered" }>): Change | null {
    if (what === "call") {
      this.calls[this.calls.length] = name;
      return null;
    }
    this.phase = name;
    if (this.phases.size < FLOW_KEEPS.phases) this.phases.add(name);
    return { kind: "phase", atMs, name };
  }

  leaveCall(): void {
    this.calls.pop();
  }

  /** The facts before a reset have ended every call. */
  reset(): void {
    this.phases.clear();
    this.phase = null;
  }

  picture(): Pick<Flow, "phases" | "phase" | "calls"> {
    const calls = { list: this.calls.slice(-FLOW_KEEPS.calls), total: this.calls.length };
    return { phases: [...this.phases], phase: this.phase, calls };
  }

  copy(): LoopModel {
    const copy = new LoopModel();
    copy.phases = new Set(this.phases);
    copy.phase = this.phase;
    copy.calls = [...this.calls];
    return copy;
  }
}
