import { setTimeout as sleep } from "node:timers/promises";
import type { Input } from "../../../sim/engine/scenario.js";
import { parseInput } from "../../../sim/scenario/step.js";
import { checkModelTakes } from "../../../sim/session/run/model-steps.js";
import type { Session } from "../../../sim/session/session.js";
import type { InjectionResult } from "../protocol/messages.js";
import { isHanging } from "./metrics.js";

const REPLY_TIMEOUT_MS = 3000;

/** As a scenario file has it, without `at`. */
export type WrittenStep = Record<string, unknown>;

function inputFor(step: WrittenStep, { scenario, player }: Session): Input | undefined {
  try {
    const input = parseInput(step, scenario);
    checkModelTakes(input, player.run.snapshots.a);
    return input;
  } catch {
    return undefined;
  }
}

/** A CPU that hangs after a fault notices nothing but a reset. */
function ignores({ player }: Session, input: Input): boolean {
  const snapshot = player.run.snapshots.a;
  return input.action !== "reset" && snapshot !== undefined && isHanging(snapshot);
}

/**
 * What the teacher injects into one bench. While the bench is paused a step waits here and not in
 * the run, which the student may replace by running their code, restarting or rewinding.
 */
export class Injections {
  private readonly waiting = new Set<WrittenStep>();
  private retrying = false;

  get count(): number {
    return this.waiting.size;
  }

  inject(step: WrittenStep, session: Session): Promise<InjectionResult> {
    const result = session
      .inTurn(() => this.accept(step, session))
      .catch((): InjectionResult => "stopped");
    return Promise.race([result, sleep<InjectionResult>(REPLY_TIMEOUT_MS, "late", { ref: false })]);
  }

  /** Call it whenever the bench may have started to run. */
  retry(session: Session): void {
    if (this.waiting.size === 0 || this.retrying) return;
    this.retrying = true;
    void session
      .inTurn(() => this.deliver(session))
      // The run has ended, so the steps wait for the next one.
      .catch(() => {})
      .finally(() => {
        this.retrying = false;
      });
  }

  private async accept(step: WrittenStep, session: Session): Promise<InjectionResult> {
    const { player } = session;
    await player.arrived;
    if (player.playback.status === "stopped") return "stopped";
    const input = inputFor(step, session);
    if (!input) return "lacks";
    if (ignores(session, input)) return "hanging";
    const targets = player.run.snapshots.a?.stallTargets;
    if (input.action === "stall" && targets?.includes(input.target) === false) return "lacks";
    if (player.playback.pausedBy) {
      this.waiting.add(step);
      return "paused";
    }
    await player.input(input);
    return "reached";
  }

  private async deliver(session: Session): Promise<void> {
    for (const step of this.waiting) {
      if (session.player.playback.status !== "running") return;
      // There is none if the student has removed the step's device since.
      const input = inputFor(step, session);
      if (input && ignores(session, input)) continue;
      if (input) await session.player.input(input);
      this.waiting.delete(step);
    }
  }
}
