import type { Batch } from "../../../hal/mcu/batch.js";
import { UNWIND } from "../../../hal/mcu/halt.js";
import type { Eager } from "../../../hal/mcu/records.js";
import type {
  Board,
  BoardControls,
  BoardListener,
  BoardNotes,
  BoardState,
  Job,
  Watched,
} from "../../engine/board/board.js";
import { STOP } from "../../engine/board/link.js";
import type { CallModel } from "../../engine/models/protocol.js";
import type { Input, Step } from "../../engine/scenario.js";
import type { Limit } from "../limits.js";
import { CheckedBatch } from "./checked-batch.js";
import type { Sandbox } from "./quickjs.js";

interface Supervisor {
  beat(point: number): void;
  abort(limit: Limit): never;
  model: CallModel;
}

/** Stands for the board that runs in a sandbox. */
export class SandboxedBoard implements Board {
  now = 0;
  readonly batch: Batch;
  readonly names: readonly string[];
  /** An exception of the listener's. It must not unwind into firmware, which could catch it. */
  private failure: { error: unknown } | undefined;
  private listening = false;

  constructor(
    private readonly sandbox: Sandbox,
    job: Job,
    listener: BoardListener,
    { beat, abort, model }: Supervisor,
  ) {
    const batch = new CheckedBatch(() => abort("memory"));
    let lastPoint = -1;
    this.batch = batch;
    this.names = batch.names;
    sandbox.receiver = {
      beat(point) {
        lastPoint = point;
        beat(point);
      },
      read: (now, count, wordingJson, bytes) =>
        this.answer(now, () => {
          // Thousands of batches can come between two of the chip's own heartbeats.
          beat(lastPoint);
          batch.fill(count, wordingJson, bytes);
          listener.read(count);
        }),
      poll: (now) => this.answer(now, () => Math.max(0, listener.poll())),
      reached: (now, point, isCall) =>
        this.answer(now, () => listener.reached(point, isCall === 1)),
      model,
    };
    sandbox.open(JSON.stringify(job));
  }

  run(): ReturnType<Board["run"]> {
    return this.control("run");
  }

  stop(): never {
    throw UNWIND;
  }

  flush(): void {
    // The board has flushed before it calls the listener, and a call into the sandbox is costly.
    if (!this.listening) this.control("flush");
  }

  pollAt(atMs: number): void {
    this.control("pollAt", atMs);
  }

  pollWhileRunning(everyMs: number): void {
    this.control("pollWhileRunning", everyMs);
  }

  setEager(eager: Eager): void {
    this.control("setEager", eager);
  }

  watch(watched: Watched): void {
    this.control("watch", watched);
  }

  addInput(input: Input): Step {
    return this.control("addInput", input);
  }

  state(): BoardState {
    return this.control("state");
  }

  notes(): BoardNotes {
    return this.control("notes");
  }

  private control<Name extends keyof BoardControls>(
    name: Name,
    ...given: Parameters<BoardControls[Name]>
  ): ReturnType<BoardControls[Name]> {
    let json: string;
    try {
      json = this.sandbox.control(name, JSON.stringify(given));
    } catch (error) {
      throw this.failure ? this.failure.error : error;
    }
    if (this.failure) throw this.failure.error;
    const [now, result] = JSON.parse(json);
    this.now = Number(now);
    return result;
  }

  private answer(now: number, listen: () => unknown): number {
    if (this.failure) return STOP;
    this.now = now;
    this.listening = true;
    try {
      return Number(listen() ?? 0);
    } catch (error) {
      if (error !== UNWIND) this.failure ??= { error };
      return STOP;
    } finally {
      this.listening = false;
    }
  }
}
