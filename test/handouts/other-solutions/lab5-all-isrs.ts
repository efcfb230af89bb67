// The drive with no queue and no mask: every task has an ISR, and a torn pair is read again.
import type { Hal } from "irqlab";
import { Drive } from "./provided/drive.js";

export default function main(hal: Hal): void {
  const drive = new Drive(hal);
  let steps = 0;
  const control = () => {
    steps++;
    drive.control();
  };
  const report = () => {
    let seen: number;
    let pair: [number, number];
    do {
      seen = steps;
      pair = [drive.speed(), drive.current()];
    } while (seen !== steps);
    drive.report(...pair);
  };
  hal.irq.attach("D2", control, { priority: 5 });
  hal.irq.attach("D3", () => hal.irq.pend("soft0"), { priority: 8 });
  hal.irq.attach("soft0", () => drive.guard(), { priority: 7 });
  hal.irq.attach("D4", report);
  while (true) hal.delay(1);
}
