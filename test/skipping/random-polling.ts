// Random firmware that polls, with a scenario that disturbs it.
import { Random } from "../../hal/mcu/random.js";
import { CHANGES, numbered } from "./changes.js";

export function randomPolling(seed: number) {
  const stream = new Random(seed, "polling");
  const below = (limit: number): number => Math.floor(stream.next() * limit);
  const pick = (...choices) => choices[below(choices.length)];
  const chance = (share: number): boolean => stream.next() < share;
  const top: string[] = [];
  const setUp: string[] = [];
  let names = 0;

  const variable = (initial: string): string => {
    const name = `v${names++}`;
    const home = pick("local", "local", "top", "property");
    if (home === "property") setUp.push(`const ${name} = { value: ${initial} };`);
    else (home === "top" ? top : setUp).push(`let ${name} = ${initial};`);
    return home === "property" ? `${name}.value` : name;
  };
  const input = (): string =>
    pick(
      'hal.gpio.read("D2")',
      '!hal.gpio.read("D2")',
      'hal.gpio.read("D7")',
      'hal.gpio.read("D12")',
      "flag",
      "ticks % 2",
      "queue.depth",
      `hal.millis() % ${2 + below(9)} === 0`,
      `(hal.millis() >> ${below(4)}) & 1`,
      'hal.adc.read("A0") > 0.8',
      "pressed()",
      "pins.some((pin) => hal.gpio.read(pin) === 0)",
    );
  const action = (): string =>
    pick(
      'hal.gpio.write("D12", hal.gpio.read("D12") ? 0 : 1);',
      `hal.mark("at " + hal.micros());`,
      `hal.print("x");`,
      "hal.uart.send(65);",
      `hal.busy(${pick(0.01, 0.3, 4)});`,
      'hal.irq.pend("soft0");',
      'queue.post("work");',
      'hal.adc.start("A0");',
      `hal.timer.once("timer1", ${pick(0.1, 1.37)});`,
      chance(0.2) ? pick("hal.reset();", "null.x;", "hal.sleep();", "hal.irq.mask();") : "",
    );
  const plain = (): string =>
    pick(
      () => "hal.watchdog.feed();",
      () => "hal.watchdog.feed();",
      () => `${variable("0")} = ${input()};`,
      () => `${variable("0")} ||= ${input()};`,
      () => `${variable("0")} = hal.millis();`,
      () => `hal.gpio.write("${pick("D13", "D9")}", ${pick("1", `Number(${input()})`)});`,
      () => `hal.${pick("busy", "delay")}(${pick(0, 0.003, 0.02, 0.11)});`,
      () => `if (flag) { flag = false; ${action()} }`,
      () => `{ const byte = hal.uart.receive(); if (byte !== undefined) hal.mark(byte); }`,
      () => "runOnce(hal, queue, handlers);",
      () => `for (let i = ${pick(0, 0.5, -3)}; i ${pick("<", "<=")} ${pick(3, 40.5, 700)}; i++) {}`,
      () => `{ let left = ${pick(2, 300)}; while (left > 0) left--; if (left) hal.mark(left); }`,
      () => pick("hal.irq.mask();", "hal.irq.unmask();", "unmaskInHelper();", "hal.adc.result();"),
      () => `try { if (${input()}) throw 1; } catch {}`,
      () => (chance(0.3) ? `if (hal.micros() % 1000 < 3) { ${action()} }` : ""),
      () => {
        const last = variable("0");
        const due = pick(`hal.millis() - ${last}`, `hal.elapsed(${last})`);
        return `if (${due} >= ${1 + below(20)}) { ${last} = hal.millis(); ${action()} }`;
      },
      () => {
        const change = numbered(pick(...Object.values(CHANGES)), names++);
        top.push(change.top);
        setUp.push(change.setUp);
        return change.step;
      },
    )();
  const nested = (inner: () => string): string =>
    pick(
      () => `if (${input()}) { ${inner()} } else { ${inner()} }`,
      () => `for (let i = 0; i < ${1 + below(3)}; i++) { ${inner()} }`,
      () => `for (const pin of pins) { hal.gpio.read(pin); ${inner()} }`,
      () => `for (let again = true; again; again = false) { ${inner()} }`,
      () => `while (${pick("!flag", "ticks % 3 === 1", '!hal.gpio.read("D2")')}) { ${inner()} }`,
      () =>
        `{ const from = hal.millis(); do { ${inner()} } while (hal.elapsed(from) < ${below(6)}); }`,
      () => `{ const from = hal.micros(); while (hal.micros() - from < ${below(900)}) {} }`,
      () => `hal.irq.critical(() => { ${inner()} });`,
      () => `hal.irq.mask(); ${inner()} hal.irq.unmask();`,
      () => `{ const was = hal.irq.save(); ${inner()} hal.irq.restore(was); }`,
      () => `hal.irq.disable("tick"); ${inner()} hal.irq.enable("tick");`,
      () => {
        const name = `helper${names++}`;
        const body = inner();
        setUp.push(`function ${name}() { ${body} }`);
        return `${name}();`;
      },
    )();
  const statements = (depth: number, most: number): string =>
    Array.from({ length: 1 + below(most) }, () =>
      depth > 0 && chance(0.4) ? nested(() => statements(depth - 1, 2)) : plain(),
    ).join("\n");

  const body = statements(2, 5);
  const waitingIsr = `const from = hal.millis(); while (hal.elapsed(from) < 2) { ${plain()} }`;
  const source = `import { EventQueue, runOnce } from "irqlab";
let flag = false, ticks = 0;
${top.join("\n")}
export default function main(hal) {
const queue = new EventQueue(hal), handlers = { work: () => hal.busy(0.05) }, pins = ["D2", "D3"];
const pressed = () => hal.gpio.read("D2") === 0;
function unmaskInHelper() { hal.irq.unmask(); }
${setUp.join("\n")}
hal.gpio.mode("D2", "pullup"); hal.gpio.mode("D3", "pullup");
hal.gpio.mode("D12", "output"); hal.gpio.mode("D13", "output");
hal.irq.attach("tick", () => { ticks++; ${pick("", "flag = true;", 'queue.post("work");')} });
hal.irq.attach("timer1", () => { flag = true; });
hal.irq.attach("soft0", () => { ${pick("flag = true;", waitingIsr)} });
hal.irq.attach("D2", () => { ${pick("flag = true;", waitingIsr)} }, { priority: 2 });
${chance(0.6) ? 'hal.gpio.interruptOn("D2", "falling");' : ""}
${chance(0.7) ? `hal.tick.start(${pick(1, 2.5, 7.013)});` : ""}
${chance(0.7) ? `hal.watchdog.start(${pick("5", "17", "40", "30, { windowMs: 0.02 }")});` : ""}
${chance(0.2) ? "hal.irq.critical(() => hal.busy(3));" : ""}
${pick("while (true)", "for (;;)", "outer: while (true)")} {
${body}
}
}`;

  const at = (): string => `${(stream.next() * 70).toFixed(3)}ms`;
  const settings = {
    duration: "80ms",
    seed,
    chip: {
      clock: pick("1MHz", "3686400Hz", "4MHz", "1000003Hz", "16MHz"),
      watchdog: pick("iwdg", "avr"),
      uptime: pick("0ms", "0ms", "4294967270ms", "4294950ms"),
    },
    devices: {
      button: { type: "button", pin: "D2" },
      lamp: { type: "led", pin: "D12" },
      oven: { type: "temperature", pin: "A0", noise: pick(0, 0, 0, 5) },
      computer: { type: "serial" },
    },
    deadlines: { work: "0.2ms", "irq:tick": "0.1ms" },
    timeline: [
      { at: at(), press: "button", hold: "9ms", every: "31ms" },
      { at: at(), set: "oven", to: 60, over: pick("0ms", "10ms") },
      { at: at(), send: "computer", text: "hi" },
      ...(chance(0.3) ? [{ at: at(), reset: "external" }] : []),
      ...(chance(0.3) ? [{ at: at(), stall: "main", for: "3ms" }] : []),
    ],
  };
  return { source, settings };
}
