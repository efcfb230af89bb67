// The manual's examples run, its links lead somewhere, and it covers what the package offers.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Command } from "commander";
import { marked } from "marked";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { COMMANDS } from "../../cli/program.js";
import { DEVICE_KINDS } from "../../devices/registry.js";
import { MEASURES } from "../../sim/experiments/measures.js";
import { irqlab, scratch } from "../cli/command.js";
import { expectPassed, jobFromSource, marksOf, runInProcess, runMain } from "../support/chip.js";

const read = (file) => readFileSync(file, "utf8");
const PAGES = [
  "README.md",
  ...readdirSync("docs", { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => join("docs", name)),
];

function tokensOf(page, type) {
  const found = [];
  marked.walkTokens(marked.lexer(read(page)), (token) => {
    if (token.type === type) found.push(token);
  });
  return found;
}

// A block marked `ts run="path: value"` is firmware, with an expectation that it must meet in a
// run of 1 s, or of what a `for=3s` after it says.
const EXAMPLES = PAGES.flatMap((page) =>
  tokensOf(page, "code").flatMap(({ lang, text }) => {
    const [, expectation, duration = "1s"] = /^ts run="(.*)"(?: for=(\w+))?$/.exec(lang) ?? [];
    return expectation ? [{ page, expectation, duration, text }] : [];
  }),
);

test.each(EXAMPLES)("$page: its example meets $expectation", async (example) => {
  const { expectation, duration, text } = example;
  expectPassed(runInProcess(await jobFromSource(text, { duration, expect: parse(expectation) })));
});

// A block marked `file=PATH` is saved there. In a `console` block, each command is run, and the
// lines under it must be in what it prints.
const folder = scratch();
const GUIDES = ["docs/tutorial.md", "docs/inicio-rapido.md", "docs/writing-labs.md"];
test.each(GUIDES)("%s can be followed", (page) => {
  let commands = 0;
  for (const { lang, text } of tokensOf(page, "code")) {
    const file = /file=(\S+)/.exec(lang)?.[1];
    if (file) {
      mkdirSync(dirname(join(folder, file)), { recursive: true });
      writeFileSync(join(folder, file), text);
    }
    if (lang !== "console") continue;
    for (const entry of text.split(/^\$ irqlab /m).slice(1)) {
      const [command, ...lines] = entry.trim().split("\n");
      const { stdout, stderr } = irqlab(command.split(" "), folder);
      expect(stderr).toBe("");
      for (const line of lines) expect(stdout, command).toContain(line);
      commands++;
    }
  }
  expect(commands).toBeGreaterThan(2);
});

test("every link within the project leads to a file and a heading that exist", () => {
  const anchorsOf = (page) =>
    tokensOf(page, "heading").map(({ text }) =>
      text
        .toLowerCase()
        .replace(/[^\p{L}\d -]/gu, "")
        .replaceAll(" ", "-"),
    );
  const broken = PAGES.flatMap((page) =>
    [...tokensOf(page, "link"), ...tokensOf(page, "image")]
      .filter(({ href }) => !/^https?:/.test(href))
      .filter(({ href }) => {
        const [path, anchor] = href.split("#");
        const target = path ? join(dirname(page), path) : page;
        return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map(({ href }) => `${page}: ${href}`),
  );
  expect(broken).toEqual([]);
});

const unmentioned = (names, text) =>
  names.filter((name) => !new RegExp(`\\b${name}\\b`).test(text));

test("the package exports only what the manual documents", () => {
  const lists = `${read("firmware/index.ts")}${read("sim/index.ts")}`.match(/(?<={)[^}]+/g);
  const names = [
    ...lists.flatMap((list) => list.replaceAll("type ", "").match(/\w+/g)),
    ...(read("hal/hal.ts") + read("hal/trace.ts")).match(/(?<=^export \w+ )\w+/gm),
  ];
  expect(names).toContain("EventQueue");
  expect(unmentioned(names, PAGES.map(read).join())).toEqual([]);
});

test("the references cover the whole HAL, report and devices, and the README lists every page", async () => {
  const report = await runMain(`for (const [name, part] of Object.entries(hal)) {
    const members = typeof part === "function" || name === "retained" ? [] : Object.keys(part);
    for (const path of [name, ...members.map((member) => name + "." + member)]) hal.mark("hal." + path);
  }`);
  const keys = Object.entries(DEVICE_KINDS).flatMap(([type, { terminals, properties }]) => [
    type,
    ...Object.keys({ ...terminals, ...properties }),
  ]);
  expect(marksOf(report)).toContain("hal.irq.attach");
  expect(unmentioned(marksOf(report), read("docs/hal.md"))).toEqual([]);
  expect(unmentioned(Object.keys(report), read("docs/report.md"))).toEqual([]);
  expect(unmentioned(keys, read("docs/devices.md"))).toEqual([]);
  expect(unmentioned(readdirSync("docs"), read("README.md"))).toEqual([]);
});

test("the manual has every flag, finding, figure and message", () => {
  const program = new Command();
  for (const add of COMMANDS) add(program);
  const flags = program.commands.flatMap(({ options }) => options.map(({ long }) => long));
  const manual = PAGES.map(read).join();
  expect(flags).toContain("--public-url");
  expect(flags.filter((flag) => !manual.includes(flag))).toEqual([]);

  /** The keys of an interface, at any depth. */
  const keysOf = (file, name) =>
    new RegExp(`interface ${name} .*?\\n}`, "s")
      .exec(read(file))[0]
      .replace(/\/\*.*?\*\//gs, "")
      .match(/[\w-]+(?="?\??:)/g);
  const evidence = keysOf("sim/engine/findings/evidence.ts", "Evidence");
  const requests = [
    ...keysOf("sim/session/protocol/client-messages.ts", "Requests"),
    ...keysOf("sim/session/protocol/work-messages.ts", "WorkRequests"),
  ];
  const figures = Object.values(MEASURES).map(({ key }) => key);
  expect([...evidence, ...requests]).toEqual(expect.arrayContaining(["heavy-isr", "toMs"]));
  expect(unmentioned(evidence, read("docs/findings.md"))).toEqual([]);
  expect(unmentioned(requests, read("docs/websocket.md"))).toEqual([]);
  expect(unmentioned(figures, read("docs/experiments.md"))).toEqual([]);
});
