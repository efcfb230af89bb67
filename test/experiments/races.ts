// Firmware with a race a few cycles wide, far from where its stimulus is written. `params.fixed`
// removes each race.
const DOOR = { door: { type: "pulse", pin: "D3" } };
const CHIME = { chime: { type: "buzzer", pin: "D9" } };

export const RACES = {
  "a wake-up lost at the end of the previous event's handler": {
    body: `
      const queue = new EventQueue(hal);
      const handlers = { door() { hal.gpio.write("D9", 1); hal.busy(7.3); hal.gpio.write("D9", 0); } };
      hal.gpio.mode("D9", "output");
      hal.gpio.interruptOn("D3", "rising");
      hal.irq.attach("D3", () => queue.post("door"));
      while (true) {
        runOnce(hal, queue, handlers);
        if (params.fixed) hal.irq.mask();
        if (queue.depth === 0) hal.sleep();
        hal.irq.unmask();
      }`,
    scenario: {
      duration: "200ms",
      devices: { ...DOOR, ...CHIME },
      timeline: [{ at: "10ms", pulse: "door", every: "50ms", count: 3 }],
      probes: { chime: { from: "door", to: "chime" } },
      expect: { "probes.chime.missed": 0, "probes.chime.responseMs.max": { max: 1 } },
    },
    withinMs: [67.3, 67.32],
  },

  "a wake-up lost after a tick, by a button that bounces": {
    body: `
      let pressed = false;
      hal.gpio.mode("D9", "output");
      hal.gpio.mode("D2", "pullup");
      hal.gpio.interruptOn("D2", "falling");
      hal.irq.attach("D2", () => { pressed = true; hal.irq.disable("D2"); });
      hal.irq.attach("tick", () => {});
      hal.tick.start(33);
      while (true) {
        if (params.fixed) hal.irq.mask();
        if (!pressed) hal.sleep();
        hal.irq.unmask();
        if (pressed) { hal.gpio.write("D9", 1); pressed = false; }
      }`,
    scenario: {
      duration: "300ms",
      devices: { key: { type: "button", pin: "D2" }, ...CHIME },
      timeline: [{ at: "110ms", press: "key" }],
      probes: { chime: { from: "key", to: "chime" } },
      expect: { "probes.chime.responseMs.max": { max: 2 } },
    },
    withinMs: [99, 99.02],
  },

  "an update lost in a polling loop that never sleeps": {
    body: `
      let count = 0;
      const take = () => { count--; };
      hal.gpio.interruptOn("D3", "rising");
      hal.irq.attach("D3", () => { count++; });
      while (hal.millis() < 13) {}
      if (params.fixed) hal.irq.critical(take); else take();
      while (hal.millis() < 30) {}
      hal.mark(count);`,
    scenario: {
      duration: "40ms",
      devices: DOOR,
      timeline: [{ at: "21ms", pulse: "door" }],
      expect: { "marks.0.text": "0" },
    },
    withinMs: [13, 13.01],
  },

  "an update lost when a slow tick lands in the stimulus's own handler": {
    body: `
      let count = 0, ticks = 0;
      const add = () => { count++; };
      const queue = new EventQueue(hal);
      hal.gpio.interruptOn("D3", "rising");
      hal.irq.attach("D3", () => queue.post("door"));
      hal.irq.attach("tick", () => {
        count++;
        hal.busy(0.11);
        if (++ticks === 40) hal.mark(count);
      });
      hal.tick.start(1);
      runLoop(hal, queue, { door() { hal.busy(2.5); if (params.fixed) hal.irq.critical(add); else add(); } });`,
    scenario: {
      duration: "42ms",
      devices: DOOR,
      timeline: [{ at: "10.6ms", pulse: "door" }],
      expect: { "marks.0.text": "41" },
    },
    withinMs: [8, 12],
  },

  "an update lost by the timer that the stimulus starts": {
    body: `
      let count = 0;
      const take = () => { count--; };
      hal.gpio.interruptOn("D3", "rising");
      hal.irq.attach("D3", () => hal.timer.once("timer0", 20.37));
      hal.irq.attach("timer0", () => { count++; });
      hal.delay(50);
      if (params.fixed) hal.irq.critical(take); else take();
      hal.delay(50);
      hal.mark(count);`,
    scenario: {
      duration: "110ms",
      devices: DOOR,
      timeline: [{ at: "5ms", pulse: "door" }],
      expect: { "marks.0.text": "0" },
    },
    withinMs: [29.6, 29.64],
  },
};
