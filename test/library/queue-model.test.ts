import fc from "fast-check";
import { expect, test } from "vitest";
import { asMain, jobFromSource, marksOf, runInProcess } from "../support/chip.js";

/** The queue's rules as plainly as they can be written, with no thought for speed. */
function model(options, operations) {
  const { capacity, overflow, priorities, agingMs, maxUrgentInARow, coalesce } = options;
  const counts = { posted: 0, taken: 0, dropped: 0, rejected: 0, coalesced: 0, cancelled: 0 };
  let list = [];
  let now = 0;
  let inARow = 0;
  const urgency = ({ type, at }) =>
    (priorities?.[type] ?? 0) + (agingMs ? Math.floor((now - at) / agingMs) : 0);
  const oldestWith = (events, pick) => {
    const wanted = pick(...events.map(urgency));
    return events.find((event) => urgency(event) === wanted);
  };
  const next = (events, run) => (run >= maxUrgentInARow ? events[0] : oldestWith(events, Math.max));
  const without = (events, event) => events.filter((other) => other !== event);
  const shown = (event) => event && { type: event.type, data: event.data };
  const expire = () => {
    if (capacity > 0 || !(list[0]?.at < now)) return;
    list = [];
    counts.rejected++;
  };

  const perform = {
    wait(ms) {
      now += ms;
    },
    post(type, data) {
      const event = { type, data, at: now };
      expire();
      counts.posted++;
      if (capacity > 0 && coalesce.includes(type) && list.at(-1)?.type === type) {
        list.at(-1).data = data;
        counts.coalesced++;
        return true;
      }
      if (list.length === Math.max(capacity, 1)) {
        const victim = oldestWith(list, Math.min);
        const outranked = priorities && urgency(victim) > urgency(event);
        if (overflow !== "drop-oldest" || capacity === 0 || outranked) {
          counts.rejected++;
          return false;
        }
        list = without(list, priorities ? victim : list[0]);
        counts.dropped++;
      }
      list.push(event);
      return true;
    },
    take() {
      expire();
      const event = next(list, inARow);
      if (!event) return undefined;
      inARow = event === list[0] ? 0 : inARow + 1;
      list = without(list, event);
      counts.taken++;
      return shown(event);
    },
    cancel(type) {
      const before = list.length;
      list = list.filter((event) => event.type !== type);
      counts.cancelled += before - list.length;
      return before - list.length;
    },
  };

  const log = operations.map(([name, argument], index) => {
    const result = perform[name](argument, index);
    const waiting = [];
    for (let rest = list, run = inARow; rest.length > 0; ) {
      const event = next(rest, run);
      run = event === rest[0] ? 0 : run + 1;
      rest = without(rest, event);
      waiting.push(shown(event));
    }
    return JSON.stringify([result, waiting, list.length, counts.dropped, counts.rejected]);
  });
  return { log, counts: { ...counts, depth: list.length } };
}

const type = fc.constantFrom("a", "b", "c");
const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const options = fc
  .record({
    capacity: fc.nat(6),
    overflow: fc.constantFrom("reject-newest", "drop-oldest", "back-pressure"),
    priorities: optional(fc.dictionary(type, fc.integer({ min: -1, max: 3 }))),
    agingMs: optional(fc.integer({ min: 1, max: 8 })),
    maxUrgentInARow: optional(fc.integer({ min: 1, max: 3 })),
    coalesce: fc.subarray(["a", "b"]),
  })
  .filter(({ overflow, capacity }) => overflow !== "back-pressure" || capacity > 0)
  .map((chosen) => (chosen.overflow === "back-pressure" ? { ...chosen, source: "uart" } : chosen));
const operation = fc.oneof(
  { weight: 6, arbitrary: fc.tuple(fc.constant("post"), type) },
  { weight: 3, arbitrary: fc.constant(["take"]) },
  { weight: 2, arbitrary: fc.tuple(fc.constant("wait"), fc.integer({ min: 1, max: 6 })) },
  { weight: 1, arbitrary: fc.tuple(fc.constant("cancel"), type) },
);

test("EventQueue behaves as a plain list does, under every combination of options", async () => {
  const { scenario, program } = await jobFromSource(
    asMain(`const queue = new EventQueue(hal, params.options);
      params.operations.forEach(([name, argument], index) => {
        const result = name === "wait" ? hal.busy(argument) : queue[name](argument, index);
        hal.mark([result, queue.waiting, queue.depth, queue.dropped, queue.rejected]);
      });`),
    { timing: "ideal" },
  );
  const operations = fc.array(operation, { minLength: 10, maxLength: 60, size: "max" });
  fc.assert(
    fc.property(fc.record({ options, operations }), (params) => {
      const report = runInProcess({ scenario: { ...scenario, params }, program });
      const { log, counts } = model(params.options, params.operations);
      expect(marksOf(report)).toEqual(log);
      expect(report.queues.events).toMatchObject(counts);
    }),
    { seed: 4, numRuns: 600 },
  );
});
