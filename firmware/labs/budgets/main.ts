// A budget says how long any handler may take. It stops nothing: each overrun is only counted, and
// put down to its handler, which tells you what to chunk or delegate.
import { EventQueue, type Hal, runLoop } from "irqlab";

type Events = {
  sample: undefined;
  save: undefined;
};

interface Params {
  budgetMs: number;
  saveMs: number;
}

const SAVE = "D2";
const SAMPLE_PERIOD_MS = 20;
const SAMPLE_MS = 2;

/** Every so many saves, the flash memory has to be erased first, which takes far longer. */
const SAVES_A_PAGE = 4;
const ERASE_MS = 40;

export default function main(hal: Hal, { budgetMs, saveMs }: Params): void {
  const queue = new EventQueue<Events>(hal);
  let saves = 0;

  hal.irq.attach("tick", () => queue.post("sample"));
  hal.tick.start(SAMPLE_PERIOD_MS);

  hal.gpio.mode(SAVE, "pullup");
  hal.gpio.interruptOn(SAVE, "falling");
  hal.irq.attach(SAVE, () => queue.post("save"));

  const handlers = {
    sample: () => hal.busy(SAMPLE_MS),
    save() {
      saves++;
      if (saves % SAVES_A_PAGE === 0) hal.busy(ERASE_MS);
      hal.busy(saveMs);
    },
  };
  runLoop(hal, queue, handlers, { budgetMs });
}
