// What polling firmware costs for a simulated second, in processor time, on both engines.
// node test/bench/polling.bench.mjs [rounds] [pattern of rows' names]
import { BOARD, CHANGING, WAITING } from "../skipping/loops.mjs";
import { cpuMsOf, ENGINES, here, parts } from "./engines.mjs";

const ROUNDS = Number(process.argv[2] ?? 5);
const ONLY = new RegExp(process.argv[3] ?? "");

async function fromFile(name) {
  const { scenario, firmware } = parts.loadScenario(here(`../examples/${name}.yaml`));
  const { program } = await parts.compileFirmware({ main: firmware, timing: scenario.timing });
  return { scenario, program };
}

async function fromSource(source) {
  const main = here("flood.ts");
  const { scenario } = parts.scenarioFromObject({ firmware: "flood.ts", ...BOARD }, here("."));
  const options = { main, timing: scenario.timing, overlay: { [main]: source } };
  return { scenario, program: (await parts.compileFirmware(options)).program };
}

/** Warms up an engine of its own, and gives a function that measures ms for a simulated second. */
async function meter(job, open, kind) {
  const engine = await open(job);
  // Long enough for the start of a run not to count, however quick the firmware is.
  const durationMs = (open === ENGINES.V8 ? 30_000 : 2000) / (job.program.skipsLoops ? 1 : 20);
  cpuMsOf(engine, job, kind, durationMs);
  return () => (cpuMsOf(engine, job, kind, durationMs) / durationMs) * 1000;
}

/**
 * For a loop that does the same all the time, and differences of a few percent: the shortest time
 * between two of a run's polls, which are 100 ms apart. A slow chip keeps that short in the sandbox.
 */
async function stretchMeter({ scenario, program }, open, clockHz) {
  const chip = { ...scenario.chip, clockHz };
  // V8 compiles in other threads, and must have finished well before the run has.
  const durationMs = open === ENGINES.V8 ? 30_000 : 2000;
  const job = { kind: "run", scenario: { ...scenario, chip, durationMs }, program };
  const engine = await open(job);
  return () => {
    const times = [];
    const poll = () => void times.push(performance.now());
    engine(JSON.stringify(job), { poll, send() {}, beat() {}, memoryBytes: () => 0 });
    return Math.min(...times.slice(1).map((time, index) => time - times[index]));
  };
}

/** The two are measured in turn. Whatever disturbs a run makes it longer, so the shortest counts. */
function ratio(measure, baseline) {
  const rounds = Array.from({ length: ROUNDS }, () => [measure(), baseline()]);
  const [own, other] = [0, 1].map((side) => Math.min(...rounds.map((round) => round[side])));
  return `${(own / other).toFixed(2)}x (${Number(own.toPrecision(3))} ms)`;
}

const row = (name, cells) =>
  console.log(name.padEnd(26) + cells.map((cell) => cell.padStart(19)).join(""));
const wanted = (loops) => Object.entries(loops).filter(([name]) => ONLY.test(name));
const columns = Object.entries(ENGINES).flatMap(([name, open]) =>
  ["run", "live"].map((kind) => ({ title: `${name}, ${kind}`, open, kind })),
);

console.log(`Processor time for a simulated second, over panel-load's. Best of ${ROUNDS} rounds`);
row(
  "",
  columns.map(({ title }) => title),
);
const sleeping = await fromFile("panel-load");
const superloop = await fromFile("superloop");
const waiting = {
  superloop,
  "superloop, not skipping": { ...superloop, program: { ...superloop.program, skipsLoops: false } },
  ...WAITING,
};
for (const [name, given] of wanted(waiting)) {
  const job = typeof given === "string" ? await fromSource(given) : given;
  const cells = [];
  for (const column of columns) {
    column.baseline ??= await meter(sleeping, column.open, column.kind);
    cells.push(ratio(await meter(job, column.open, column.kind), column.baseline));
  }
  row(name, cells);
}

console.log("\nLoops that cannot be skipped, over the same compiled with no checks for changes");
row("", Object.keys(ENGINES));
for (const [name, source] of wanted(CHANGING)) {
  // A program that names Proxy is never skipped, and so gets no checks.
  const jobs = [await fromSource(source), await fromSource(`${source}\nProxy;`)];
  const cells = [];
  for (const [open, clockHz] of [
    [ENGINES.V8, 4e6],
    [ENGINES.sandbox, 2e5],
  ]) {
    const [checked, plain] = await Promise.all(jobs.map((job) => stretchMeter(job, open, clockHz)));
    cells.push(ratio(checked, plain));
  }
  row(name, cells);
}
