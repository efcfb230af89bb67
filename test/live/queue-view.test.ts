import { expect, test } from "vitest";
import { asMain } from "../support/chip.js";
import { goTo, openSession } from "./panel.js";

/** The queues at 100 ms, and what the firmware has marked by 200 ms. */
async function watch(body) {
  const client = await openSession({
    "main.ts": asMain(body),
    "scenario.yaml": "firmware: main.ts\ntiming: ideal\n",
  });
  const { marks } = await goTo(client, 200);
  await client.ask("rewind", { toMs: 100 });
  await client.ask("subscribe", { topics: { inside: true } });
  const { queues } = await client.until("inside");
  return { queues, marks: marks.map(({ text }) => text).join(" ") };
}

const namesOf = (events) => events.map(({ text, data }) => text ?? data).join(" ");

test.each([
  ["", "fifo", "low2 high3 mid4 high5 high6"],
  ["priorities", "priority", "high6 mid4 low1 low2"],
  ["priorities, agingMs: 40", "priority", "low1 low2 high6 mid4"],
  ["priorities, maxUrgentInARow: 3", "priority", "high6 low1 mid4 low2"],
])(
  "with { %s } the view has the order in which events leave",
  async (options, discipline, order) => {
    const { queues, marks } = await watch(
      `const priorities = { high: 2, mid: 1 };
     const queue = new EventQueue(hal, { ${options} });
     const post = (name) => queue.post(name.slice(0, -1), name);
     post("low1"); post("low2"); hal.busy(70);
     ["high3", "mid4", "high5", "high6"].forEach(post);
     queue.take(); ${options && "queue.take();"}
     hal.busy(30.5);
     while (queue.depth > 0) hal.mark(queue.take().data);`,
    );
    expect([namesOf(queues.events.leaving), marks]).toEqual([order, order]);
    expect(queues.events.discipline).toBe(discipline);
    const ages = queues.events.slots.map(({ waitedMs }) => waitedMs);
    expect(ages).toEqual(ages.toSorted((a, b) => b - a));
  },
);

test("a Looper's messages are shown by delivery time, those put at the front first", async () => {
  const { queues, marks } = await watch(
    `const { post, postDelayed, postAtFrontOfQueue, loop } = new Looper(hal);
     postDelayed("say", 10, "c");
     hal.irq.critical(() => { hal.busy(20); post("say", "d"); });
     postAtFrontOfQueue("say", "b"); postAtFrontOfQueue("say", "a");
     hal.busy(100);
     loop({ say: hal.mark });`,
  );
  expect([namesOf(queues.messages.leaving), marks]).toEqual(["a b c d", "a b c d"]);
});

test("Node's timers are shown list by list, and its close callbacks newest first", async () => {
  const { queues, marks } = await watch(
    `const { setTimeout, close, run } = new NodeLoop(hal);
     setTimeout(hal.mark, 10, "a"); hal.busy(5);
     setTimeout(hal.mark, 5, "c"); hal.busy(1);
     setTimeout(hal.mark, 10, "b"); setTimeout(hal.mark, 5, "d");
     close(() => hal.mark("y")); close(() => hal.mark("x"));
     hal.busy(100);
     run();`,
  );
  expect(marks).toBe("a b c d x y");
  // They fell due at 10, 16, 10 and 11 ms.
  expect(queues.timers.leaving.map(({ waitedMs }) => waitedMs)).toEqual([90, 84, 90, 89]);
  expect(queues.close.leaving.map(({ slot }) => slot)).toEqual([1, 0]);
});

test("a queue that reorders without reporting priorities is not shown as FIFO", async () => {
  const { queues } = await watch(
    `const stack = hal.trace.queue("stack", 4);
     for (const slot of [0, 1, 2]) stack.posted(slot, "item", slot);
     stack.taken(2);`,
  );
  expect(queues.stack.discipline).toBe("unknown");
  expect(namesOf(queues.stack.leaving)).toBe("0 1");
});

test("the merges are the events that were replaced, and the survivor waits", async () => {
  const { queues } = await watch(
    `const queue = new EventQueue(hal, { coalesce: ["move"] });
     for (const to of [1, "two", 3]) { queue.post("move", to); hal.busy(10); }`,
  );
  expect(queues.events.losses).toMatchObject([
    { id: 1, data: 1, fate: "coalesced", postedMs: 0, fateMs: 10 },
    { id: 2, text: "two", fate: "coalesced", postedMs: 10, fateMs: 20 },
  ]);
  expect(queues.events.leaving).toEqual([{ slot: 0, type: "move", data: 3, waitedMs: 100 }]);
});
