// Tells the figures that firmware writes through `hal.trace` from those that the library writes.
// Firmware gets a `hal` whose trace notes each name. The library, when firmware hands it that
// `hal`, works with the chip's own instead. None of this takes simulated time.
import * as exported from "../../firmware/index.js";
import type { Hal, QueueTrace, Trace } from "../../hal/hal.js";
import { stopSkipping } from "./language/hidden-changes.js";

/** Of the run under way. The library is frozen once for many runs, so it looks them up here. */
let firmwareHal: Hal | undefined;
let chipHal: Hal;

/** What one run's firmware has written through `hal.trace`. */
export class SelfReported {
  readonly #queues = new Set<string>();
  readonly #events = new Set<string>();
  #frames = false;

  /** As paths of the report: "queues.ring", "events.door", "frames". */
  get paths(): string[] {
    // A name that is not text has made the chip fault, and is in no report.
    const under = (part: string, names: Set<string>): string[] =>
      [...names].flatMap((name) => (typeof name === "string" ? `${part}.${name.normalize()}` : []));
    const frames = this.#frames ? ["frames"] : [];
    return [...under("queues", this.#queues), ...under("events", this.#events), ...frames];
  }

  /** The `hal` to give to firmware. */
  watch(hal: Hal): Hal {
    chipHal = hal;
    firmwareHal = { ...hal, trace: this.#watchTrace(hal.trace) };
    return firmwareHal;
  }

  #watchTrace(trace: Trace): Trace {
    return {
      ...trace,
      queue: (name, capacity) => {
        const queue = trace.queue(name, capacity);
        this.#queues.add(name);
        return this.#watchQueue(queue);
      },
      event: (type) => {
        trace.event(type);
        this.#events.add(type);
      },
      handle: (type, handler, data, budgetMs, owner) => {
        // First, because the handler may never return.
        this.#events.add(type);
        trace.handle(type, handler, data, budgetMs, owner);
      },
      frame: (outcome) => {
        trace.frame(outcome);
        this.#frames = true;
      },
      notResponding: () => {
        trace.notResponding();
        this.#frames = true;
      },
    };
  }

  #watchQueue(queue: QueueTrace): QueueTrace {
    return {
      ...queue,
      posted: (slot, type, data) => {
        queue.posted(slot, type, data);
        this.#events.add(type);
      },
    };
  }
}

/** Only that very object is exchanged: a copy could have methods that take the chip's as `this`. */
function unwatched(hal: Hal): Hal {
  if (hal === firmwareHal) return chipHal;
  // The library will call whatever the copy holds, and the meter does not see those calls.
  stopSkipping();
  return hal;
}

function withChipHal<Class extends new (hal: Hal, ...rest: never[]) => object>(
  original: Class,
): Class {
  return new Proxy(original, {
    construct: (target, [hal, ...rest], subclass) =>
      Reflect.construct(target, [unwatched(hal), ...rest], subclass),
  });
}

/** What `import … from "irqlab"` gives. */
export const library: typeof exported = {
  BufferedSerial: withChipHal(exported.BufferedSerial),
  DirectCalls: withChipHal(exported.DirectCalls),
  EventQueue: withChipHal(exported.EventQueue),
  Looper: withChipHal(exported.Looper),
  NodeLoop: withChipHal(exported.NodeLoop),
  SoftwareTimers: withChipHal(exported.SoftwareTimers),
  runLoop: (hal, queue, handlers, options) =>
    exported.runLoop(unwatched(hal), queue, handlers, options),
  runOnce: (hal, queue, handlers, options) =>
    exported.runOnce(unwatched(hal), queue, handlers, options),
};
