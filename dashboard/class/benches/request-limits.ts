import { InputError } from "../../../sim/problem.js";
import { grouped } from "../../../sim/scenario/limits.js";
import type { RequestType } from "../../../sim/session/protocol/messages.js";
import type { Envelope } from "../../../sim/session/protocol/schema.js";
import type { Session } from "../../../sim/session/session.js";
import { CLASS_LIMITS, kilobytes } from "../protocol/limits.js";
import { RateLimit } from "../scheduler/rate-limit.js";
import { checkSourceSize, type StudentFolder } from "../storage/student-folder.js";

/** A light message, such as an input, costs one point. */
const POINTS = { perSecond: 200, burst: 2000, heavy: 20, connection: 20, report: 200 };
/** What reading or compiling costs besides. */
const BYTES_FOR_A_POINT = 500;

const READS_FILES: RequestType[] = [
  "draft",
  "save",
  "wire",
  "open",
  "compare",
  "discard",
  "labs",
  "answer",
];
const STARTS_WORK: RequestType[] = ["restart", "rewind", "params", "check", "record", "original"];

function refuse(cause: string, remedy: string): never {
  throw new InputError({ cause: `in a class, ${cause}`, remedy });
}

/** What the pages of one student may ask of the server, all together. */
export class StudentGate {
  private readonly points = new RateLimit(POINTS.perSecond, POINTS.burst, 2 * POINTS.burst);

  constructor(private readonly folder: StudentFolder) {}

  /** Whether it has gone on sending in spite of the refusals. */
  get flooding(): boolean {
    return this.points.balance < -POINTS.burst;
  }

  /** For whatever arrives, even if it is no message at all. */
  count(bytes: number): void {
    this.points.spend(1 + bytes / BYTES_FOR_A_POINT);
  }

  countConnection(): void {
    this.points.spend(POINTS.connection);
  }

  /** Throws `InputError`. */
  admit(body: Envelope["body"], length: number, bench: Session): void {
    const type = (body.type === "export" ? "record" : body.type) as RequestType;
    if (type === "draft" || type === "save") {
      const { name, text } = body;
      if (typeof name === "string" && typeof text === "string") {
        this.folder.checkName(name.slice(0, 201));
        checkSourceSize(name, text);
      }
    } else if (type !== "answer" && length > CLASS_LIMITS.commandLength) {
      refuse(`a message may be at most ${kilobytes(CLASS_LIMITS.commandLength)}`, "Send less.");
    }
    if (body.type === "export" && body.format === "html") {
      this.admitReport(bench);
      return;
    }
    this.checkRate();
    if (type === "subscribe") this.points.spend(this.folder.bytes / BYTES_FOR_A_POINT / 10);
    if (STARTS_WORK.includes(type)) this.points.spend(POINTS.heavy);
    if (READS_FILES.includes(type)) {
      this.points.spend(POINTS.heavy + this.folder.bytes / BYTES_FOR_A_POINT);
    }
    this.checkGrowth(type, bench);
  }

  /** The HTML report takes no replay, so a run of any length may ask. Throws `InputError`. */
  admitReport(bench: Session): void {
    this.checkRate();
    const inputs = bench.broadcaster.state ? bench.player.run.inputs.length : 0;
    // It lists the inputs. Even the most of them leave the page short of a flood.
    this.points.spend(POINTS.report + inputs / 10);
  }

  private checkRate(): void {
    if (this.points.balance >= 0) return;
    refuse("each bench has a limit on messages, and these come too fast", "Wait a few seconds.");
  }

  /** Small messages must not add up to a run that takes long to copy or to write out. */
  private checkGrowth(type: RequestType, bench: Session): void {
    const { inputs, sentBytes, recordedInputs, scenarioBytes } = CLASS_LIMITS;
    if (type === "params" && JSON.stringify(bench.scenario.params).length > 2 * scenarioBytes) {
      refuse("a bench cannot hold any more params", "Open the lab again.");
    }
    if (!bench.broadcaster.state) return;
    const made = bench.player.run.inputs;
    const sent = () =>
      made.reduce((sum, step) => sum + ("bytes" in step ? step.bytes.length : 0), 0);
    if (type === "input" && (made.length >= inputs || sent() >= sentBytes)) {
      const most = `${grouped(inputs)} inputs and ${kilobytes(sentBytes)} of serial text`;
      refuse(`a run takes at most ${most}`, "Restart it.");
    }
    if (type === "record" && made.length > recordedInputs) {
      const cause = `a run can be saved or exported only up to ${grouped(recordedInputs)} inputs`;
      refuse(cause, "Restart it. The HTML report has no such limit.");
    }
    if (READS_FILES.includes(type) || STARTS_WORK.includes(type)) {
      this.points.spend(made.length / (type === "record" ? 2 : 50));
    }
  }
}
