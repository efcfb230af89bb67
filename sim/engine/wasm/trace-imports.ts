// The functions of <irqlab/trace.h>.
import type { QueueTrace } from "../../../hal/hal.js";
import { refuse } from "../../../hal/mcu/arguments.js";
import type { Chip } from "../../../hal/mcu/chip.js";
import { MAX_CALL_DEPTH } from "../../../hal/mcu/meter.js";
import { SORT_KEYS } from "../../../hal/mcu/records.js";
import type { Imports } from "./hal-imports.js";
import type { Ram } from "./ram.js";

export class TraceImports {
  /** Handlers that have started and not ended, in the main program or the ISR that is running. */
  openHandlers = 0;
  /** What the user's own code has written, as `Report.selfReported` has it. */
  readonly selfReported = new Set<string>();
  /** Those of this boot. A queue's handle is its place here plus 1, so that 0 is no queue. */
  private queues: { name: string; trace: QueueTrace }[] = [];

  constructor(
    private readonly chip: Chip,
    private readonly ram: Ram,
  ) {}

  reset(): void {
    this.queues = [];
    this.openHandlers = 0;
  }

  forLibrary(): Imports {
    const { ram } = this;
    const { cpu, hal, handlerRuns } = this.chip;
    const { trace } = hal;
    return {
      hal_trace_event: (type) => trace.event(ram.text(type)),
      hal_trace_handler_start: (type, handler, data, budgetMs) => {
        if (++this.openHandlers > MAX_CALL_DEPTH) {
          cpu.fault(`more than ${MAX_CALL_DEPTH} handlers have started and not ended`);
        }
        handlerRuns.start(ram.text(type), handler, data, budgetMs === 0 ? undefined : budgetMs);
      },
      hal_trace_handler_end: () => {
        if (this.openHandlers-- === 0) cpu.fault("hal_trace_handler_end: no handler has started");
        cpu.finishDeferred();
        handlerRuns.end(false);
      },
      hal_trace_queue: (address, capacity) => {
        const name = ram.text(address);
        return this.queues.push({ name, trace: trace.queue(name, capacity) });
      },
      hal_trace_posted: (queue, slot, type, data) =>
        this.of(queue).posted(slot, ram.text(type), data),
      hal_trace_rejected: (queue, type, data) => this.of(queue).rejected(ram.text(type), data),
      hal_trace_coalesced: (queue, slot, data) => this.of(queue).coalesced(slot, data),
      hal_trace_taken: (queue, slot) => this.of(queue).taken(slot),
      hal_trace_cancelled: (queue, slot) => this.of(queue).cancelled(slot),
      hal_trace_turned_away: (queue, slot) => this.of(queue).turnedAway(slot),
      hal_trace_priority: (queue, slot, priority) => this.of(queue).priority(slot, priority),
      hal_trace_fairness: (queue, agingMs, most) => this.of(queue).fairness(agingMs >>> 0, most),
      hal_trace_sorted_by: (queue, key) =>
        this.of(queue).sortedBy(
          SORT_KEYS[key] ?? refuse(cpu, "hal_trace_sorted_by: key", "a hal_sort_key_t", key),
        ),
      hal_trace_scheduled: (queue, id, inMs, type, data) =>
        this.of(queue).scheduled(id, inMs, ram.text(type), data),
      hal_trace_unscheduled: (queue, id, isDue) =>
        this.of(queue).unscheduled(id, isDue ? "due" : "cancelled"),
      hal_trace_unsent: (bytes) => trace.unsent(bytes),
      hal_trace_frame: (wasDrawn) => trace.frame(wasDrawn ? "drawn" : "missed"),
      hal_trace_not_responding: () => trace.notResponding(),
      hal_trace_phase: (name) => trace.phase(ram.text(name)),
      hal_trace_calls: (on) => trace.calls(on !== 0),
      hal_trace_now: () => trace.now(),
      hal_trace_charge: (statements) => trace.charge(statements),
    };
  }

  /** The same calls, which also note the figures that the user's own code writes. */
  forUser(library: Imports): Imports {
    const imports = { ...library };
    const noting = (name: string, note: Imports[string]): void => {
      const call = imports[name] as Imports[string];
      imports[name] = (a, b, c, d, e) => {
        const result = call(a, b, c, d, e);
        note(a, b, c, d, e);
        return result;
      };
    };
    const written = (part: string, name: string): void => {
      this.selfReported.add(`${part}.${name.normalize()}`);
    };
    const event = (type: number): void => written("events", this.ram.text(type));
    // A handle is only a number, so the user's code can write to a queue of the library's too.
    const queue = (handle: number): void => written("queues", this.queues[handle - 1]?.name ?? "");
    noting("hal_trace_queue", (name) => written("queues", this.ram.text(name)));
    for (const call of ["posted", "rejected", "coalesced", "taken", "cancelled", "turned_away"]) {
      noting(`hal_trace_${call}`, queue);
    }
    noting("hal_trace_posted", (_, __, type) => event(type));
    noting("hal_trace_event", event);
    noting("hal_trace_handler_start", event);
    noting("hal_trace_frame", () => this.selfReported.add("frames"));
    noting("hal_trace_not_responding", () => this.selfReported.add("frames"));
    return imports;
  }

  private of(handle: number): QueueTrace {
    const wanted = "what hal_trace_queue() returned";
    return (this.queues[handle - 1] ?? refuse(this.chip.cpu, "a traced queue", wanted, handle))
      .trace;
  }
}
