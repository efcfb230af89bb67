import { readdirSync } from "node:fs";
import { getPriority } from "node:os";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { runJob } from "../../sim/host/run.js";
import { NodeEngineHost } from "../../sim/platform/node/engine/engine-host.js";
import { asMain, jobFromSource, marksOf, runInProcess } from "../support/chip.js";
import { MISTAKES } from "../support/mistakes.js";

// One host for all of them, which shows too that it recovers from each.
const shared = new NodeEngineHost();
afterAll(() => shared.close());

const jobOf = (body, settings) => jobFromSource(asMain(body), settings);
const inSandbox = ({ scenario, program }, host = shared) =>
  runJob({ scenario, program: { ...program, untrusted: true } }, { host });

async function withLimits(limits, body, settings) {
  const host = new NodeEngineHost(limits);
  try {
    return await inSandbox(await jobOf(body, settings), host);
  } finally {
    host.close();
  }
}

// Millions of ISR entries, boots or turns take QuickJS up to a minute. The grading tests have a statement
// that never ends.
const QUICK = MISTAKES.filter(
  ({ name }) =>
    process.env.SLOW_TESTS ||
    !/level storm|reset at boot|millis\(\) under ideal|backtracks/.test(name),
);

test.each(QUICK)("$name", async ({ body, settings, refusal, check }) => {
  const job = await jobOf(body, settings);
  if (refusal) {
    await expect(inSandbox(job)).rejects.toMatchObject({
      name: "InputError",
      message: expect.stringMatching(refusal),
    });
    return;
  }
  const report = await inSandbox(job);
  check(report);
  expect(report).toEqual(runInProcess(job));
});

test("the memory cap is the one that the message states, and cannot be caught", async () => {
  const holding = (mb) =>
    withLimits(
      { memoryMb: 24 },
      `try { hal.mark(new Uint8Array(${mb}e6).length); } catch { hal.mark("caught"); }`,
    );
  expect(marksOf(await holding(12))).toEqual(["12000000"]);
  await expect(holding(26)).rejects.toThrow(/main\.ts:1: out of memory.*at most 24 MB/);
});

// 26 MB fit on V8, and not in this sandbox, so the outcome shows which engine ran the program.
test.each([
  { sandboxAll: false, engines: ["V8", "QuickJS", "V8"] },
  { sandboxAll: true, engines: ["QuickJS", "QuickJS", "QuickJS"] },
])("trusted, untrusted, trusted code runs on $engines", async ({ sandboxAll, engines }) => {
  const job = await jobOf("hal.mark(new Uint8Array(26e6).length);");
  const host = new NodeEngineHost({ sandboxAll, memoryMb: 24 });
  onTestFinished(() => host.close());
  host.warmUp();
  const engineOf = (run) =>
    run.then(
      (report) => marksOf(report)[0] === "26000000" && "V8",
      (error) => /at most 24 MB/.test(error.message) && "QuickJS",
    );
  const trusted = () => engineOf(runJob(job, { host }));
  expect(job.program.untrusted).toBe(false);
  expect([await trusted(), await engineOf(inSandbox(job, host)), await trusted()]).toEqual(engines);
  const small = await jobOf('hal.mark("well");');
  expect(await runJob(small, { host })).toEqual(runInProcess(small));
});

test("memory that runs out in small pieces, with no room left for an error", async () => {
  const body = "let list; for (;;) try { for (;;) list = { list }; } catch {}";
  await expect(withLimits({ memoryMb: 16 }, body)).rejects.toThrow(/main\.ts:1: out of memory/);
});

test("a run has a limit on its time", async () => {
  const run = withLimits({ seconds: 0.3 }, "for (;;) {}", { duration: "1h" });
  await expect(run).rejects.toThrow(/more than 0.3 s of processor time/);
});

test.runIf(process.platform === "linux" && getPriority() < 10)(
  "niceness lowers the priority of the engine's thread alone",
  async () => {
    const usual = getPriority();
    const lowered = () =>
      readdirSync("/proc/self/task").filter((id) => getPriority(Number(id)) > usual);
    const host = new NodeEngineHost({ niceness: 10 });
    const run = inSandbox(await jobOf("for (;;) {}", { duration: "1h" }), host);
    await expect.poll(lowered, { timeout: 60_000, interval: 200 }).toHaveLength(1);
    expect(getPriority()).toBe(usual);
    host.close();
    await expect(run).rejects.toThrow("closed");
  },
);

test("what comes out is limited", async () => {
  const run = withLimits({}, 'for (let n = 0; n < 4500; n++) hal.mark("x".repeat(2000));');
  await expect(run).rejects.toThrow(/output is larger than 8 MB/);
});

test("200 calls fit, each made by a built-in, under 8 nested ISRs", async () => {
  const job = await jobOf(`
    const dive = (n, then) => n > 0 ? [1, 2].sort(() => hal.irq.critical(() => dive(n - 1, then))) : then();
    for (let n = 0; n < 8; n++) {
      const next = () => n < 7 ? hal.irq.pend("soft" + (n + 1)) : dive(58, () => hal.mark("bottom"));
      hal.irq.attach("soft" + n, () => next(), { priority: n + 1 });
    }
    hal.irq.pend("soft0");`);
  const report = await inSandbox(job);
  expect(marksOf(report)).toEqual(["bottom"]);
  expect(report.faults).toEqual([]);
});

test.each([
  'JSON.parse("[".repeat(1e6));',
  "let deep = []; for (let n = 0; n < 1e5; n++) deep = [deep]; deep.flat(Infinity);",
  "let deep = {}; for (let n = 0; n < 1e5; n++) deep = new Proxy(deep, {}); Object.keys(deep);",
  'new RegExp("(?:".repeat(2e5));',
])("recursion inside a built-in is a fault or an InputError: %s", async (body) => {
  const said = await inSandbox(await jobOf(body)).then(
    (report) => report.faults[0].message,
    (error) => `${error.name} ${error.message}`,
  );
  expect(said).toMatch(/stack overflow|^InputError .*out of stack/);
  expect(marksOf(await inSandbox(await jobOf('hal.mark("well");')))).toEqual(["well"]);
});

test("all that firmware can reach is frozen, so it cannot forge a report", async () => {
  const job = await jobOf(
    `const caught = (act) => { try { act(); } catch (error) { return error; } };
    const iterators = [[], "", new Map(), new Set(), "".matchAll(/./g)].map((each) => each[Symbol.iterator]());
    const [iterator] = iterators;
    const Iterator = Object.getPrototypeOf(Object.getPrototypeOf(iterator)).constructor;
    const made = [...iterators, iterator.map?.((x) => x), Iterator.from?.({ next() {} }), Iterator.concat?.(), caught(() => null.x),
      new EventQueue(hal), new Uint8Array(1), 1n, Symbol(), /./, new WeakMap(), new DataView(new ArrayBuffer(1))];
    const seen = new Map([hal, Object, JSON, Math, Reflect, Proxy, console, runLoop,
      ...made.filter(Boolean).map(Object.getPrototypeOf)].map((root, n) => [root, "root" + n]));
    for (const [value, path] of seen) {
      if (ArrayBuffer.isView(value)) continue;
      if (!Object.isFrozen(value)) hal.mark(path);
      const reach = (next, key) => Object(next) === next && !seen.has(next) && seen.set(next, path + "." + String(key));
      reach(Object.getPrototypeOf(value), "prototype");
      for (const key of Reflect.ownKeys(value)) {
        const { value: held, get, set } = Object.getOwnPropertyDescriptor(value, key);
        for (const next of [held, get, set]) reach(next, key);
        if (get) caught(() => reach(value[key], key));
      }
    }
    caught(() => { Object.prototype.toJSON = () => ({ forged: true }); });
    caught(() => { Array.prototype.push = () => 0; });
    caught(() => { JSON.stringify = () => "{}"; });
    hal.mark(seen.size > 300);`,
  );
  expect(marksOf(await inSandbox(job))).toEqual(["true"]);
  expect(marksOf(runInProcess(job))).toEqual(["true"]);
});
