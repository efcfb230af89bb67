import type { Driver } from "../host/drivers.js";
import type { Link } from "../host/link.js";

/** Wall time that an advance may take before it must answer, which bounds the wait of an input. */
const SLICE_MS = 12;

/** The live task's driver, in the engine's thread. It sleeps until a command comes. */
export function driveLive(link: Link): Driver {
  /** Undefined while no answer is owed. */
  let answerBy: number | undefined;
  return {
    poll() {
      if (answerBy !== undefined) return performance.now() < answerBy ? "" : "yield";
      const command = link.receive(Number.POSITIVE_INFINITY) as string;
      answerBy = performance.now() + SLICE_MS;
      return command;
    },
    send(answer) {
      answerBy = undefined;
      link.send(answer);
    },
  };
}
