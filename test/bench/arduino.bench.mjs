// One blink-without-delay sketch on irqlab, and on simavr with Arduino's own core, in turn.
// node test/bench/arduino.bench.mjs [rounds] [simulated minutes]
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { median, secondsOf } from "./timing.mjs";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const ROUNDS = Number(process.argv[2] ?? 5);
const SECONDS = 60 * Number(process.argv[3] ?? 120);
const ARDUINO = "/usr/share/arduino/hardware/arduino/avr";
const CORE = `${ARDUINO}/cores/arduino`;
const scratch = mkdtempSync(join(tmpdir(), "irqlab-bench-"));
const run = (command, ...args) => execFileSync(command, args, { timeout: 600_000, cwd: scratch });

/** The blinks show that a simulator did all the work. */
function check(blinks, seconds) {
  if (Math.abs(blinks - seconds) > 1) throw new Error(`${blinks} blinks in ${seconds} s`);
}

function commandSeconds(seconds) {
  const args = ["run", here("blink.yaml"), "--json", "--set", `duration=${seconds}s`];
  return secondsOf(() => {
    const { devices } = JSON.parse(run(process.execPath, here("../../dist/cli.js"), ...args));
    check(devices.led.activations, seconds);
  });
}

/** simavr times its inner loop alone. To leave out start-up here too, a short run is subtracted. */
const irqlab = () => (0.8 * SECONDS) / (commandSeconds(SECONDS) - commandSeconds(SECONDS / 5));

function simavr() {
  const seconds = 20;
  const { handled, simPerWall } = JSON.parse(run("./simavr", "blink.hex", `${seconds}`, "--batch"));
  check(handled, seconds);
  return simPerWall;
}

/** With the options of Arduino's own build. */
function buildForSimavr() {
  run("gcc", "-O2", here("peers/simavr-speed.c"), "-lsimavr", "-o", "simavr");
  const flags = `-mmcu=atmega328p -DF_CPU=16000000L -DARDUINO=10819 -DDECIMAL_DIG=9 -Os -flto -w
    -I${CORE} -I${ARDUINO}/variants/standard -Wl,--gc-sections`.split(/\s+/);
  const needed = readdirSync(CORE).filter((name) =>
    /^(main|wiring|wiring_digital|hooks)\.c/.test(name),
  );
  writeFileSync(
    join(scratch, "blink.cpp"),
    `#include <Arduino.h>\n#include "${here("blink.ino")}"\n`,
  );
  run(
    "avr-gcc",
    ...flags,
    ...needed.map((name) => join(CORE, name)),
    "blink.cpp",
    "-o",
    "blink.elf",
  );
  run("avr-objcopy", "-O", "ihex", "blink.elf", "blink.hex");
}

const hasPeer = existsSync(CORE);
if (hasPeer) buildForSimavr();
else
  console.log("simavr is left out: it needs arduino-core-avr, gcc, libsimavr-dev and libelf-dev.");
commandSeconds(1);
const rounds = Array.from({ length: ROUNDS }, () => [irqlab(), hasPeer ? simavr() : Number.NaN]);
const [ours, theirs] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
console.log(`Simulated seconds a second, start-up aside. Median of ${ROUNDS} rounds`);
console.log(`irqlab  ${ours.toFixed(1)}`);
if (hasPeer) {
  const ratios = rounds.map(([own, peer]) => own / peer);
  const range = [Math.min(...ratios), Math.max(...ratios)].map((ratio) => ratio.toFixed(0));
  console.log(
    `simavr  ${theirs.toFixed(1)}  irqlab is ${median(ratios).toFixed(0)}x (${range.join(" to ")})`,
  );
}
rmSync(scratch, { recursive: true });
