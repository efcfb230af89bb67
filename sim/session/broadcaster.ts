import type {
  BenchMessage,
  ErrorMessage,
  FilesMessage,
  Problem,
  ResetMessage,
  StateMessage,
} from "./protocol/messages.js";
import type { LiveRun } from "./run/live-run.js";
import { type Notices, Subscriber, type Transport } from "./subscriber.js";

/** Everybody who watches one bench. A message for all of them is turned into JSON once. */
export class Broadcaster {
  /** The latest state, for whoever shows many benches at once. */
  state: StateMessage | undefined;
  private readonly subscribers = new Set<Subscriber>();
  private readonly notices: Notices = { bench: "", problems: "", error: "", files: "", state: "" };

  constructor(
    private readonly currentRun: () => LiveRun | undefined,
    private readonly sizeChanged: () => void,
  ) {}

  get size(): number {
    return this.subscribers.size;
  }

  admit(transport: Transport): Subscriber {
    const subscriber = new Subscriber(transport, this.notices, this.currentRun);
    this.subscribers.add(subscriber);
    this.sizeChanged();
    subscriber.update();
    return subscriber;
  }

  dismiss(subscriber: Subscriber): void {
    subscriber.close();
    this.subscribers.delete(subscriber);
    this.sizeChanged();
  }

  /** Replaces the last message of its type, which a subscriber who missed it will never be sent. */
  post(message: BenchMessage | FilesMessage | StateMessage): void {
    if (message.type !== "files") {
      this.state = message.type === "state" ? message : undefined;
      this.notices.state = "";
    }
    this.notices[message.type] = JSON.stringify(message);
    this.update();
  }

  /** Returns whether they differ from the last. */
  postProblems(problems: Problem[], error: ErrorMessage | null): boolean {
    const before = this.notices.error;
    this.notices.problems = JSON.stringify({ type: "problems", problems });
    this.notices.error = error ? JSON.stringify(error) : "";
    this.update();
    return this.notices.error !== before;
  }

  announce(reset: ResetMessage): void {
    for (const subscriber of this.subscribers) subscriber.announce(reset);
  }

  private update(): void {
    for (const subscriber of this.subscribers) subscriber.update();
  }
}
