import type { WebSocket } from "ws";
import { disk } from "../../../sim/platform/node/disk.js";
import { InputError } from "../../../sim/problem.js";
import { connect } from "../../../sim/session/connection.js";
import type { StateMessage } from "../../../sim/session/protocol/messages.js";
import type { EngineSource } from "../../../sim/session/run/engines.js";
import { Session } from "../../../sim/session/session.js";
import type { Toolchain } from "../../../sim/toolchain/toolchain.js";
import { CLASS_LIMITS } from "../protocol/limits.js";
import type { BenchSummary, InjectionResult, RunMetrics, Verdict } from "../protocol/messages.js";
import type { Student } from "../storage/class-folder.js";
import type { ClassLab } from "../storage/lab.js";
import { checkScenarioSize } from "../storage/size-checks.js";
import type { StudentFolder } from "../storage/student-folder.js";
import { StudentShelf } from "../storage/student-scenarios.js";
import type { Examiner } from "./checker.js";
import { Injections } from "./injections.js";
import { inBrief, vitalsOf } from "./metrics.js";
import { StudentGate } from "./request-limits.js";
import { dismiss } from "./sockets.js";

export type Visitor = "student" | "teacher";

/** What the class lends each desk. */
export interface Equipment {
  lab: ClassLab;
  examiner: Examiner;
  toolchain: Toolchain;
  engines: EngineSource;
  frameMs(): number;
  /** How long a bench that nobody watches keeps its run, and so its memory. */
  keepMs: number;
}

/** One student's place: their folder, and a bench that exists only while it is in use. */
export class Desk {
  private bench: Session | undefined;
  private readonly sockets = new Map<WebSocket, Visitor>();
  private readonly gates: Record<Visitor, StudentGate>;
  private packing: NodeJS.Timeout | undefined;
  private readonly injections = new Injections();
  private vitals: RunMetrics | null = null;
  /** The run that the vitals are about. */
  private vitalsRun: number | undefined;
  private verdict: Verdict = { kind: "pending" };
  /** The count of saves that the verdict is about. */
  private examined = -1;
  private examining = false;

  constructor(
    readonly student: Student,
    readonly folder: StudentFolder,
    private readonly equipment: Equipment,
  ) {
    this.gates = { student: new StudentGate(folder), teacher: new StudentGate(folder) };
  }

  get watched(): boolean {
    return this.sockets.size > 0;
  }

  get state(): StateMessage | undefined {
    return this.bench?.broadcaster.state;
  }

  admit(socket: WebSocket, visitor: Visitor): void {
    const gate = this.gates[visitor];
    if (gate.flooding) dismiss(socket, "flood");
    else if (this.count(visitor) >= CLASS_LIMITS.connections) dismiss(socket, "crowded");
    else this.seat(socket, visitor);
  }

  /** For an export, which is asked for over HTTP. Throws `InputError`. */
  benchToExport(visitor: Visitor, isReport: boolean): Session {
    if (!this.bench) throw new InputError({ cause: "there is no run", remedy: "Reload the page." });
    if (isReport) this.gates[visitor].admitReport(this.bench);
    else this.gates[visitor].admit({ type: "record" }, 0, this.bench);
    return this.bench;
  }

  /** Also starts a new check if the last is out of date, so none runs while no wall is open. */
  summarize(): BenchSummary {
    void this.examine();
    const [problem] = this.bench?.problems ?? [];
    return {
      number: this.student.number,
      name: this.student.name,
      present: this.count("student") > 0,
      vitals: this.vitals,
      problem: problem ? inBrief(problem) : null,
      running: this.bench?.project.firmwareFile ?? null,
      injectionsWaiting: this.injections.count,
      verdict: this.examined === this.folder.saves ? this.verdict : { kind: "pending" },
      unsaved: this.folder.hasDrafts,
    };
  }

  /** `step` is as a scenario file has it, without `at`. */
  async inject(step: Record<string, unknown>): Promise<InjectionResult> {
    const { bench } = this;
    return bench && this.watched ? this.injections.inject(step, bench) : "away";
  }

  /** For good. */
  close(why?: "removed"): void {
    if (why) for (const socket of this.sockets.keys()) dismiss(socket, why);
    this.pack();
  }

  private seat(socket: WebSocket, visitor: Visitor): void {
    const gate = this.gates[visitor];
    gate.countConnection();
    const count = (data: Buffer): void => {
      gate.count(data.length);
      if (gate.flooding) dismiss(socket, "flood");
    };
    this.bench ??= this.unpack();
    const { bench } = this;
    clearTimeout(this.packing);
    this.sockets.set(socket, visitor);
    socket.on("message", count).on("ping", count).on("pong", count);
    socket.on("close", () => {
      this.sockets.delete(socket);
      if (this.watched) return;
      this.packing = setTimeout(() => this.pack(), this.equipment.keepMs).unref();
    });
    connect(bench, socket, (body, length) => gate.admit(body, length, bench));
  }

  private count(visitor: Visitor): number {
    return [...this.sockets.values()].filter((each) => each === visitor).length;
  }

  private unpack(): Session {
    const { lab, toolchain, engines } = this.equipment;
    this.folder.measure();
    const source = new StudentShelf(lab, this.folder);
    source.mendFirst(toolchain);
    return new Session({
      files: disk,
      scenario: source,
      checkScenario: checkScenarioSize,
      untrusted: true,
      pauseUnwatched: true,
      soleWriter: true,
      frameMs: this.equipment.frameMs,
      owner: this.student.name,
      ownerNumber: this.student.number,
      onState: (state) => this.observe(state),
      toolchain,
      engines,
    });
  }

  private pack(): void {
    this.bench?.close();
    this.bench = this.vitalsRun = undefined;
  }

  private observe(state: StateMessage): void {
    const earlier = state.run === this.vitalsRun ? this.vitals?.faults : undefined;
    this.vitals = vitalsOf(state, earlier ?? []);
    this.vitalsRun = state.run;
    if (this.bench && this.watched && state.playback.status === "running")
      this.injections.retry(this.bench);
  }

  private async examine(): Promise<void> {
    const { saves } = this.folder;
    if (this.examining || this.examined === saves) return;
    this.examining = true;
    this.verdict = await this.equipment.examiner.examine(this.folder, this.equipment.toolchain);
    this.examined = saves;
    this.examining = false;
  }
}
