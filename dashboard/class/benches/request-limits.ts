import { grouped, type Message, message } from "../../../sim/messages/message.js";
import { InputError } from "../../../sim/problem.js";
import type { RequestType } from "../../../sim/session/protocol/messages.js";
import type { Envelope } from "../../../sim/session/protocol/schema.js";
import type { Session } from "../../../sim/session/session.js";
import { CLASS_LIMITS, kilobytes } from "../protocol/limits.js";
import { RateLimit } from "../scheduler/rate-limit.js";
import { checkSourceSize } from "../storage/size-checks.js";
import type { StudentFolder } from "../storage/student-folder.js";

/** A light message, such as an input, costs one point. */
const POINTS = {
  perSecond: 200,
  burst: 2000,
  heavy: 20,
  connection: 20,
  report: 200,
  handout: 100,
};
/** The extra cost of reading or compiling. */
const BYTES_FOR_A_POINT = 500;

/** So the largest handout that a class takes loads in one burst. */
const ATTACHMENT_BYTES_FOR_A_POINT = CLASS_LIMITS.handoutBytes / (POINTS.burst / 2);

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
const STARTS_WORK: RequestType[] = [
  "restart",
  "rewind",
  "seek",
  "params",
  "check",
  "record",
  "original",
];

function refuse(cause: Message, remedy: Message): never {
  throw new InputError({ cause: message("server.inClass", { cause }), remedy });
}

/** Limits the rate and the size of requests. All the pages of one student share one. */
export class RequestLimiter {
  private readonly points = new RateLimit(POINTS.perSecond, POINTS.burst, 2 * POINTS.burst);

  constructor(private readonly folder: StudentFolder) {}

  /** Whether the client has gone on sending after its requests were refused. */
  get flooding(): boolean {
    return this.points.balance < -POINTS.burst;
  }

  /** Charges for any frame that arrives, even one that is not a valid message. */
  count(bytes: number): void {
    this.points.spend(1 + bytes / BYTES_FOR_A_POINT);
  }

  countConnection(): void {
    this.points.spend(POINTS.connection);
  }

  /** Throws `InputError`. */
  check(body: Envelope["body"], length: number, session: Session): void {
    // An export replays the run's recording, so it has the limits of `record`.
    const type = (body.type === "export" ? "record" : body.type) as RequestType;
    if (type === "draft" || type === "save") {
      const { name, text } = body;
      if (typeof name === "string" && typeof text === "string") {
        this.folder.checkName(name.slice(0, 201));
        checkSourceSize(name, text);
      }
    } else if (type !== "answer" && length > CLASS_LIMITS.commandLength) {
      refuse(
        message("server.messageTooLong", { commandLength: kilobytes(CLASS_LIMITS.commandLength) }),
        message("server.messageTooLongRemedy"),
      );
    }
    this.checkRate();
    if (body.type === "export" && body.format === "html") {
      // It takes no replay, so a run of any length may have one. It does list the inputs, but even
      // the largest number of them does not count as a flood.
      const inputs = session.broadcaster.state ? session.player.run.inputs.length : 0;
      this.points.spend(POINTS.report + inputs / 10);
      return;
    }
    if (type === "handout") this.points.spend(POINTS.handout);
    if (type === "attachment") {
      this.points.spend(this.folder.sizeInLab(String(body.name)) / ATTACHMENT_BYTES_FOR_A_POINT);
    }
    if (type === "subscribe") this.points.spend(this.folder.bytes / BYTES_FOR_A_POINT / 10);
    if (STARTS_WORK.includes(type)) this.points.spend(POINTS.heavy);
    if (READS_FILES.includes(type)) {
      this.points.spend(POINTS.heavy + this.folder.bytes / BYTES_FOR_A_POINT);
    }
    this.checkGrowth(type, session);
  }

  private checkRate(): void {
    if (this.points.balance >= 0) return;
    refuse(message("server.tooFast"), message("server.tooFastRemedy"));
  }

  /** Small messages must not add up to a run that takes long to copy or to write out. */
  private checkGrowth(type: RequestType, session: Session): void {
    const { inputs, sentBytes, recordedInputs, scenarioBytes } = CLASS_LIMITS;
    if (type === "params" && JSON.stringify(session.scenario.params).length > 2 * scenarioBytes) {
      refuse(message("server.tooManyParams"), message("server.tooManyParamsRemedy"));
    }
    if (!session.broadcaster.state) return;
    const made = session.player.run.inputs;
    const sent = () =>
      made.reduce((sum, step) => sum + ("bytes" in step ? step.bytes.length : 0), 0);
    if (type === "input" && (made.length >= inputs || sent() >= sentBytes)) {
      const most = message("server.inputsAndText", {
        inputs: grouped(inputs),
        sentBytes: kilobytes(sentBytes),
      });
      refuse(message("server.runTakesAtMost", { most }), message("requests.restart"));
    }
    if (type === "record" && made.length > recordedInputs) {
      const cause = message("server.tooManyToSave", { recordedInputs: grouped(recordedInputs) });
      refuse(cause, message("server.tooManyToSaveRemedy"));
    }
    if (READS_FILES.includes(type) || STARTS_WORK.includes(type)) {
      this.points.spend(made.length / (type === "record" ? 2 : 50));
    }
  }
}
