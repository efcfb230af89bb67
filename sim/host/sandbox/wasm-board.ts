import type { Board, BoardListener, Job } from "../../engine/board/board.js";
import type { Wording } from "../../engine/board/link.js";
import { LocalBoard } from "../../engine/board/local-board.js";
import type { Port } from "../../engine/port.js";
import type { Limit } from "../limits.js";
import { CheckedBatch } from "./checked-batch.js";

/**
 * The board for untrusted WebAssembly, which is a boundary of its own, and which QuickJS cannot run.
 * The chip is trusted here, but firmware can still ask it for records that fill the tally's memory.
 */
export function openWasmBoard(
  job: Job,
  listener: BoardListener,
  port: Pick<Port, "beat" | "model" | "memoryBytes">,
  abort: (limit: Limit) => never,
): Board {
  const checked = new CheckedBatch(() => abort("memory"));
  /** Devices may fill a batch while they are made, before there is a board to read it from. */
  let board: LocalBoard | undefined;
  const read = (count: number): void => {
    if (board) {
      const { batch, names } = board;
      const wording: Wording = [batch.texts, names.slice(checked.names.length)];
      checked.fill(count, JSON.stringify(wording), new Uint8Array(batch.buffer));
    }
    listener.read(count);
  };
  board = new LocalBoard(job, { ...listener, read }, port);
  return board;
}
