import { InputError } from "../problem.js";
import type { ErrorCode, ReplyMessage } from "./protocol/messages.js";
import { problemsOf, RequestError } from "./protocol/request-error.js";
import {
  type Envelope,
  MAX_MESSAGE_BYTES,
  openEnvelope,
  parseMessage,
  REQUESTS,
} from "./protocol/schema.js";
import { serve } from "./requests.js";
import { Stopped } from "./run/engines.js";
import { Superseded } from "./run/latest-only.js";
import type { Session } from "./session.js";
import type { Subscriber, Transport } from "./subscriber.js";

/** What a client's unanswered messages may weigh: eight of the longest, or 4,096 short ones. */
const MOST_UNANSWERED_BYTES = 8 * MAX_MESSAGE_BYTES;
const LEAST_WEIGHT_BYTES = 4096;

function codeOf(error: unknown): ErrorCode {
  if (error instanceof RequestError) return error.code;
  if (error instanceof Superseded) return "superseded";
  return error instanceof Stopped ? "stopped" : "invalid";
}

/** Sees each message before it is checked, with its length, and throws `InputError` to refuse it. */
export type RequestFilter = (body: Envelope["body"], length: number) => void;

/** One client of one bench. Nothing that it sends can throw out of here. */
export class Connection {
  private readonly subscriber: Subscriber;
  private unansweredBytes = 0;

  constructor(
    private readonly bench: Session,
    transport: Transport,
    private readonly gate?: RequestFilter,
  ) {
    this.subscriber = bench.broadcaster.admit(transport);
  }

  async receive(text: string): Promise<void> {
    const weight = Math.max(text.length, LEAST_WEIGHT_BYTES);
    this.unansweredBytes += weight;
    let id: number | undefined;
    try {
      const envelope = openEnvelope(text);
      id = envelope.id;
      this.gate?.(envelope.body, text.length);
      if (this.unansweredBytes > MOST_UNANSWERED_BYTES) {
        throw new InputError({ cause: "too many messages are waiting", remedy: "Send fewer." });
      }
      const result = await serve(
        parseMessage(REQUESTS, envelope.body),
        this.bench,
        this.subscriber,
      );
      if (id !== undefined) this.subscriber.answer({ type: "reply", id, result } as ReplyMessage);
    } catch (error) {
      const problems = this.bench.project.named(problemsOf(error));
      const { message } = new InputError(problems);
      this.subscriber.answer({ type: "error", id, code: codeOf(error), message, problems });
    } finally {
      this.unansweredBytes -= weight;
    }
  }

  close(): void {
    this.bench.broadcaster.dismiss(this.subscriber);
  }
}
