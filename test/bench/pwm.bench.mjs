// What PWM at 20 kHz costs a run, in processor time and in the bytes that a live run sends.
// node test/bench/pwm.bench.mjs [rounds]
import { cpuMsOf, ENGINES, here, parts } from "./engines.mjs";

const ROUNDS = Number(process.argv[2] ?? 5);
const SOURCE = `export default function main(hal, { pwm, fades }) {
  let ticks = 0;
  hal.gpio.mode("D9", "output");
  hal.irq.attach("tick", () => {
    ticks++;
    if (fades && ticks % 10 === 0) hal.pwm.write("D9", (ticks % 1000) / 1000, 20_000);
  });
  hal.tick.start(1);
  if (pwm) hal.pwm.write("D9", 0.25, 20_000);
  else hal.gpio.write("D9", 1);
  while (true) hal.sleep();
}`;
const ROWS = {
  "A steady duty": { params: { pwm: true } },
  "A new duty every 10 ms": { params: { pwm: true, fades: true } },
  "A check on each edge": {
    params: { pwm: true },
    checks: { short: { never: "lamp", for: "1ms" } },
  },
};

const main = here("flood.ts");
const { program } = await parts.compileFirmware({
  main,
  timing: "realistic",
  overlay: { [main]: SOURCE },
});
function jobOf(settings) {
  const written = {
    firmware: "flood.ts",
    devices: { lamp: { type: "led", pin: "D9" } },
    ...settings,
  };
  return { scenario: parts.scenarioFromObject(written, here(".")).scenario, program };
}
const plain = jobOf({});

/** The two are measured in turn, and the shortest time of each counts. */
async function ratio(job, open, kind) {
  const durationMs = open === ENGINES.V8 ? 30_000 : 2000;
  const sides = [job, plain].map(async (each) => ({
    each,
    engine: await open(each),
    ms: Infinity,
  }));
  const [own, other] = await Promise.all(sides);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const side of [own, other])
      side.ms = Math.min(side.ms, cpuMsOf(side.engine, side.each, kind, durationMs));
  }
  return `${(own.ms / other.ms).toFixed(2)}x`;
}

function bytesOf(job) {
  let bytes = 0;
  cpuMsOf(ENGINES.V8(), job, "live", 5000, (json) => (bytes += json.length));
  return bytes;
}

const columns = Object.entries(ENGINES).flatMap(([name, open]) =>
  ["run", "live"].map((kind) => ({ title: `${name}, ${kind}`, open, kind })),
);
const row = (name, cells) =>
  console.log(name.padEnd(26) + cells.map((cell) => cell.padStart(15)).join(""));

console.log(
  `An LED under PWM at 20 kHz, over a steady LED. Each has a 1 ms tick. Best of ${ROUNDS} rounds`,
);
row("", [...columns.map(({ title }) => title), "bytes sent"]);
for (const [name, settings] of Object.entries(ROWS)) {
  const job = jobOf(settings);
  const cells = [];
  for (const { open, kind } of columns) cells.push(await ratio(job, open, kind));
  row(name, [...cells, `${(bytesOf(job) / bytesOf(plain)).toFixed(2)}x`]);
}
