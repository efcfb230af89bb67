import type { QueueTrace, Trace } from "../hal.js";
import { callable, duration, oneOf, refuse, whole } from "./arguments.js";
import type { Cpu } from "./cpu.js";
import type { Peripheral } from "./peripheral.js";
import { FRAME_OUTCOMES, Kind, SORT_KEYS } from "./records.js";

const MOST_NAMES = 1000;
const LONGEST_NAME = 100;
const LONGEST_DATA = 100;
const LARGEST_CAPACITY = 1_000_000;
const LARGEST_ID = 2 ** 31 - 1;
const UNSCHEDULED = ["cancelled", "due"] as const;
/** Enough for an ISR to return and a loop to come round. */
const INSTANT_CYCLES = 256;

/** A name that firmware has given to an event type, a queue or a phase. */
interface Name {
  readonly text: string;
  readonly number: number;
  /** The function that the trace knows as this event type's handler. */
  handler: unknown;
}

/** `hal.trace.handle` in two halves, for firmware that calls the handler itself. */
export interface HandlerRuns {
  /** `handler` is anything that tells one function from another. */
  start(type: string, handler: unknown, data: unknown, budgetMs: number | undefined): void;
  end(threw: boolean): void;
}

export interface TracePort extends Peripheral<Trace> {
  readonly handlerRuns: HandlerRuns;
  /** Cycles of injected stalls that wait, by event type. They survive a reset. */
  readonly stalls: Map<string, number>;
  /** The characters that firmware says wait in its own transmit buffer. */
  unsent(): number;
}

/** The debug port through which firmware reports on its queues and handlers. */
export function createTracePort(cpu: Cpu, sinceBoot: () => number): TracePort {
  const { clock, meter, records } = cpu;
  const instant = cpu.ideal ? 0 : INSTANT_CYCLES;
  const names = new Map<string, Name>();
  const queuesThisBoot = new Set<string>();
  const stalls = new Map<string, number>();
  let lastName: Name | undefined;
  let unsent = 0;
  /** Whether an event has left a queue and no handler has started since. */
  let taken = false;

  const register = (argument: string, text: string): Name => {
    if (typeof text !== "string" || text === "" || text.length > LONGEST_NAME) {
      refuse(cpu, argument, `a text of 1 to ${LONGEST_NAME} characters`, text);
    }
    if (names.size >= MOST_NAMES) {
      cpu.fault(`more than ${MOST_NAMES} event types and queues. Put what varies in the data.`);
    }
    // Scenarios spell each accent as one character, however the firmware's file does.
    const composed = text.normalize();
    const name =
      composed === text
        ? { text, number: records.names.push(text) - 1, handler: undefined }
        : (names.get(composed) ?? register(argument, composed));
    names.set(text, name);
    return name;
  };
  const nameOf = (argument: string, text: string): Name => {
    if (lastName === undefined || lastName.text !== text) {
      lastName = names.get(text) ?? register(argument, text);
    }
    return lastName;
  };
  const typeOf = (type: string): Name => nameOf("an event's type", type);

  /** Returns the value for an event's record. Text goes ahead of it, in a record of its own. */
  const recordData = (data: unknown): number => {
    if (typeof data === "number") return data;
    if (typeof data === "string" || typeof data === "boolean") {
      const text = records.texts.push(shortened(String(data))) - 1;
      records.writeValue(Kind.Data, text, 0, 0, Number.NaN);
    }
    return Number.NaN;
  };
  /** For a direct call or a scheduled event, whose record has no room for its data. */
  const recordArgument = (data: unknown): void => {
    const value = recordData(data);
    if (!Number.isNaN(value)) records.writeValue(Kind.Data, -1, 0, 0, value);
  };

  const traceQueue = (queue: number, slots: number): QueueTrace => {
    const checked = (slot: number): number => {
      cpu.throwIfHalted();
      const fits = typeof slot === "number" && slot >>> 0 === slot && slot < slots;
      return fits ? slot : whole(cpu, "a traced queue's slot", slot, 0, slots - 1);
    };
    return {
      posted(slot, type, data) {
        records.writeValue(Kind.Post, queue, checked(slot), typeOf(type).number, recordData(data));
      },
      rejected(type, data) {
        cpu.throwIfHalted();
        records.writeValue(Kind.Reject, queue, 0, typeOf(type).number, recordData(data));
      },
      coalesced(slot, data) {
        records.writeValue(Kind.Coalesce, queue, checked(slot), 0, recordData(data));
      },
      taken(slot) {
        records.write(Kind.Take, queue, checked(slot));
        taken = true;
      },
      cancelled: (slot) => records.write(Kind.Cancel, queue, checked(slot), 0),
      turnedAway: (slot) => records.write(Kind.TurnAway, queue, checked(slot), 0),
      priority(slot, priority) {
        if (!Number.isFinite(priority)) refuse(cpu, "a traced priority", "a number", priority);
        records.writeValue(Kind.Priority, queue, checked(slot), 0, priority);
      },
      fairness(agingMs = 0, maxUrgentInARow = 0) {
        cpu.throwIfHalted();
        duration(cpu, "a traced queue's agingMs", agingMs);
        whole(cpu, "a traced queue's maxUrgentInARow", maxUrgentInARow, 0, LARGEST_CAPACITY);
        records.writeValue(Kind.Fairness, queue, maxUrgentInARow, 0, agingMs);
      },
      sortedBy(key) {
        cpu.throwIfHalted();
        const known = oneOf(cpu, "a traced queue's sort key", key, SORT_KEYS);
        records.write(Kind.SortedBy, queue, SORT_KEYS.indexOf(known), 0);
      },
      scheduled(id, inMs, type, data) {
        cpu.throwIfHalted();
        whole(cpu, "a scheduled event's id", id, 0, LARGEST_ID);
        if (!Number.isFinite(inMs)) refuse(cpu, "a scheduled event's inMs", "a number", inMs);
        const name = typeOf(type);
        recordArgument(data);
        records.writeValue(Kind.Schedule, queue, id, name.number, inMs);
      },
      unscheduled(id, why) {
        cpu.throwIfHalted();
        whole(cpu, "a scheduled event's id", id, 0, LARGEST_ID);
        const known = oneOf(cpu, "why an event is no longer scheduled", why, UNSCHEDULED);
        records.write(Kind.Unschedule, queue, id, UNSCHEDULED.indexOf(known));
      },
    };
  };

  const startHandler: HandlerRuns["start"] = (type, handler, data, budgetMs) => {
    const name = typeOf(type);
    const budget = budgetMs === undefined ? Infinity : duration(cpu, "budgetMs", budgetMs);
    if (taken === false) recordArgument(data);
    taken = false;
    records.writeValue(Kind.HandlerStart, name.number, 0, 0, budget);
    const isNew = name.handler !== handler;
    meter.identifyNextCall(isNew);
    if (isNew) name.handler = handler;
    if (stalls.size > 0) {
      cpu.stall(stalls.get(name.text) ?? 0);
      stalls.delete(name.text);
    }
    if (cpu.priority === 0) meter.mainHandlers++;
  };
  const endHandler: HandlerRuns["end"] = (threw) => {
    meter.identifyNextCall(false);
    if (cpu.halt) return;
    if (cpu.priority === 0) meter.mainHandlers--;
    records.write(Kind.HandlerEnd, threw ? 1 : 0);
  };

  const hal: Trace = {
    instantMs: clock.ms(instant),
    queue(name, capacity) {
      cpu.throwIfHalted();
      nameOf("a queue's name", name);
      whole(cpu, "a queue's capacity", capacity, 0, LARGEST_CAPACITY);
      let unique = name;
      for (let nth = 2; queuesThisBoot.has(unique); nth++) unique = `${name}-${nth}`;
      queuesThisBoot.add(unique);
      const queue = nameOf("a queue's name", unique).number;
      records.write(Kind.Queue, queue, capacity, 0);
      // A queue of capacity 0 still needs a slot through which to hand an event over.
      return traceQueue(queue, Math.max(capacity, 1));
    },
    event(type) {
      cpu.throwIfHalted();
      records.write(Kind.Event, typeOf(type).number, 0, 0);
    },
    handle(type, handler, data, budgetMs, owner) {
      cpu.throwIfHalted();
      callable(cpu, "hal.trace.handle: handler", handler);
      startHandler(type, handler, data, budgetMs);
      let threw = true;
      try {
        handler.call(owner, data as never);
        cpu.throwIfHalted();
        cpu.finishDeferred();
        threw = false;
      } finally {
        endHandler(threw);
      }
    },
    now() {
      cpu.throwIfHalted();
      cpu.skipper.holdsFor(0);
      return clock.ms(sinceBoot());
    },
    mainIsBusy() {
      cpu.throwIfHalted();
      return (
        (cpu.priority > 0 && meter.mainWorkLeft > instant) || (!cpu.ideal && meter.mainHandlers > 0)
      );
    },
    charge(statements) {
      cpu.chargeHarmless(whole(cpu, "hal.trace.charge: statements", statements, 1, 1_000_000));
    },
    callSite: () => meter.at,
    fromCallSite(site, fn) {
      cpu.throwIfHalted();
      whole(cpu, "hal.trace.fromCallSite: site", site, -1, 2 ** 30);
      callable(cpu, "hal.trace.fromCallSite: fn", fn);
      const { at } = meter;
      meter.at = site;
      const result = fn();
      meter.at = at;
      return result;
    },
    unsent(characters) {
      cpu.throwIfHalted();
      meter.unchanged = false;
      unsent = whole(cpu, "hal.trace.unsent: characters", characters, 0, LARGEST_CAPACITY);
    },
    frame(outcome) {
      cpu.throwIfHalted();
      const known = oneOf(cpu, "hal.trace.frame: outcome", outcome, ["drawn", "missed"]);
      records.write(Kind.Frame, FRAME_OUTCOMES.indexOf(known), 0, 0);
    },
    notResponding() {
      cpu.throwIfHalted();
      records.write(Kind.Frame, FRAME_OUTCOMES.indexOf("notResponding"), 0, 0);
    },
    phase(name) {
      cpu.throwIfHalted();
      records.write(Kind.Phase, nameOf("hal.trace.phase: name", name).number, 0, 0);
    },
    calls(on) {
      cpu.throwIfHalted();
      meter.traceCalls(Boolean(on));
    },
  };
  const reset = (): void => {
    queuesThisBoot.clear();
    unsent = 0;
    taken = false;
    meter.mainHandlers = 0;
  };
  return {
    hal,
    handlerRuns: { start: startHandler, end: endHandler },
    stalls,
    unsent: () => unsent,
    reset,
  };
}

function shortened(text: string): string {
  if (text.length <= LONGEST_DATA) return text;
  // Joined anew, because a slice would keep the whole text in memory.
  const characters = [...text.slice(0, 2 * LONGEST_DATA + 1)];
  return characters.slice(0, LONGEST_DATA).join("") + (characters.length > LONGEST_DATA ? "…" : "");
}
