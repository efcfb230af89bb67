import type { TopicData, TopicQuery } from "../engine/live/commands.js";
import type { ServerMessage, Side, Topics } from "./protocol/messages.js";
import type { LiveRun } from "./run/live-run.js";

/** The far end of a connection, whatever carries it. */
export interface Transport {
  send(text: string): void;
  /** Bytes sent that it has not taken yet. */
  readonly bufferedAmount: number;
  terminate(): void;
}

/** The latest of each message that replaces its forerunner, as JSON shared by all subscribers. */
export interface Notices {
  bench: string;
  problems: string;
  /** Empty while there are no problems, as any of these is while there is nothing to tell. */
  error: string;
  files: string;
  state: string;
}

/** With this much unread, a client misses states and resets. It catches up when it reads again. */
const STALLED_BYTES = 256 * 1024;
/** Replies cannot be skipped, so a client that asks on and reads nothing is cut off. */
const ABANDONED_BYTES = 32 * 1024 * 1024;
/** Wall time between updates of the topics, while the run is moving. */
const TOPICS_MS = 90;

/** How much of one side's topics the client has. */
interface Bookmark {
  seriesMs: number;
  log: number | null;
}

/** What one client has been told. Nothing queues up for it: it is sent what it lacks by now. */
export class Subscriber {
  /** The author of its drafts, unless it names another. */
  readonly id: string = crypto.randomUUID();
  private topics: Topics = {};
  private readonly told: Partial<Notices> = {};
  private bookmarks = new Map<Side, Bookmark>();
  private looking = false;
  private lookedMs = Number.NEGATIVE_INFINITY;
  /** The state with which the topics are up to date. */
  private lookedAt: string | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private closed = false;

  constructor(
    private readonly transport: Transport,
    private readonly notices: Readonly<Notices>,
    private readonly currentRun: () => LiveRun | undefined,
  ) {}

  subscribe(topics: Topics): void {
    const keep = ({ seriesMs, log }: Bookmark): Bookmark => ({
      seriesMs: topics.series === this.topics.series ? seriesMs : 0,
      log: topics.log ? log : null,
    });
    this.bookmarks = new Map([...this.bookmarks].map(([side, mark]) => [side, keep(mark)]));
    if (!topics.files) this.told.files = undefined;
    this.topics = topics;
    this.lookedAt = undefined;
    this.lookedMs = Number.NEGATIVE_INFINITY;
    this.update();
  }

  update(): void {
    if (this.closed) return;
    if (this.stalled) {
      this.updateIn(TOPICS_MS);
      return;
    }
    if (this.tell("bench")) {
      this.bookmarks = new Map();
      this.told.state = this.lookedAt = undefined;
    }
    this.tell("problems");
    this.tell("error");
    if (this.topics.files) this.tell("files");
    this.tell("state");
    if (this.looking || this.lookedAt === this.notices.state || !this.notices.state) return;
    const waitMs = this.lookedMs + TOPICS_MS - performance.now();
    if (waitMs > 0) this.updateIn(waitMs);
    else void this.look();
  }

  /** News that a stalled client can do without. */
  announce(message: ServerMessage): void {
    if (!this.stalled) this.answer(message);
  }

  answer(message: ServerMessage): void {
    if (this.closed) return;
    if (this.transport.bufferedAmount > ABANDONED_BYTES) this.transport.terminate();
    else this.transport.send(JSON.stringify(message));
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.timer);
  }

  private get stalled(): boolean {
    return this.transport.bufferedAmount > STALLED_BYTES;
  }

  private tell(name: keyof Notices): boolean {
    const text = this.notices[name];
    if (text === this.told[name]) return false;
    this.told[name] = text;
    if (text) this.transport.send(text);
    return true;
  }

  private updateIn(ms: number): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.update();
    }, ms);
  }

  private async look(): Promise<void> {
    const { series, inside, histograms, log } = this.topics;
    const run = this.currentRun();
    this.lookedAt = this.notices.state;
    if (!run || !(series || inside || histograms || log)) return;
    this.looking = true;
    this.lookedMs = performance.now();
    const { bookmarks } = this;
    try {
      for (const side of run.sides) {
        const mark = bookmarks.get(side) ?? { seriesMs: 0, log: null };
        bookmarks.set(side, mark);
        const look: TopicQuery = { inside, histograms };
        if (series) look.series = { intervalMs: series, fromMs: mark.seriesMs };
        if (log) look.logFrom = mark.log ?? 0;
        const sight = await run.look(side, look);
        // A new run or new topics make this sight stale, and ask for another.
        if (bookmarks !== this.bookmarks) break;
        this.pass(side, sight, mark);
      }
    } catch {
      // The run has ended. Its player tells why.
    }
    this.looking = false;
    this.update();
  }

  private pass(side: Side, { samples, inside, histograms, log }: TopicData, mark: Bookmark): void {
    if (samples?.length && this.topics.series) {
      mark.seriesMs = samples.at(-1)?.atMs ?? 0;
      this.answer({ type: "series", side, intervalMs: this.topics.series, samples });
    }
    if (inside) this.answer({ type: "inside", side, ...inside });
    if (histograms) this.answer({ type: "histograms", side, latency: histograms });
    if (log) {
      const backlog = mark.log === null;
      mark.log = log.next;
      const { entries } = log;
      if (backlog || entries.length > 0) this.answer({ type: "log", side, backlog, entries });
    }
  }
}
