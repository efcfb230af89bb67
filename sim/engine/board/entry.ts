// dist/board.js starts here. It is evaluated in the sandbox, whose realm it takes over.

import type { Batch } from "../../../hal/mcu/batch.js";
import { serveModels } from "../models/model-realm.js";
import { prepareRealm } from "../runtime.js";
import type { BoardListener } from "./board.js";
import { type Downlink, STOP, type Uplink, type Wording } from "./link.js";
import { LocalBoard } from "./local-board.js";

prepareRealm();

export default function connect(uplink: Uplink): Downlink {
  let board: LocalBoard;
  let namesSent = 0;

  const obey = (answer: number): number => (answer === STOP ? board.stop() : answer);
  const wordingOf = ({ texts }: Batch): string => {
    const { names } = board;
    if (texts.length === 0 && names.length === namesSent) return "";
    const json = JSON.stringify([texts, names.slice(namesSent)] satisfies Wording);
    namesSent = names.length;
    return json;
  };
  const listener: BoardListener = {
    read(count) {
      const { batch } = board;
      obey(uplink.read(board.now, count, wordingOf(batch), batch.buffer));
    },
    poll: () => obey(uplink.poll(board.now)),
    reached: (point, isCall) => void obey(uplink.reached(board.now, point, isCall ? 1 : 0)),
  };

  return {
    open(jobJson) {
      namesSent = 0;
      // Typed arrays lie within the sandbox's capped memory, like everything else.
      board = new LocalBoard(JSON.parse(jobJson), listener, {
        beat: uplink.beat,
        model: uplink.model,
        memoryBytes: () => 0,
      });
    },
    control(name, argumentsJson) {
      const result: unknown = Reflect.apply(board[name], board, JSON.parse(argumentsJson));
      return JSON.stringify([board.now, result]);
    },
    model: serveModels(uplink.beat),
  };
}
