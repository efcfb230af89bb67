// A boiler's control panel. Interrupts only say what has happened, by posting an event. The loop
// then does the work, one handler at a time, and feeds the watchdog between them.
import { DirectCalls, EventQueue, type EventSink, type Hal, type Handlers, runLoop } from "irqlab";
import { onPress, onReading, onSmoke, smokeIsPresent } from "./inputs.js";

type Events = {
  press: "up" | "down" | "mode";
  /** Degrees Celsius. */
  reading: number;
  emergency: "smoke" | "overheat";
};

interface Params {
  /** "heavy" skips the queue, and does each event's work inside its ISR. */
  isr: "enqueue" | "heavy";
  order: "fifo" | "priority";
}

const MODE_LED = "D10";
const BURNER = "D11";
const SIREN = "D9";

const OVERHEAT_CELSIUS = 30;
const DISPLAY_MS = 12;
const WATCHDOG_MS = 500;

export default function main(hal: Hal, { isr, order }: Params): void {
  let setpoint = 22;
  let eco = false;

  const handlers: Handlers<Events> = {
    press(button) {
      if (button === "up") setpoint = Math.min(setpoint + 1, 28);
      if (button === "down") setpoint = Math.max(setpoint - 1, 15);
      if (button === "mode") eco = !eco;
      hal.gpio.write(MODE_LED, eco ? 1 : 0);
      hal.print(`Set to ${setpoint} C${eco ? ", eco" : ""}\n`);
    },

    reading(celsius) {
      if (celsius >= OVERHEAT_CELSIUS) {
        // Posted, not called: it takes its turn like any other event.
        events.post("emergency", "overheat");
      } else if (!smokeIsPresent(hal)) {
        const target = eco ? setpoint - 3 : setpoint;
        hal.gpio.write(SIREN, 0);
        hal.gpio.write(BURNER, celsius < target ? 1 : 0);
      }
      hal.busy(DISPLAY_MS); // Stands for redrawing the display.
    },

    emergency() {
      hal.gpio.write(BURNER, 0);
      hal.gpio.write(SIREN, 1);
    },
  };

  const queue = new EventQueue<Events>(hal, {
    capacity: 8,
    overflow: "drop-oldest",
    priorities: order === "priority" ? { emergency: 2, press: 1, reading: 0 } : undefined,
  });
  const events: EventSink<Events> = isr === "heavy" ? new DirectCalls(hal, handlers) : queue;

  hal.watchdog.start(WATCHDOG_MS);
  for (const pin of [MODE_LED, BURNER, SIREN] as const) hal.gpio.mode(pin, "output");
  hal.print(`Boot: ${hal.resetCause()}\n`);

  onPress(hal, "D2", () => events.post("press", "up"));
  onPress(hal, "D3", () => events.post("press", "down"));
  onPress(hal, "D7", () => events.post("press", "mode"));
  onReading(hal, (celsius) => events.post("reading", celsius));
  onSmoke(hal, () => events.post("emergency", "smoke"));

  // The watchdog counts on during sleep, so the loop must wake to feed it even if all is quiet.
  hal.irq.attach("tick", () => {});
  hal.tick.start(100);

  runLoop(hal, queue, handlers);
}
