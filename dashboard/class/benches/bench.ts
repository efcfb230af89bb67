import type { WebSocket } from "ws";
import { message } from "../../../sim/messages/message.js";
import { disk } from "../../../sim/platform/node/disk.js";
import { InputError } from "../../../sim/problem.js";
import { connect } from "../../../sim/session/connection.js";
import type { StateMessage } from "../../../sim/session/protocol/messages.js";
import type { EngineSource } from "../../../sim/session/run/engines.js";
import { Session } from "../../../sim/session/session.js";
import type { Toolchain } from "../../../sim/toolchain/toolchain.js";
import { CLASS_LIMITS } from "../protocol/limits.js";
import type { BenchSummary, InjectionResult, RunMetrics, Verdict } from "../protocol/messages.js";
import type { Student } from "../storage/class-file.js";
import type { ClassLab } from "../storage/lab.js";
import { checkScenarioSize } from "../storage/size-checks.js";
import type { StudentFolder } from "../storage/student-folder.js";
import { StudentScenarios } from "../storage/student-scenarios.js";
import type { Checker } from "./checker.js";
import { Injections, type WrittenStep } from "./injections.js";
import { metricsOf, shortened } from "./metrics.js";
import { RequestLimiter } from "./request-limits.js";
import type { Role } from "./roster.js";
import { sheetVerdict } from "./sheet-progress.js";
import { closeWithReason } from "./sockets.js";

interface BenchOptions {
  lab: ClassLab;
  checker: Checker;
  toolchain: Toolchain;
  engines: EngineSource;
  frameMs(): number;
  /** How long a bench with no connection keeps its session, which uses memory. */
  idleMs: number;
}

/** One student's place: their folder, and a session that exists only while it is in use. */
export class Bench {
  private session: Session | undefined;
  private readonly sockets = new Map<WebSocket, Role>();
  private readonly limiters: Record<Role, RequestLimiter>;
  private idleTimer: NodeJS.Timeout | undefined;
  private readonly injections = new Injections();
  private metrics: RunMetrics | null = null;
  private metricsRun: number | undefined;
  private verdict: Verdict = { kind: "pending" };
  /** The count of saves that the verdict is about. */
  private checkedSaves = -1;
  private checking = false;

  constructor(
    readonly student: Student,
    readonly folder: StudentFolder,
    private readonly options: BenchOptions,
  ) {
    this.limiters = { student: new RequestLimiter(folder), teacher: new RequestLimiter(folder) };
  }

  get watched(): boolean {
    return this.sockets.size > 0;
  }

  get state(): StateMessage | undefined {
    return this.session?.broadcaster.state;
  }

  accept(socket: WebSocket, role: Role): void {
    const limiter = this.limiters[role];
    if (limiter.flooding) closeWithReason(socket, "flood");
    else if (this.connections(role) >= CLASS_LIMITS.connections) closeWithReason(socket, "crowded");
    else this.attach(socket, role);
  }

  /** For an export over HTTP, which counts as the `export` message does. Throws `InputError`. */
  sessionToExport(role: Role, format: string): Session {
    const { session } = this;
    if (!session)
      throw new InputError({
        cause: message("server.noRun"),
        remedy: message("server.noRunRemedy"),
      });
    this.limiters[role].check({ type: "export", format }, 0, session);
    return session;
  }

  /** Also starts a check if the last is out of date. So checks run only while a wall is open. */
  summarize(): BenchSummary {
    void this.check();
    const [problem] = this.session?.problems ?? [];
    return {
      number: this.student.number,
      name: this.student.name,
      present: this.connections("student") > 0,
      vitals: this.metrics,
      problem: problem ? shortened(problem) : null,
      running: this.session?.project.firmwareFile ?? null,
      injectionsWaiting: this.injections.count,
      verdict: this.checkedSaves === this.saves ? this.verdict : { kind: "pending" },
      unsaved: this.folder.hasDrafts,
    };
  }

  async inject(step: WrittenStep): Promise<InjectionResult> {
    const { session } = this;
    return session && this.watched ? this.injections.inject(step, session) : "away";
  }

  close(why?: "removed"): void {
    if (why) for (const socket of this.sockets.keys()) closeWithReason(socket, why);
    this.closeSession();
  }

  /** Counts the changes to what the verdict is about. */
  private get saves(): number {
    return this.options.lab.loaded.scenario.exercise ? this.folder.writes : this.folder.saves;
  }

  private attach(socket: WebSocket, role: Role): void {
    const limiter = this.limiters[role];
    limiter.countConnection();
    const count = (data: Buffer): void => {
      limiter.count(data.length);
      if (limiter.flooding) closeWithReason(socket, "flood");
    };
    this.session ??= this.openSession();
    const { session } = this;
    clearTimeout(this.idleTimer);
    this.sockets.set(socket, role);
    socket.on("message", count).on("ping", count).on("pong", count);
    socket.on("close", () => {
      this.sockets.delete(socket);
      if (this.watched) return;
      this.idleTimer = setTimeout(() => this.closeSession(), this.options.idleMs).unref();
    });
    connect(session, socket, (body, length) => limiter.check(body, length, session));
  }

  private connections(role: Role): number {
    return [...this.sockets.values()].filter((each) => each === role).length;
  }

  private openSession(): Session {
    const { lab, toolchain, engines } = this.options;
    this.folder.measure();
    const source = new StudentScenarios(lab, this.folder);
    source.restoreFirstIfBroken(toolchain);
    return new Session({
      files: disk,
      scenario: source,
      checkScenario: checkScenarioSize,
      untrusted: true,
      pauseUnwatched: true,
      soleWriter: true,
      frameMs: this.options.frameMs,
      owner: this.student.name,
      ownerNumber: this.student.number,
      onState: (state) => this.observe(state),
      toolchain,
      engines,
    });
  }

  private closeSession(): void {
    this.session?.close();
    this.session = this.metricsRun = undefined;
  }

  private observe(state: StateMessage): void {
    const earlier = state.run === this.metricsRun ? this.metrics?.faults : undefined;
    this.metrics = metricsOf(state, earlier ?? []);
    this.metricsRun = state.run;
    if (this.session && this.watched && state.playback.status === "running")
      this.injections.retry(this.session);
  }

  private async check(): Promise<void> {
    const { saves } = this;
    if (this.checking || this.checkedSaves === saves) return;
    this.checking = true;
    const { lab, checker, toolchain } = this.options;
    const ofSheet = lab.loaded.scenario.exercise && sheetVerdict(lab, this.folder);
    this.verdict = ofSheet ?? (await checker.check(this.folder, toolchain));
    this.checkedSaves = saves;
    this.checking = false;
  }
}
