import type { Link } from "./channel.js";
import type { Driver } from "./drivers.js";

/** Wall time that an advance may take before it must answer, which bounds the wait of an input. */
const SLICE_MS = 12;
/** Each answer holds a snapshot, which in the sandbox would take a quarter of so short a slice. */
const SANDBOX_SLICE_MS = 40;

/** The live job's driver, in the engine's thread. It sleeps until a command comes. */
export function driveLive(link: Link, sandboxed: boolean): Driver {
  const sliceMs = sandboxed ? SANDBOX_SLICE_MS : SLICE_MS;
  /** Undefined while no answer is owed. */
  let answerBy: number | undefined;
  return {
    poll() {
      if (answerBy !== undefined) return performance.now() < answerBy ? "" : "yield";
      const command = link.receive(Number.POSITIVE_INFINITY) as string;
      answerBy = performance.now() + sliceMs;
      return command;
    },
    send(answer) {
      answerBy = undefined;
      link.send(answer);
    },
  };
}
