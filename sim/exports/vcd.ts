// A run as a Value Change Dump (IEEE 1364). Every wire is one bit: sigrok stops at a vector.

import { leadsOf } from "../../devices/terminals.js";
import { ALL_PINS } from "../../hal/mcu/names.js";
import type { Fact, Span } from "../engine/facts.js";
import { expand } from "../engine/repeats.js";
import type { Report } from "../engine/report.js";
import type { Scenario } from "../engine/scenario.js";
import { message } from "../messages/message.js";
import { kindOf } from "../scenario/device.js";
import { type Exporter, tooLong, type Write } from "./exporter.js";
import { chooseTimescale } from "./vcd-timescale.js";
import { changeOf, type Variable, VcdVariables } from "./vcd-variables.js";

/** A span is reported only at its end, so no time can be written until the run is over. */
export const MOST_EDGES = 5_000_000;
const MOST_WIRES = 500;

/** In the order in which they are listed. A group's name starts the names of its wires. */
const GROUPS = ["pin", "device", "isr", "handler", "phase", "cpu", "lost", "drop"] as const;
type Group = (typeof GROUPS)[number];

/** A wire starts low, and changes at each of these cycles. */
type Edges = number[];

interface Line {
  at: number;
  text: string;
}

export class Vcd implements Exporter {
  private readonly groups = new Map(GROUPS.map((group) => [group, new Map<string, Edges>()]));
  private readonly variables = new VcdVariables();
  private wires = 0;
  private edges = 0;

  constructor(
    private readonly write: Write,
    private readonly scenario: Scenario,
  ) {
    for (const [name, config] of Object.entries(scenario.devices)) {
      this.wire("device", name);
      for (const { pin, role } of leadsOf(kindOf(config), config)) {
        if (role !== "analog") this.wire("pin", pin);
      }
    }
    for (const name of ["masked", "sleep", "feed", "hung", "reset"]) this.wire("cpu", name);
  }

  see(fact: Fact): void {
    if (fact.kind === "span") this.seeSpan(fact);
    else if (fact.kind === "repeat") expand(fact, (each) => this.see(each));
    else if (fact.kind === "pin") this.set("pin", fact.pin, fact.atMs, fact.level === 1);
    else if (fact.kind === "device") this.set("device", fact.device, fact.atMs, fact.active);
    else if (fact.kind === "feed") this.pulse("cpu", "feed", fact.atMs);
    else if (fact.kind === "reset") this.set("cpu", "reset", fact.atMs, true);
    else if (fact.kind === "boot") this.set("cpu", "reset", fact.atMs, false);
    else if (fact.kind === "uart" && fact.lost) this.pulse("lost", "uart", fact.atMs);
    else if (fact.kind === "request" && fact.outcome === "lost") {
      this.pulse("lost", fact.line, fact.atMs);
    } else if (fact.kind === "journey" && (fact.fate === "dropped" || fact.fate === "rejected")) {
      this.pulse("drop", fact.queue ?? "", fact.fateMs);
    } else this.variables.see(fact);
    if (this.edges + this.variables.changes > MOST_EDGES)
      throw tooLong("VCD", MOST_EDGES, message("nouns.edges"), fact);
    if (this.wires + this.variables.count > MOST_WIRES)
      throw tooLong("VCD", MOST_WIRES, message("nouns.wires"), fact);
  }

  finish({ durationMs }: Report): void {
    const used = new Set<string>();
    const wires = this.named(used);
    const variables = this.variables.finish(durationMs);
    const gcdCycles = wires.reduce((common, { edges }) => edges.reduce(commonDivisor, common), 0);
    const { clockHz } = this.scenario.chip;
    const { text, unitsPerCycle, accuracy } = chooseTimescale(
      clockHz,
      durationMs,
      gcdCycles,
      (scale) => Math.max(0, ...wires.map(({ edges }) => place(edges, scale))),
    );
    const header = [
      "$version irqlab $end",
      `$comment The clock is ${clockHz} Hz. ${accuracy} $end`,
      `$timescale ${text} $end`,
      "$scope module irqlab $end",
      ...wires.map(({ name }, index) => `$var wire 1 ${codeOf(index)} ${name} $end`),
      ...variables.map(({ type, name }, index) => {
        const size = type === "real" ? 64 : 1;
        return `$var ${type} ${size} ${variableCodeOf(index)} ${unusedName(plain(name).slice(0, 80), used)} $end`;
      }),
      "$upscope $end",
      "$enddefinitions $end",
    ];
    this.write(`${header.join("\n")}\n`);
    for (const { edges } of wires) place(edges, unitsPerCycle, edges);
    const last = this.writeChanges(
      wires.map(({ edges }) => edges),
      this.linesOf(variables, unitsPerCycle),
    );
    this.write(`#${Math.max(last + 1, Math.round(this.cycles(durationMs) * unitsPerCycle))}\n`);
  }

  /** The variables' changes, latest first. */
  private linesOf(variables: Variable[], unitsPerCycle: number): Line[] {
    const lines = variables.flatMap(({ changes }, index) =>
      changes.map(
        ([atMs, value]): Line => ({
          at: Math.round(this.cycles(atMs) * unitsPerCycle),
          text: `${changeOf(value)}${variableCodeOf(index)}\n`,
        }),
      ),
    );
    return lines.sort((a, b) => a.at - b.at).reverse();
  }

  /** Merges the wires' edges and the other lines in order of time, and returns the last time written. */
  private writeChanges(wires: Edges[], others: Line[]): number {
    const othersAt = (at: number): string => {
      let text = "";
      while (others.at(-1)?.at === at) text += others.pop()?.text;
      return text;
    };
    const cursors = wires.map((edges, index) => ({
      edges,
      code: codeOf(index),
      done: edges[0] === 0 ? 1 : 0,
    }));
    this.write(
      `#0\n$dumpvars\n${cursors.map(({ code, done }) => `${done}${code}\n`).join("")}$end\n${othersAt(0)}`,
    );
    for (let last = 0; ; ) {
      let now = others.at(-1)?.at ?? Number.POSITIVE_INFINITY;
      for (const { edges, done } of cursors) now = Math.min(now, edges[done] ?? now);
      if (now === Number.POSITIVE_INFINITY) return last;
      let lines = `#${now}\n`;
      for (const cursor of cursors) {
        if (cursor.edges[cursor.done] === now) lines += `${++cursor.done % 2}${cursor.code}\n`;
      }
      this.write(lines + othersAt(now));
      last = now;
    }
  }

  private seeSpan({ lane, name, startMs, endMs, ended }: Span): void {
    if (lane === "call") return;
    const group = lane === "isr" || lane === "handler" || lane === "phase" ? lane : "cpu";
    const edges = this.wire(group, name);
    // A handler that was called from inside itself has been reported already, and lies within this.
    const start = this.cycles(startMs);
    while ((edges.at(-1) ?? 0) > start) edges.length -= 2 - (edges.length % 2);
    if (edges.length % 2 === 1) return;
    this.set(group, name, startMs, true);
    if (ended !== "open") this.set(group, name, endMs, false);
  }

  private pulse(group: Group, name: string, atMs: number): void {
    this.set(group, name, atMs, true);
    this.set(group, name, atMs, false);
  }

  private set(group: Group, name: string, atMs: number, high: boolean): void {
    const edges = this.wire(group, name);
    if (edges.length % 2 === Number(high)) return;
    edges.push(this.cycles(atMs));
    this.edges++;
  }

  private wire(group: Group, name: string): Edges {
    const wires = this.groups.get(group) as Map<string, Edges>;
    if (!wires.has(name)) {
      wires.set(name, []);
      this.wires++;
    }
    return wires.get(name) as Edges;
  }

  private cycles(ms: number): number {
    return Math.round((ms * this.scenario.chip.clockHz) / 1000);
  }

  /** With names that every reader takes, and no two alike. */
  private named(used: Set<string>): { name: string; edges: Edges }[] {
    return [...this.groups].flatMap(([group, wires]) => {
      const entries = [...wires];
      if (group === "pin") entries.sort(([a], [b]) => ALL_PINS.indexOf(a) - ALL_PINS.indexOf(b));
      return entries.map(([given, edges]) => {
        const stem =
          group === "pin" || group === "cpu"
            ? plain(given)
            : `${group}_${plain(given).slice(0, 40)}`;
        return { name: unusedName(stem, used), edges };
      });
    });
  }
}

/**
 * Gives each edge a unit of time to itself, so that no pulse vanishes, and stores those in `units`.
 * Returns the most units by which that delays an edge.
 */
function place(cycles: Edges, unitsPerCycle: number, units?: Edges): number {
  let last = -1;
  let mostDelay = 0;
  cycles.forEach((cycle, index) => {
    const due = Math.round(cycle * unitsPerCycle);
    last = Math.max(due, last + 1);
    mostDelay = Math.max(mostDelay, last - due);
    if (units) units[index] = last;
  });
  return mostDelay;
}

const plain = (name: string): string =>
  name.normalize("NFD").replace(/\p{M}/gu, "").replace(/\W+/g, "_");

function unusedName(stem: string, used: Set<string>): string {
  let name = stem;
  for (let copy = 2; used.has(name); copy++) name = `${stem}_${copy}`;
  used.add(name);
  return name;
}

/** sigrok takes the code after a text for a word of its own, so it must not look like a change. */
const variableCodeOf = (index: number): string => `v${codeOf(index)}`;

/** Letters only: a code with `#` or `$` in it confuses some readers. */
function codeOf(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : codeOf(Math.floor(index / 26) - 1) + letter;
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}
