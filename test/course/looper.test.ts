import { expect, test } from "vitest";
import { marksOf, runMain } from "../support/chip.js";

/** `body` posts messages. A "say" marks its data, and a "work" takes that many milliseconds. */
function runLooper(body, settings = {}, options = "{}") {
  return runMain(
    `const { post, postDelayed, postAtFrontOfQueue, postInput, postAfterWork, removeMessages, loop } =
       new Looper(hal, ${options});
     ${body};
     loop({ say: hal.mark, work: hal.busy });`,
    { timing: "ideal", ...settings },
    { facts: true },
  );
}

const said = (report) => report.marks.map(({ text, atMs }) => `${text}@${atMs}`);
const freezes = (report) =>
  report.facts.filter(({ outcome }) => outcome === "notResponding").map(({ atMs }) => atMs);

test.each(["ideal", "realistic"])("messages run by delivery time (%s)", async (timing) => {
  const report = await runLooper(
    `postDelayed("say", 20, "g"); postDelayed("say", 10, "e"); postDelayed("say", 10, "f");
     post("say", "c"); postDelayed(() => hal.mark("d"), 0);
     postAtFrontOfQueue("say", "b"); postAtFrontOfQueue(() => hal.mark("a"));
     hal.busy(30); post("say", "h")`,
    { timing },
  );
  expect(marksOf(report).join("")).toBe("abcdefgh");
});

test("a delay is neither a wait nor depth, but lateness is both", async () => {
  const idle = await runLooper(`postDelayed("say", 500, "x")`);
  expect(said(idle)).toEqual(["x@500"]);
  expect(idle.events.say).toMatchObject({ waitMs: { max: 0 }, latencyMs: { max: 0 } });
  expect(idle.facts.find(({ kind }) => kind === "depth").atMs).toBe(500);
  expect(idle.cpu.sleep).toBe(1);

  const late = await runLooper(`postDelayed("say", 500, "x"); post("work", 600)`);
  expect(late.events.say.waitMs.max).toBe(100);
});

test("a function is traced under its name, and can be stalled", async () => {
  const report = await runLooper(`function save() {} postDelayed(save, 10); post(() => {})`, {
    timeline: [{ at: "5ms", stall: "save", for: "40ms" }],
  });
  expect(report.events.save).toMatchObject({ overruns: 1, durationMs: { max: 40 } });
  expect(report.events.runnable.handled).toBe(1);
});

test("removeMessages takes due and delayed ones, by type or by function", async () => {
  const report = await runLooper(
    `const kept = () => hal.mark("kept"), gone = () => hal.mark("gone");
     post("say", "x"); postDelayed("say", 5, "x"); postInput("say", "x");
     postDelayed(gone, 7); postDelayed(kept, 9);
     hal.mark([removeMessages("say"), removeMessages(gone), removeMessages("work")].join())`,
    { duration: "6s" },
  );
  expect(said(report)).toEqual(["3,1,0@0", "kept@9"]);
  expect(report.queues.messages).toMatchObject({ posted: 3, cancelled: 2, taken: 1 });
  expect(report.frames.notResponding).toBe(0);
});

test("a full looper refuses at the post, so what it accepted is never lost", async () => {
  const report = await runLooper(
    `hal.mark([postDelayed("say", 5, "a"), postAfterWork("say", 9, "b"), post("say", "c")].join())`,
    {},
    "{ capacity: 2 }",
  );
  expect(said(report)).toEqual(["true,true,false@0", "a@5", "b@9"]);
  expect(report.queues.messages).toMatchObject({ posted: 3, rejected: 1 });
});

test.each([60, 90, 120])("an idle loop draws all %d frames a second, without drift", async (hz) => {
  const report = await runLooper("", { duration: "10001ms" }, `{ vsyncHz: ${hz} }`);
  expect(report.frames).toEqual({ drawn: 10 * hz, missed: 0, notResponding: 0 });
  expect(report.facts.findLast(({ kind }) => kind === "frame").atMs).toBe(10_000);
});

test("a frame waits behind the messages that are already due", async () => {
  const report = await runLooper(`for (let n = 0; n < 100; n++) post("work", 10)`, {
    duration: "1501ms",
  });
  expect(report.frames).toMatchObject({ missed: 60, drawn: 30 });
});

test("a frame goes ahead of later messages, but not of those put at the front", async () => {
  const report = await runLooper(
    `post(() => { hal.busy(10); post("say", "later"); postAtFrontOfQueue("say", "front"); })`,
    { duration: "17ms" },
    "{ drawMs: 4 }",
  );
  expect(said(report)).toEqual(["front@10", "later@14"]);
  expect(report.frames).toMatchObject({ missed: 0, drawn: 1 });
  expect(report.events.doFrame.waitMs.max).toBeCloseTo(10, 2);
});

test.each([
  [4, { drawn: 60, missed: 0 }],
  [20, { drawn: 49, missed: 11 }],
])("drawing that takes %d ms uses the CPU, and gives %o", async (drawMs, frames) => {
  const report = await runLooper("", { duration: "1000.0005ms" }, `{ drawMs: ${drawMs} }`);
  expect(report.frames).toMatchObject(frames);
  expect(report.events.doFrame.durationMs.max).toBe(drawMs);
  expect(report.findings).toEqual([]);
  expect(report.cpu.main).toBeCloseTo(Math.min(1, (60 * drawMs) / 1000), 3);
});

test("chunks that each post the next miss no frame, however busy they keep the loop", async () => {
  const report = await runLooper(`post(function chunk() { hal.busy(16); post(chunk); })`);
  expect(report.cpu.sleep).toBe(0);
  expect(report.frames.missed).toBe(0);
});

test("frames missed while interrupts are masked are counted afterwards", async () => {
  const report = await runLooper(`post(() => hal.irq.critical(() => hal.busy(110)))`, {
    duration: "1001ms",
  });
  expect(report.frames).toMatchObject({ missed: 6, drawn: 54 });
});

test.each([
  ["input that waits just under 5 s", `post("work", 4999); postInput("say")`, []],
  ["a long handler with no input", `post("work", 8000); post("say")`, []],
  ["input whose own handler is long", `postInput("work", 6000)`, [5000]],
  ["late input", `post(() => { hal.busy(900); postInput("say"); hal.busy(7000); })`, [5900]],
  ["much input in one freeze", `post("work", 8000); postInput("say"); postInput("say")`, [5000]],
  [
    "two freezes",
    `postInput("work", 6000); postDelayed(() => postInput("work", 6000), 7000)`,
    [5000, 12_000],
  ],
  [
    "a freeze after one whose input was removed",
    `post(() => { hal.busy(6000); removeMessages("say"); postInput("work", 6000); }); postInput("say")`,
    [5000, 11_000],
  ],
])("not responding: %s", async (_, body, times) => {
  expect(freezes(await runLooper(body, { duration: "14s" }))).toEqual(times);
});

test("the watchdog is fed between handlers, and bites during a long one", async () => {
  const report = await runLooper(`hal.watchdog.start(100); postDelayed("work", 800, 500)`);
  expect(report.resets).toMatchObject([{ atMs: 900, cause: "watchdog", running: "work" }]);
});

test("no post is slept on, at whichever cycle of the loop it comes", async () => {
  // Each pulse comes one cycle later after a vsync than the last did.
  const report = await runLooper(
    `hal.gpio.mode("D2", "input"); hal.gpio.interruptOn("D2", "rising");
     hal.irq.attach("D2", () => post("work", 0))`,
    {
      timing: "realistic",
      duration: "21s",
      devices: { door: { type: "pulse", pin: "D2" } },
      timeline: [{ at: "50ms", pulse: "door", every: "50.0000625ms", count: 400 }],
    },
  );
  expect(report.events.work.handled).toBe(400);
  expect(report.events.work.waitMs.max).toBeLessThan(0.05);
});

test.each([
  [`post(42)`, "Looper.post: what must be a function or an event type, not 42"],
  [`postDelayed("say")`, "Looper.postDelayed: ms must be a finite number of milliseconds"],
  [`postAfterWork("say", NaN)`, "Looper.postAfterWork: ms must be"],
  [`removeMessages()`, "Looper.removeMessages: what must be"],
  [`post("typo")`, 'the event "typo" has no handler'],
  [`post(() => loop())`, "Looper.loop: it is already running"],
  [`new Looper(hal, { vsyncHz: 50 })`, "Looper: vsyncHz must be 60, 90 or 120, not 50"],
  [`new Looper(hal, { drawMs: -1 })`, "Looper: drawMs must be a finite number of milliseconds"],
  [`new Looper(hal, { timer: "tick" })`, "Looper: timer must be one of timer0 to timer3"],
  [`postAfterWork("say", 9); hal.worker.start(1, 7)`, "a Looper or NodeLoop is using hal.worker"],
])("%s is a fault that says why", async (call, message) => {
  expect((await runLooper(call)).faults).toMatchObject([
    { message: expect.stringContaining(message) },
  ]);
});
