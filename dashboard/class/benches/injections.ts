import { setTimeout as sleep } from "node:timers/promises";
import type { Input, Scenario } from "../../../sim/engine/scenario.js";
import { parseInput } from "../../../sim/scenario/step.js";
import type { Session } from "../../../sim/session/session.js";
import type { InjectionResult } from "../protocol/messages.js";
import { isHanging } from "./metrics.js";

const PATIENCE_MS = 3000;

/** As a scenario file has it, without `at`. */
type WrittenStep = Record<string, unknown>;

function inputFor(step: WrittenStep, scenario: Scenario): Input | undefined {
  try {
    return parseInput(step, scenario);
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

  inject(step: WrittenStep, bench: Session): Promise<InjectionResult> {
    const reach = bench
      .inTurn(() => this.accept(step, bench))
      .catch((): InjectionResult => "stopped");
    return Promise.race([reach, sleep<InjectionResult>(PATIENCE_MS, "late", { ref: false })]);
  }

  /** Call it whenever the bench may have started to run. */
  retry(bench: Session): void {
    if (this.waiting.size === 0 || this.retrying) return;
    this.retrying = true;
    void bench
      .inTurn(() => this.deliver(bench))
      // The run has ended, so the steps wait for the next one.
      .catch(() => {})
      .finally(() => {
        this.retrying = false;
      });
  }

  private async accept(step: WrittenStep, bench: Session): Promise<InjectionResult> {
    const { player, scenario } = bench;
    await player.arrived;
    if (player.playback.status === "stopped") return "stopped";
    const input = inputFor(step, scenario);
    if (!input) return "lacks";
    if (ignores(bench, input)) return "hanging";
    const targets = player.run.snapshots.a?.stallTargets;
    if (input.action === "stall" && targets?.includes(input.target) === false) return "lacks";
    if (player.playback.pausedBy) {
      this.waiting.add(step);
      return "paused";
    }
    await player.input(input);
    return "reached";
  }

  private async deliver(bench: Session): Promise<void> {
    for (const step of this.waiting) {
      if (bench.player.playback.status !== "running") return;
      // There is none if the student has removed the step's device since.
      const input = inputFor(step, bench.scenario);
      if (input && ignores(bench, input)) continue;
      if (input) await bench.player.input(input);
      this.waiting.delete(step);
    }
  }
}
