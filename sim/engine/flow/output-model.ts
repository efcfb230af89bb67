import type { ResetCause } from "../../../hal/hal.js";
import type { Fact } from "../facts.js";
import { RingBuffer } from "../live/ring-buffer.js";
import { type Change, FLOW_KEEPS, type Flow, type Output } from "./picture.js";

export const LONGEST_OUTPUT = 200;

/** Display frames in a row that had one outcome. */
export interface Frames {
  kind: "frames";
  atMs: number;
  outcome: keyof Flow["frames"];
  count: number;
}

/** The latest that firmware has marked, printed, switched and drawn. */
export class OutputModel {
  private lines = new RingBuffer<Output>(FLOW_KEEPS.output);
  /** Serial output that no newline has ended yet. */
  private openLine: (Output & { text: string }) | null = null;
  private frames = { drawn: 0, missed: 0, notResponding: 0 };

  apply(entry: Fact | Frames): Change | null {
    switch (entry.kind) {
      case "serial":
        return this.print(entry.atMs, entry.text);
      case "mark":
        return this.put({ ...entry, text: shortened(entry.text) });
      case "fault":
        return this.put({ kind: "fault", atMs: entry.atMs, text: shortened(entry.message) });
      case "device":
        return this.put(entry);
      case "frames": {
        const { atMs, outcome, count } = entry;
        this.frames[outcome] += count;
        if (outcome === "notResponding") return this.put({ kind: outcome, atMs });
        return outcome === "missed" ? { kind: "missedFrame", atMs } : null;
      }
      default:
        return null;
    }
  }

  reset(atMs: number, cause: ResetCause, wiped: number): Change {
    if (this.openLine) this.put(this.openLine);
    this.openLine = null;
    return this.put({ kind: "reset", atMs, cause, wiped });
  }

  picture(): Pick<Flow, "output" | "frames"> {
    const open = this.openLine ? [this.openLine] : [];
    const list = [...this.lines.list(), ...open];
    return { output: { list, total: this.lines.total + open.length }, frames: this.frames };
  }

  copy(): OutputModel {
    const copy = new OutputModel();
    copy.lines = this.lines.copy();
    copy.openLine = this.openLine;
    copy.frames = { ...this.frames };
    return copy;
  }

  private print(atMs: number, more: string): Change | null {
    const text = shortened((this.openLine?.text ?? "") + more.replace(/[\r\n]/g, ""));
    const line = { kind: "serial" as const, atMs, text };
    const isEnded = more.endsWith("\n");
    this.openLine = isEnded ? null : line;
    return isEnded ? this.put(line) : null;
  }

  private put(output: Output): Change {
    this.lines.add(output);
    return { kind: "output", atMs: output.atMs, output };
  }
}

const shortened = (text: string): string =>
  text.length < LONGEST_OUTPUT ? text : `${text.slice(0, LONGEST_OUTPUT - 1)}…`;
