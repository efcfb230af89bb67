import { FORMATS } from "../../sim/exports/formats.js";
import { scenarioFromObject } from "../../sim/platform/node/load.js";
import { runMain } from "../support/chip.js";

/** Runs `body` as firmware in this process, and gives the report and one export's text. */
export async function exported(format, body, settings = {}, language = "en") {
  const report = await runMain(body, settings, { facts: true });
  const written = { firmware: "exported.ts", duration: "1s", ...settings };
  const { scenario, text: scenarioText, title } = scenarioFromObject(written, import.meta.dirname);
  const subject = {
    name: "test",
    title,
    scenario,
    scenarioText,
    changes: [],
    sources: { "main.ts": body },
  };
  let text = "";
  const exporter = FORMATS[format].make((more) => (text += more), subject, language);
  for (const fact of report.facts) exporter.see(fact);
  exporter.finish(report);
  return { report, text };
}

/** Nests ISRs, overflows its queue, loses requests, is reset mid-handler, and ends with work waiting. */
export const OVERLOADED = `
  const queue = new EventQueue(hal, { capacity: 3 });
  hal.gpio.mode("D9", "output");
  hal.gpio.interruptOn("D3", "rising");
  hal.irq.attach("D3", () => queue.post(params.type, -2.5), { priority: 2 });
  hal.irq.attach("tick", () => hal.busy(0.3));
  hal.tick.start(2);
  hal.watchdog.start(10);
  runLoop(hal, queue, { [params.type]() {
    hal.gpio.write("D9", 1);
    hal.irq.critical(() => hal.busy(2.4));
    hal.gpio.write("D9", 0);
    hal.busy(0.9);
  } });`;

export const overloaded = (timing = "realistic", type = "door") => ({
  timing,
  duration: "50ms",
  params: { type },
  devices: { door: { type: "pulse", pin: "D3" }, lamp: { type: "led", pin: "D9" } },
  timeline: [
    { at: "1ms", pulse: "door", every: "1.07ms" },
    { at: "15ms", stall: type, for: "20ms" },
  ],
});
