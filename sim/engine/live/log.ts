import type { ResetReport } from "../report.js";
import { RingBuffer } from "./ring-buffer.js";
import { LOG_KEEPS, type LogEntry, SNAPSHOT_KEEPS, type Snapshot } from "./views.js";

type Kind = LogEntry["kind"];
type Of<K extends Kind> = Extract<LogEntry, { kind: K }>;
type Numbered = { number: number; entry: LogEntry };

/** Each kind of entry has its own buffer, so that much serial output does not push out the resets. */
export class Log {
  private count = 0;
  private readonly kinds: Record<Kind, RingBuffer<Numbered>> = {
    reset: new RingBuffer(LOG_KEEPS.reset),
    fault: new RingBuffer(LOG_KEEPS.fault),
    mark: new RingBuffer(LOG_KEEPS.mark),
    serial: new RingBuffer(LOG_KEEPS.serial),
  };
  private resetsSent = 0;

  add(entry: LogEntry): void {
    this.kinds[entry.kind].add({ number: this.count++, entry });
  }

  since(from: number): { entries: LogEntry[]; next: number } {
    const entries = Object.values(this.kinds)
      .flatMap((latest) => latest.list(latest.total - (this.count - from)))
      .filter(({ number }) => number >= from)
      .sort((a, b) => a.number - b.number)
      .map(({ entry }) => entry);
    return { entries, next: this.count };
  }

  /** Those since it was last asked. */
  newResets(): ResetReport[] {
    const { total } = this.kinds.reset;
    const fresh = this.last("reset", total - this.resetsSent);
    this.resetsSent = total;
    return fresh.map(({ reset }) => reset);
  }

  /** The report's lists, as a snapshot has them. */
  tails(): Pick<Snapshot, "resets" | "marks" | "faults" | "serial" | "omitted"> {
    const { resets, marks, faults, serial } = SNAPSHOT_KEEPS;
    const earlier = (kind: Kind, kept: number) => Math.max(0, this.kinds[kind].total - kept);
    return {
      resets: this.last("reset", resets).map(({ reset }) => reset),
      marks: this.last("mark", marks).map(({ kind: _, ...mark }) => mark),
      faults: this.last("fault", faults).map(({ kind: _, ...fault }) => fault),
      serial: this.last("serial", serial)
        .map(({ text }) => text)
        .join(""),
      omitted: {
        resets: earlier("reset", resets),
        marks: earlier("mark", marks),
        faults: earlier("fault", faults),
        serial: earlier("serial", serial),
      },
    };
  }

  private last<K extends Kind>(kind: K, count: number): Of<K>[] {
    const latest = this.kinds[kind];
    return latest.list(latest.total - count).map(({ entry }) => entry as Of<K>);
  }
}
