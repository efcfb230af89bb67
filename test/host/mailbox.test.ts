import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { buildSync } from "esbuild";
import { expect, onTestFinished, test, vi } from "vitest";
import { MailboxReader, MailboxWriter, RING_BYTES } from "../../sim/host/mailbox.js";
import { packagePath } from "../../sim/platform/node/package-path.js";

function inOneThread() {
  const writer = new MailboxWriter();
  const reportRoom = vi.fn();
  return { writer, reportRoom, reader: new MailboxReader(writer.buffer, reportRoom) };
}

test("messages that fit arrive in order, with no more help from the writer", () => {
  const { writer, reader, reportRoom } = inOneThread();
  const messages = ["two\nlines", { a: [1, null] }, "", "\ufeffaño \ud800"];
  for (const message of messages) writer.send(message);
  expect(messages.map(() => reader.receive(0))).toEqual(messages);
  expect(reader.receive(0)).toBeUndefined();
  expect(reportRoom).not.toHaveBeenCalled();
});

// Two quotes and a newline are added, so the ring ends at each byte of the message's end.
test.each([-7, -6, -5, -4, -3, -2, -1])("a full ring loses nothing: %i", (offset) => {
  const { writer, reader, reportRoom } = inOneThread();
  const long = `${"x".repeat(RING_BYTES + offset)}🔥`;
  writer.send(long);
  writer.send("next");
  const early = [reader.receive(0), reader.receive(0)].filter(Boolean);
  expect(early).toEqual(offset === -7 ? [long] : []);
  expect(reportRoom).toHaveBeenCalledOnce();
  writer.flush();
  const late = [reader.receive(0), reader.receive(0)].filter(Boolean);
  expect([...early, ...late]).toEqual([long, "next"]);
});

test("the counters may wrap", () => {
  const { writer, reader, reportRoom } = inOneThread();
  reportRoom.mockImplementation(() => writer.flush());
  new Int32Array(writer.buffer, RING_BYTES, 2).fill(2 ** 31 - 5);
  const long = "0123456789".repeat(RING_BYTES / 4);
  writer.send(long);
  expect(reader.receive(0)).toBe(long);
});

test("a reader with no message sleeps, and does not poll", () => {
  const wait = vi.spyOn(Atomics, "wait").mockImplementation(() => {
    writer.send("wake up");
    return "ok";
  });
  onTestFinished(() => wait.mockRestore());
  const { writer, reader } = inOneThread();
  expect(reader.receive(Number.POSITIVE_INFINITY)).toBe("wake up");
  expect(wait.mock.calls.map((call) => call[3])).toEqual([Number.POSITIVE_INFINITY]);
});

const ECHO = `
import { parentPort, workerData } from "node:worker_threads";
import { MailboxReader } from "./sim/host/mailbox.ts";
const reader = new MailboxReader(workerData, () => parentPort.postMessage("room"));
const received = [];
for (let message; (message = reader.receive(Infinity)) !== null; ) received.push(message);
parentPort.postMessage(received);`;

test("megabytes reach a blocked thread, whole and in order", async () => {
  const stdin = { contents: ECHO, resolveDir: packagePath() };
  const [script] = buildSync({ stdin, bundle: true, platform: "node", write: false }).outputFiles;
  const writer = new MailboxWriter();
  const worker = new Worker(script.text, { eval: true, workerData: writer.buffer });
  onTestFinished(() => worker.terminate());
  const received = new Promise((resolve, reject) => {
    worker.on("message", (message) => (message === "room" ? writer.flush() : resolve(message)));
    worker.on("error", reject);
  });
  await once(worker, "online");
  const messages = Array.from({ length: 500 }, (_, n) => `${n}ñ🔥`.repeat(n === 250 ? 5e5 : n));
  for (const message of [...messages, null]) writer.send(message);
  expect(await received).toEqual(messages);
});
