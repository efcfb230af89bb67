// What a session sends to its clients, each at the rate at which it reads.
import type { TopicData, TopicQuery } from "../engine/live/commands.js";
import type {
  BenchMessage,
  CompilerMessage,
  ErrorMessage,
  FilesMessage,
  Problem,
  ProgressMessage,
  ResetMessage,
  ServerMessage,
  Side,
  StateMessage,
  Topics,
} from "./protocol/messages.js";
import type { LiveRun } from "./run/live-run.js";
import type { Transport } from "./transport.js";

/** The latest message of each type that replaces the one before, as JSON. Empty if there is none. */
type LatestMessages = Partial<
  Record<"bench" | "compiler" | "problems" | "error" | "files" | "state", string>
>;

/** With this much unread, a client misses states and resets. It catches up when it reads again. */
const STALLED_BYTES = 256 * 1024;
/** Replies cannot be skipped, so a client that keeps asking and reads nothing is disconnected. */
const MAX_UNREAD_BYTES = 32 * 1024 * 1024;
/** Wall time between updates of the topics, while the run is moving. */
const TOPICS_MS = 90;
const CHUNK_POLL_MS = 10;

/** How much of one side's topics the client has. */
interface Cursor {
  seriesMs: number;
  log: number | null;
}

/** All clients of one session. A message for all of them is turned into JSON once. */
export class Broadcaster {
  /** The latest state, for a server that shows many sessions at once. */
  state: StateMessage | undefined;
  private readonly subscribers = new Set<Subscriber>();
  private readonly latest: LatestMessages = {};

  constructor(
    private readonly currentRun: () => LiveRun | undefined,
    private readonly sizeChanged: () => void,
  ) {}

  get size(): number {
    return this.subscribers.size;
  }

  add(transport: Transport): Subscriber {
    const subscriber = new Subscriber(transport, this.latest, this.currentRun);
    this.subscribers.add(subscriber);
    this.sizeChanged();
    subscriber.update();
    return subscriber;
  }

  remove(subscriber: Subscriber): void {
    subscriber.close();
    this.subscribers.delete(subscriber);
    this.sizeChanged();
  }

  /** Replaces the last message of its type, which a subscriber who missed it will never be sent. */
  post(message: BenchMessage | CompilerMessage | FilesMessage | StateMessage): void {
    if (message.type === "bench" || message.type === "state") {
      this.state = message.type === "state" ? message : undefined;
      this.latest.state = "";
    }
    this.latest[message.type] = JSON.stringify(message);
    this.update();
  }

  /** Returns whether they differ from the last. */
  postProblems(problems: Problem[], error: ErrorMessage | null): boolean {
    const before = this.latest.error ?? "";
    this.latest.problems = JSON.stringify({ type: "problems", problems });
    this.latest.error = error ? JSON.stringify(error) : "";
    this.update();
    return this.latest.error !== before;
  }

  announce(reset: ResetMessage): void {
    for (const subscriber of this.subscribers) subscriber.announce(reset);
  }

  private update(): void {
    for (const subscriber of this.subscribers) subscriber.update();
  }
}

/** What one client has been sent. Nothing is queued for it: it gets the latest of what it lacks. */
export class Subscriber {
  /** The author of its drafts, unless it names another. */
  readonly id: string = crypto.randomUUID();
  exporting = false;
  private sentSinceChunk = Number.POSITIVE_INFINITY;
  private topics: Topics = {};
  private readonly sent: LatestMessages = {};
  private cursors = new Map<Side, Cursor>();
  private fetching = false;
  private fetchedMs = Number.NEGATIVE_INFINITY;
  /** The state with which the topics are up to date. */
  private fetchedState: string | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly closing = new AbortController();
  /** Aborts when the client has gone. */
  readonly signal = this.closing.signal;

  constructor(
    private readonly transport: Transport,
    private readonly latest: Readonly<LatestMessages>,
    private readonly currentRun: () => LiveRun | undefined,
  ) {}

  subscribe(topics: Topics): void {
    const keep = ({ seriesMs, log }: Cursor): Cursor => ({
      seriesMs: topics.series === this.topics.series ? seriesMs : 0,
      log: topics.log ? log : null,
    });
    this.cursors = new Map([...this.cursors].map(([side, cursor]) => [side, keep(cursor)]));
    if (!topics.files) this.sent.files = undefined;
    this.topics = topics;
    this.fetchedState = undefined;
    this.fetchedMs = Number.NEGATIVE_INFINITY;
    this.update();
  }

  update(): void {
    if (this.signal.aborted) return;
    if (this.stalled) {
      this.updateIn(TOPICS_MS);
      return;
    }
    if (this.sendLatest("bench")) {
      this.cursors = new Map();
      this.sent.state = this.fetchedState = undefined;
    }
    this.sendLatest("compiler");
    this.sendLatest("problems");
    this.sendLatest("error");
    if (this.topics.files) this.sendLatest("files");
    this.sendLatest("state");
    if (this.fetching || this.fetchedState === this.latest.state || !this.latest.state) return;
    const waitMs = this.fetchedMs + TOPICS_MS - performance.now();
    if (waitMs > 0) this.updateIn(waitMs);
    else void this.fetchTopics();
  }

  /** Sends a message that a stalled client may miss. */
  announce(message: ServerMessage): void {
    if (!this.stalled) this.send(message);
  }

  /** Returns what tells this client how far its request has come. */
  progressOf(request: ProgressMessage["request"]): (fraction: number) => void {
    return (fraction) =>
      this.announce({ type: "progress", request, fraction: Math.min(1, fraction) });
  }

  send(message: ServerMessage): void {
    if (this.signal.aborted) return;
    if (this.transport.bufferedAmount > MAX_UNREAD_BYTES) this.transport.terminate();
    else this.write(JSON.stringify(message));
  }

  /**
   * Waits until the client has read the last chunk, so that an export neither fills memory nor
   * holds up the states. It always waits a moment, or a fast client would keep other work out.
   */
  async sendChunk(text: string): Promise<void> {
    const isUnread = (): boolean => this.transport.bufferedAmount > this.sentSinceChunk;
    do await new Promise((resolve) => setTimeout(resolve, isUnread() ? CHUNK_POLL_MS : 0));
    while (isUnread() && !this.signal.aborted);
    this.send({ type: "chunk", text });
    this.sentSinceChunk = 0;
  }

  close(): void {
    this.closing.abort();
    clearTimeout(this.timer);
  }

  private get stalled(): boolean {
    return this.transport.bufferedAmount > STALLED_BYTES;
  }

  private write(text: string): void {
    this.sentSinceChunk += text.length;
    this.transport.send(text);
  }

  private sendLatest(name: keyof LatestMessages): boolean {
    const text = this.latest[name] ?? "";
    if (text === this.sent[name]) return false;
    this.sent[name] = text;
    if (text) this.write(text);
    return true;
  }

  private updateIn(ms: number): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.update();
    }, ms);
  }

  private async fetchTopics(): Promise<void> {
    const { series, inside, flow, histograms, log } = this.topics;
    const run = this.currentRun();
    this.fetchedState = this.latest.state;
    if (!run || !(series || inside || flow || histograms || log)) return;
    this.fetching = true;
    this.fetchedMs = performance.now();
    const { cursors } = this;
    try {
      for (const side of run.sides) {
        const cursor = cursors.get(side) ?? { seriesMs: 0, log: null };
        cursors.set(side, cursor);
        const query: TopicQuery = { inside, flow, histograms };
        if (series) query.series = { intervalMs: series, fromMs: cursor.seriesMs };
        if (log) query.logFrom = cursor.log ?? 0;
        const data = await run.topics(side, query);
        // After a new run or new topics this data is stale, and `update` fetches again.
        if (cursors !== this.cursors) break;
        this.sendTopics(side, data, cursor);
      }
    } catch {
      // The run has ended. Its player reports why.
    }
    this.fetching = false;
    this.update();
  }

  private sendTopics(
    side: Side,
    { samples, inside, flow, histograms, log }: TopicData,
    cursor: Cursor,
  ): void {
    if (samples?.length && this.topics.series) {
      cursor.seriesMs = samples.at(-1)?.atMs ?? 0;
      this.send({ type: "series", side, intervalMs: this.topics.series, samples });
    }
    if (inside) this.send({ type: "inside", side, ...inside });
    if (flow) this.send({ type: "flow", side, ...flow });
    if (histograms) this.send({ type: "histograms", side, latency: histograms });
    if (log) {
      const backlog = cursor.log === null;
      cursor.log = log.next;
      const { entries } = log;
      if (backlog || entries.length > 0) this.send({ type: "log", side, backlog, entries });
    }
  }
}
