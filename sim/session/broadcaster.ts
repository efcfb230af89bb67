import type {
  BenchMessage,
  ErrorMessage,
  FilesMessage,
  Problem,
  ResetMessage,
  StateMessage,
} from "./protocol/messages.js";
import type { LiveRun } from "./run/live-run.js";
import { type Notices, type Peer, Viewer } from "./subscriber.js";

/** Everybody who watches one bench. A message for all of them is turned into JSON once. */
export class Gallery {
  /** The latest state, for whoever shows many benches at once. */
  state: StateMessage | undefined;
  private readonly viewers = new Set<Viewer>();
  private readonly notices: Notices = { bench: "", problems: "", error: "", files: "", state: "" };

  constructor(
    private readonly currentRun: () => LiveRun | undefined,
    private readonly sizeChanged: () => void,
  ) {}

  get size(): number {
    return this.viewers.size;
  }

  admit(peer: Peer): Viewer {
    const viewer = new Viewer(peer, this.notices, this.currentRun);
    this.viewers.add(viewer);
    this.sizeChanged();
    viewer.update();
    return viewer;
  }

  dismiss(viewer: Viewer): void {
    viewer.close();
    this.viewers.delete(viewer);
    this.sizeChanged();
  }

  /** Replaces the last message of its type, which a viewer who missed it will never be sent. */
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
    for (const viewer of this.viewers) viewer.announce(reset);
  }

  private update(): void {
    for (const viewer of this.viewers) viewer.update();
  }
}
