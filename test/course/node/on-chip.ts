import { NodeLoop } from "irqlab";
import { play } from "./play.js";

export default function main(hal, { program, pauseMs }) {
  const loop = new NodeLoop(hal);
  play(program, loop, hal.mark, () => hal.busy(pauseMs));
  loop.run();
  hal.mark("exit");
}
