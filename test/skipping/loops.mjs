// Loops as students write them, for the tests and for the `polling` benchmark.

export const BOARD = {
  devices: {
    button: { type: "button", pin: "D2" },
    lamp: { type: "led", pin: "D12" },
    oven: { type: "temperature", pin: "A0" },
    computer: { type: "serial" },
  },
  timeline: [
    { at: "20ms", press: "button", hold: "60ms", every: "700ms" },
    { at: "90ms", send: "computer", text: "on\n", every: "1s" },
    { at: "110ms", set: "oven", to: 40 },
  ],
};

const firmware = (body, top = "") => `import { EventQueue, runOnce } from "irqlab";
${top}
export default function main(hal) {
  hal.gpio.mode("D2", "pullup");
  hal.gpio.mode("D12", "output");
  ${body}
}`;
const TOGGLE = 'hal.gpio.write("D12", hal.gpio.read("D12") ? 0 : 1);';

export const WAITING = {
  "millis() timer": firmware(`let last = 0;
    while (true) { if (hal.millis() - last >= 100) { last = hal.millis(); ${TOGGLE} } }`),
  "copy a pin": firmware(`for (;;) hal.gpio.write("D12", !hal.gpio.read("D2"));`),
  debouncing: firmware(
    `while (true) {
      reading = hal.gpio.read("D2");
      if (reading !== lastReading) changedAt = hal.millis();
      if (hal.elapsed(changedAt) > 20 && reading !== stable) {
        stable = reading;
        if (stable === 0) { ${TOGGLE} }
      }
      lastReading = reading;
    }`,
    "let reading = 1, lastReading = 1, stable = 1, changedAt = 0;",
  ),
  "switch state machine": firmware(
    `let state = State.Off, since = 0;
    hal.watchdog.start(250);
    while (true) {
      hal.watchdog.feed();
      switch (state) {
        case State.Off:
          hal.gpio.write("D12", 0);
          if (hal.gpio.read("D2") === 0) { state = State.On; since = hal.millis(); }
          break;
        case State.On:
          hal.gpio.write("D12", 1);
          if (hal.elapsed(since) > 100) state = State.Off;
      }
    }`,
    "enum State { Off, On }",
  ),
  "table of states": firmware(`let state = "off";
    const states = {
      off: () => (hal.gpio.read("D2") ? "off" : "on"),
      on: () => (hal.gpio.read("D2") ? "off" : "on"),
    };
    while (true) { state = states[state](); hal.gpio.write("D12", state === "on"); }`),
  "helper functions": firmware(`let last = 0;
    function pressed() { return hal.gpio.read("D2") === 0; }
    function due(ms) { return hal.millis() - last >= ms; }
    function loop() { if (due(pressed() ? 20 : 100)) { last = hal.millis(); ${TOGGLE} } }
    while (true) loop();`),
  "objects in a list": firmware(
    `const buttons = [new Button(hal, "D2"), new Button(hal, "D2")];
    while (true) {
      for (const button of buttons) button.update();
      hal.gpio.write("D12", buttons.some((button) => button.isDown));
    }`,
    `class Button {
      #level = 1;
      constructor(private hal, private pin) {}
      update() { this.#level = this.hal.gpio.read(this.pin); }
      get isDown() { return this.#level === 0; }
    }`,
  ),
  "table of tasks": firmware(`const tasks = [
      { every: 100, last: 0, run() { ${TOGGLE} } },
      { every: 250, last: 0, run() { hal.mark("alive"); } },
    ];
    while (true) {
      const now = hal.millis();
      for (let i = 0; i < tasks.length; i++) {
        if (now - tasks[i].last >= tasks[i].every) { tasks[i].last = now; tasks[i].run(); }
      }
    }`),
  "while (!flag) {}": firmware(`let flag = false;
    hal.irq.attach("tick", () => { flag = true; });
    hal.tick.start(1);
    while (true) { while (!flag) {} flag = false; ${TOGGLE} }`),
  "masked read of a counter": firmware(`let presses = 0, shown = 0;
    hal.gpio.interruptOn("D2", "falling");
    hal.irq.attach("D2", () => presses++);
    while (true) {
      const copy = hal.irq.critical(() => presses);
      if (copy !== shown) { shown = copy; ${TOGGLE} }
    }`),
  "runOnce with no sleep": firmware(`const queue = new EventQueue(hal);
    hal.irq.attach("tick", () => queue.post("tick"));
    hal.tick.start(1);
    hal.watchdog.start(250);
    while (true) { hal.watchdog.feed(); runOnce(hal, queue, { tick() { ${TOGGLE} } }); }`),
  "serial commands": firmware(`let line = "";
    while (true) {
      const byte = hal.uart.receive();
      if (byte === undefined) continue;
      if (byte === 10) { if (line === "on") { ${TOGGLE} } line = ""; }
      else line += String.fromCharCode(byte);
    }`),
  thermostat: firmware(`while (true) {
      const celsius = Math.round((hal.adc.read("A0") - 0.5) * 100);
      hal.gpio.write("D12", celsius < 30);
    }`),
  "delay on millis()":
    firmware(`const wait = (ms) => { const from = hal.millis(); while (hal.millis() - from < ms) {} };
    while (true) { ${TOGGLE} wait(50); }`),
  "delay on micros()": firmware(
    `while (true) { ${TOGGLE} const from = hal.micros(); while (hal.micros() - from < 5000) {} }`,
  ),
  "delay by counting": firmware(`const wait = (ms) => { for (let i = 0; i < ms * 4000; i++) {} };
    while (true) { ${TOGGLE} wait(50); }`),
};

/** Each turn changes something, in a way that only shows as it runs. */
export const CHANGING = {
  "counts its turns": firmware(
    `while (true) { if (!hal.gpio.read("D12")) turns++; }`,
    "let turns = 0;",
  ),
  "scales micros()": firmware(
    `while (true) { ${TOGGLE} const from = hal.micros(); while ((hal.micros() - from) / 1000 < 5) {} }`,
  ),
  "toggles a pin": firmware(`let level = 0;
    while (true) { level = 1 - level; hal.gpio.write("D13", level); }`),
  "counts with two pins": firmware(
    `while (true) hal.gpio.write("D12", hal.gpio.read("D2") & (++turns < 0));`,
    "let turns = 0;",
  ),
  "only computes": firmware(`let x = 1;
    while (true) x = (x * 75 + 74) % 65537;`),
  "filters with helpers": firmware(`const filter = { mean: 0, seed: 1 };
    const noise = () => (filter.seed = (filter.seed * 75 + 74) % 65537);
    while (true) {
      filter.mean = Math.floor((7 * filter.mean + noise()) / 8);
      hal.gpio.write("D12", Math.abs(filter.mean) > 70000 ? 1 : 0);
    }`),
};
