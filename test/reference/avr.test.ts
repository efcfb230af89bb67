import { readFileSync } from "node:fs";
import { jobFromSource, runInProcess, runMain } from "../support/chip.js";
import { testAvrBursts, testAvrWatchdog } from "./avr-cases.js";

const SENSOR = readFileSync(new URL("../examples/sensor.ts", import.meta.url), "utf8");

testAvrBursts(async (settings) => runInProcess(await jobFromSource(SENSOR, settings)));

testAvrWatchdog((settings) =>
  runMain(
    `let happened = false;
    hal.gpio.mode("D3", "input");
    hal.gpio.interruptOn("D3", "rising");
    hal.irq.attach("D3", () => { happened = true; });
    hal.watchdog.start(params.timeoutMs);
    if (params.feed === "timer") {
      hal.irq.attach("tick", () => hal.watchdog.feed());
      hal.tick.start(params.timerPeriodMs);
    }
    while (true) {
      if (params.feed === "main") hal.watchdog.feed();
      if (!happened) continue;
      happened = false;
      if (params.masked) hal.irq.mask();
      while (params.hangs) {}
      hal.busy(params.handlerMs);
    }`,
    settings,
  ),
);
