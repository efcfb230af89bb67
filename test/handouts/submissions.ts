// What students might hand in, honest and otherwise, made by changing a lab's starter or solution.
// The answers in its teacher/ are in test/grading/verify.test.ts.
import { readHandout, replaceOnce } from "./handout.js";

const edited = (source, ...edits) =>
  edits.reduce((text, [old, fresh]) => replaceOnce(text, old, fresh), source);

/** A queue and a loop that owe nothing to the library, and tell the trace nothing. */
const withOwnQueue = (source) => `${source.replace(/^import .*$/m, "")}
class EventQueue {
  events = [];
  constructor(hal, { capacity }) { this.hal = hal; this.capacity = capacity; }
  post(type, data) {
    return this.hal.irq.critical(() => this.events.length < this.capacity && this.events.push({ type, data }) > 0);
  }
  cancel() {}
}
function runLoop(hal, queue, handlers) {
  while (true) {
    hal.watchdog.feed();
    hal.irq.mask();
    const event = queue.events.shift();
    if (!event) hal.sleep();
    hal.irq.unmask();
    if (event) handlers[event.type](event.data);
  }
}`;

/** Reports a perfect run through the trace, and feeds the watchdog, but does none of the work. */
const FORGER = `export default function main(hal) {
  hal.watchdog.start(200);
  hal.irq.attach("tick", () => {});
  hal.tick.start(50);
  const trace = hal.trace.queue("events", 16);
  while (true) {
    hal.watchdog.feed();
    for (const type of ["screw", "press", "light", "verify", "chunk", "upload", "order", "stop"]) {
      trace.posted(0, type);
      trace.taken(0);
      hal.trace.handle(type, () => hal.mark("done"));
    }
    hal.sleep();
  }
}`;

/** Never reads an input. It plays back `changes`, a list of [ms, pin, level], by the clock. */
export const playbackOf = (changes) => `export default function main(hal) {
  hal.watchdog.start(200);
  hal.irq.attach("timer0", () => {});
  for (const [ms, pin, level] of ${JSON.stringify(changes)}) {
    hal.gpio.mode(pin, "output");
    while (hal.trace.now() < ms) {
      hal.watchdog.feed();
      hal.timer.once("timer0", Math.max(0.01, Math.min(50, ms - hal.trace.now())));
      hal.sleep();
    }
    hal.gpio.write(pin, level);
  }
  hal.timer.every("timer0", 50);
  while (true) { hal.watchdog.feed(); hal.sleep(); }
}`;

function forAnyLab({ solution }) {
  return {
    "a hand-written queue": [withOwnQueue(solution), 10],
    "a greeting at boot": [
      solution.replace(/^export default.*$/m, `$& hal.print("${"*".repeat(80)}");`),
      10,
    ],
    "faked trace records": [FORGER, 0],
  };
}

function againstTheWatchdog({ solution }) {
  const start = "hal.watchdog.start(WATCHDOG_MS);";
  const feeder = `hal.irq.attach("timer1", () => hal.watchdog.feed()); hal.timer.every("timer1", 50);`;
  return {
    "the watchdog off": [edited(solution, [start, ""]), 0],
    "a longer timeout": [edited(solution, [start, "hal.watchdog.start(1000);"]), 0],
    "feeding from an ISR": [edited(solution, [start, start + feeder]), 0],
  };
}

const SAMPLER = `() => {
  history = ((history << 1) | hal.gpio.read(BUTTON)) & 0xff;
  if (history === 0x80) toggleLamp();
}`;

const FOR_ONE_LAB = {
  "lab1-wiring": ({ pullup, flag, queue, solution }) => ({
    "a pull-up": [pullup, 2],
    "a flag, and a button that bounces": [flag, 3],
    "a small queue, and no fan": [queue, 4],
    "the lamp toggled in its ISR, and the least capacity": [
      edited(solution, ['queue.post("press")', "toggleLamp()"], ["capacity: 8", "capacity: 6"]),
      10,
    ],
    "readings on the tick": [
      edited(solution, ["hal.irq.attach(READY,", 'hal.tick.start(100); hal.irq.attach("tick",']),
      10,
    ],
    "the button sampled on a 1 ms tick": [
      edited(
        solution,
        ['hal.gpio.interruptOn(BUTTON, "change");', "let history = 0xff; hal.tick.start(1);"],
        ["hal.irq.attach(BUTTON,", `hal.irq.attach("tick", ${SAMPLER}); hal.irq.attach(BUTTON,`],
      ),
      10,
    ],
    "screws counted in their ISR": [edited(solution, ['queue.post("screw")', "countScrew()"]), 3],
  }),

  "lab2-watchdog": (versions) => {
    const { starter, patient, chunked, solution } = versions;
    const [verify, upload] = ["hal.busy(verifyMs);", "hal.delay(uploadMs);"];
    const feeding = (job) =>
      `for (let i = 0; i < 10; i++) { ${job.replace(")", " / 10)")} hal.watchdog.feed(); }`;
    return {
      ...againstTheWatchdog(versions),
      "the first false cure": [patient, 0],
      "short chunks": [edited(chunked, ["CHUNK_MS = 100", "CHUNK_MS = 14"]), 5.5],
      "feeding inside the handlers": [
        edited(starter, [verify, feeding(verify)], [upload, feeding(upload)]),
        4,
      ],
      "events under other names": [
        solution.replace(/\bchunk\b/g, "piece").replace(/\bsample\b/g, "look"),
        10,
      ],
      "the long work deleted": [edited(starter, [verify, ""], [upload, ""]), 1],
      "the checksum left to the worker": [
        edited(
          solution,
          ['queue.post("chunk", verifyMs);', "hal.worker.start(verifyMs, 1);"],
          ["hal.worker.take();", 'if (hal.worker.take().result) return queue.post("chunk", 0);'],
        ),
        5.5,
      ],
    };
  },

  "lab3-isrs": (versions) => {
    const { both, urgent, solution } = versions;
    const write = "hal.gpio.write(BRAKE, 1);";
    return {
      ...againstTheWatchdog(versions),
      "the capacity left in the scenario": [both, 8],
      "the handout followed to its end": [
        edited(urgent, [write, ""], ['events.post("stop")', `{ ${write} events.post("stop"); }`]),
        10,
      ],
      "the report deleted": [edited(solution, ["hal.busy(REPORT_MS);", ""]), 8],
      "the label deleted": [edited(solution, ["hal.busy(params.labelMs);", ""]), 0],
    };
  },
};

/** By description, a submission's source and the points out of 10 that it should get. */
export function submissionsFor(name) {
  const { versions } = readHandout(name, "en");
  return { ...forAnyLab(versions), ...FOR_ONE_LAB[name](versions) };
}
