// The checks on what comes out of the sandbox. The records are written here, as a broken board might.
import { expect, test } from "vitest";
import { Batch } from "../../hal/mcu/batch.js";
import { Kind } from "../../hal/mcu/records.js";
import { STOP } from "../../sim/engine/board/link.js";
import { CheckedBatch } from "../../sim/host/sandbox/checked-batch.js";
import { SandboxedBoard } from "../../sim/host/sandbox/sandboxed-board.js";

const outOfMemory = () => {
  throw new Error("out of memory");
};

/** The arguments with which records leave the sandbox. Each is `[kind, a, b, c]`. */
function sent(records, { texts = [], names = [], figure = 0.5 } = {}) {
  const batch = new Batch();
  for (const [index, [kind, a = 0, b = 0, c = 0]] of records.entries()) {
    const fields = { kinds: kind, a, b, c, times: 100 + index, values: figure };
    for (const [name, value] of Object.entries(fields)) batch[name][index] = value;
  }
  return [records.length, JSON.stringify([texts, names]), new Uint8Array(batch.buffer)];
}

/** It knows the names 0 and 1. */
function newBatch() {
  const batch = new CheckedBatch(outOfMemory);
  batch.fill(...sent([[Kind.Boot]], { names: ["events", "tick"] }));
  return batch;
}

const many = (count, each) => Array(count).fill(each);

test("a batch is a copy, whose texts last for that batch and whose names add up", () => {
  const batch = newBatch();
  const given = sent([[Kind.Mark, 0, 7]], { texts: ["hello"], names: ["door"] });
  batch.fill(...given);
  given[2].fill(0);
  const { kinds, a, b, c, times, values } = batch;
  const first = [kinds, a, b, c, times, values].map((field) => field[0]);
  expect(first).toEqual([Kind.Mark, 0, 7, 0, 100, 0.5]);
  expect(batch.texts).toEqual(["hello"]);
  batch.fill(...sent([[Kind.Event, 2]]).with(1, ""));
  expect(batch).toMatchObject({ texts: [], names: ["events", "tick", "door"] });
});

test.each([
  ["a batch of 0 records", sent([])],
  ["a batch of NaN records", sent([[Kind.Boot]]).with(0, Number.NaN)],
  ["a batch of 5000 records", sent(many(5000, [Kind.Boot]))],
  [
    "a repeat of other records than the last",
    sent([[Kind.Feed], [Kind.Boot], [Kind.Repeat, 0, 1]]),
  ],
  ["5000 texts", sent([[Kind.Boot]], { texts: many(5000, "") })],
  ["too many names", sent([[Kind.Boot]], { names: many(5000, "x") })],
  ["a bad text", sent([[Kind.Mark]], { texts: ["x".repeat(30_000)] })],
  ["a bad text", sent([[Kind.Mark]], { texts: [{ length: 1 }] })],
  ["a bad text", sent([[Kind.Boot]], { names: [7] })],
  ["a bad text", sent([[Kind.Text]], { texts: ["x".repeat(501)] })],
  ["a figure that is not finite", sent([[Kind.Value]], { figure: Number.NaN })],
  ["a figure that is not finite", sent([[Kind.Ramp]], { figure: Infinity })],
  ["too many or too long names", sent([[Kind.Value, 0, 2]], { names: ["x".repeat(200)] })],
  [
    "too many or too long names",
    sent(
      many(33, 0).map((_, name) => [Kind.Value, 0, name]),
      { names: many(33, "x") },
    ),
  ],
  ["the unknown name 2", sent([[Kind.Event, 2]])],
  ["the unknown name -1", sent([[Kind.HandlerStart, -1]])],
  ["the unknown name 1000000000", sent([[Kind.Queue, 1e9, 8]])],
  ["the unknown name 2", sent([[Kind.Post, 2, 0, 1]])],
  ["the unknown name 2", sent([[Kind.Post, 0, 0, 2]])],
  ["the unknown name 2", sent([[Kind.Reject, 0, 0, 2]])],
  ["the unknown name 2", sent([[Kind.Priority, 2, 0]])],
])("%#: it refuses %s", (what, given) => {
  expect(() => newBatch().fill(...given)).toThrow(`The sandbox sent ${what}`);
});

test.each(["Post", "Priority"])("the slots that %s uses count once, over all queues", (kind) => {
  const batch = newBatch();
  const use = (queue, slot) => () => batch.fill(...sent([[Kind[kind], queue, slot, 1]]));
  expect(use(0, 149_999)).not.toThrow();
  expect(use(0, 149_999)).not.toThrow();
  expect(use(1, 49_999)).not.toThrow();
  expect(use(1, 50_000)).toThrow("out of memory");
});

test.each([
  ["Enter", "Exit"],
  ["HandlerStart", "HandlerEnd"],
  ["Call", "Return"],
])("%s takes memory until %s or a reset", (begin, end) => {
  const batch = newBatch();
  const send = (count, kind) => batch.fill(...sent(many(count, [Kind[kind]])));
  // This leaves room for 100.
  batch.fill(...sent([[Kind.Post, 0, 199_899, 1]]));
  send(100, begin);
  send(300, end);
  send(100, begin);
  send(1, "Reset");
  send(100, begin);
  expect(() => send(1, begin)).toThrow("out of memory");
});

/** A board whose `run` sends two batches and a poll. `answers` are what the sandbox is told. */
function boardWith(read) {
  const answers = [];
  const sandbox = {
    open() {},
    control() {
      const { receiver } = sandbox;
      answers.push(receiver.read(10, ...sent([[Kind.Boot]])));
      answers.push(receiver.read(20, ...sent([[Kind.Finish]])), receiver.poll(20));
      return "[30,null]";
    },
  };
  const listener = { read: () => read(board), poll: () => 5 };
  const board = new SandboxedBoard(sandbox, {}, listener, { beat() {}, abort: outOfMemory });
  return { board, answers };
}

test("the listener sees the board's time, and may stop it", () => {
  const times = [];
  const { board, answers } = boardWith((at) => times.push(at.now) === 2 && at.stop());
  expect(board.run()).toBe(null);
  expect([...times, board.now]).toEqual([10, 20, 30]);
  expect(answers.slice(0, 2)).toEqual([0, STOP]);
});

test("an error outside is never thrown into the sandbox, and nothing is read after it", () => {
  let reads = 0;
  const { board, answers } = boardWith(() => {
    throw new Error(`bug ${++reads}`);
  });
  expect(() => board.run()).toThrow("bug 1");
  expect(answers).toEqual([STOP, STOP, STOP]);
  expect(reads).toBe(1);
});
