import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { english } from "../../sim/engine/findings/english.js";
import { wordFinding } from "../../sim/engine/findings/wording.js";

const lost = { line: "D3", lost: 12, raised: 345 };
const timeout = { ranMs: 249, timeoutMs: 250, count: 2 };
const SAMPLES = [
  ["floating-input", { pin: "D2", count: 7 }],
  ["floating-input", { pin: "A1", count: 7 }],
  ["pin-not-output", { pin: "D9", count: 7 }],
  ["pin-held-by-pwm", { pin: "D9" }],
  ["pulse-too-short", { device: "part", widthMs: 23, limitMs: 14, count: 7 }],
  ["servo-signal", { device: "part", widthMs: 23, periodMs: 14, count: 7 }],
  ["servo-jitter", { device: "part", widthMs: 23, nextMs: 14, count: 7, heldBy: "irq:D3" }],
  ["lcd-shared", { device: "part", count: 7, heldBy: "irq:D3" }],
  ["lcd-data-order", { device: "part" }],
  ["lcd-busy", { device: "part", afterMs: 23, busyMs: 14, count: 7 }],
  ["lcd-eight-bit", { device: "part", count: 7 }],
  ["lcd-off", { device: "part", afterMs: 23 }],
  ["encoder-bounce", { device: "part", count: 7 }],
  ["display-flicker", { device: "part", darkMs: 23, limitMs: 14, count: 7, heldBy: "irq:D3" }],
  ["encoder-read-late", { device: "part", lateMs: 23, limitMs: 14, count: 7, heldBy: "irq:D3" }],
  ["echo-timed-late", { device: "part", lateMs: 23, count: 7, heldBy: "irq:D3" }],
  ["missing-isr", { line: "tick", raised: 7 }],
  ["no-such-interrupt", { interrupt: 7 }],
  ["missing-trigger", { pin: "D2" }],
  ["lost-update", { variable: "state.total", count: 7 }],
  ["torn-read", { variable: "uptime", count: 7 }],
  ["missing-volatile", { variable: "pressed" }],
  ["stuck-loop", { queue: "inbox", running: "door", lengthMs: 99, lost: 7 }],
  ["lost-wakeup", { queue: "inbox", sleptMs: 99, count: 7 }],
  ["interrupt-storm", { line: "D3", entries: 600, lengthMs: 99, share: 0.93 }],
  ["interrupt-storm", { line: "tick", entries: 600, lengthMs: 99, share: 0.93 }],
  ["heavy-isr", { line: "adc", longestMs: 12, limitMs: 1, count: 7 }],
  ["long-critical-section", { longestMs: 12, limitMs: 1, count: 7 }],
  ["lost-interrupts", { ...lost, heldBy: "mask" }],
  ["lost-interrupts", { ...lost, heldBy: "disable" }],
  ["lost-interrupts", { ...lost, heldBy: "isr", isr: "D3" }],
  ["lost-interrupts", { ...lost, heldBy: "isr", isr: "adc" }],
  ["over-budget", { type: "save", longestMs: 45, budgetMs: 10, count: 7 }],
  [
    "overload",
    {
      queue: "inbox",
      lengthMs: 900,
      arrivalsPerSecond: 100,
      handledPerSecond: 45,
      depth: 8,
      lost: 47,
    },
  ],
  ["starvation", { type: "save", queue: "inbox", waitedMs: 700, overtaken: 69, by: "own-queue" }],
  [
    "starvation",
    { type: "save", queue: "inbox", waitedMs: 700, overtaken: 69, by: "other-queues" },
  ],
  ["watchdog-fed-in-isr", { line: "tick", count: 7 }],
  ["watchdog-fed-early", { afterMs: 12, count: 7 }],
  ["asleep-past-watchdog", { timeoutMs: 250, sleptMs: 249, count: 7 }],
  ["watchdog-timeout", { ...timeout, running: "save" }],
  ["watchdog-timeout", { ...timeout, running: "save", longestMs: 11 }],
  ["watchdog-timeout", { ...timeout, running: "main" }],
  ["watchdog-timeout", { ...timeout, running: "main", cause: "main-returned" }],
  ["watchdog-timeout", { ...timeout, running: "irq:D3" }],
  ["never-returns", { running: "main", lengthMs: 99 }],
  ["never-returns", { running: "save", lengthMs: 99 }],
  ["never-returns", { running: "irq:D3", lengthMs: 99 }],
  ["queue-overflow", { queue: "inbox", lost: 14, posted: 50, capacity: 16, injectedMs: 320 }],
  ["not-responding", { running: "load", ranMs: 99, waiting: 4, count: 7 }],
  ["isr-replaced", { line: "timer0", earlier: "main.ts:6", count: 7 }],
  ["contact-bounce", { device: "up", count: 7, how: "on-release" }],
  ["hidden-edge", { pin: "D2", count: 7 }],
  ["shared-adc", { pin: "A0", other: "A1", count: 7 }],
  ["adc-not-ready", { pin: "A0", count: 7 }],
  ["uart-overrun", { overruns: 18, read: 26 }],
  ["baud-mismatch", { baud: 9600, remoteBaud: 115200, count: 7 }],
  ["output-lost", { characters: 23, cause: "software", count: 7 }],
  [
    "deadline-missed",
    {
      work: "save",
      deadlineMs: 20,
      missed: 7,
      how: "late",
      tookMs: 33,
      seenMs: 33,
      ownMs: 4,
      rival: "load",
      rivalMs: 15,
      second: "irq:D3",
      secondMs: 9,
      othersMs: 5,
    },
  ],
  ["watchdog-not-stopped", { count: 7 }],
  ["lost-interrupts", { ...lost, harmless: 9, heldBy: "mask" }],
  ["heavy-isr", { line: "adc", longestMs: 12, limitMs: 1, count: 7, unfinished: "cut" }],
  ["reset-loop", { cause: "watchdog", count: 7, everyMs: 16 }],
  ["reset-loop", { cause: "software", count: 7, everyMs: 16 }],
];
const NOT_QUOTED = ["heldBy", "by", "cause", "share", "how", "unfinished"];

test.each(SAMPLES)("%s gives all of %j in both languages", (code, evidence) => {
  const [en, es] = ["en", "es"].map((language) =>
    wordFinding({ code, evidence }, language, String),
  );
  for (const [name, value] of Object.entries(evidence)) {
    if (NOT_QUOTED.includes(name) || value === "main") continue;
    for (const { message } of [en, es])
      expect(message).toContain(String(value).replace("irq:", ""));
  }
  for (const part of ["title", "message", "remedy"]) {
    expect(es[part]).not.toBe(en[part]);
    expect(en[part] + es[part]).not.toMatch(/undefined|NaN/);
  }
});

test("figures are rounded, given a unit, and written by the reader's formatter", () => {
  const evidence = { type: "save", longestMs: 1234.5, budgetMs: 0.0625, count: 123_456 };
  const { message } = wordFinding(
    { code: "over-budget", evidence },
    "es",
    new Intl.NumberFormat("es").format,
  );
  expect(message).toContain("de 62,5 µs 123.456 veces, y tardó 1,23 s");
});

test("every finding has a sample here, and a row in the manual", () => {
  const codes = Object.keys(english).sort();
  const manual = readFileSync(new URL("../../docs/findings.md", import.meta.url), "utf8");
  expect([...new Set(SAMPLES.map(([code]) => code))].sort()).toEqual(codes);
  expect(codes.filter((code) => !manual.includes(`\n| \`${code}\` `))).toEqual([]);
});
