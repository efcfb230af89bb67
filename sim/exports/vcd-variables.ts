// The variables of a VCD that are not bits: the devices' values and texts, and the duty of PWM.
import type { Fact } from "../engine/facts.js";
import { type Move, rampSteps } from "./ramp-steps.js";

export interface Variable {
  name: string;
  /** "string" is GTKWave's addition to the standard. */
  type: "real" | "string";
  /** In order of time. */
  changes: [atMs: number, value: number | string][];
}

export class VcdVariables {
  /** How many changes they have in all. A text counts as one for each ten characters. */
  changes = 0;
  private readonly variables = new Map<string, Variable>();
  private readonly moves = new Map<Variable, Move>();

  get count(): number {
    return this.variables.size;
  }

  see(fact: Fact): void {
    if (fact.kind === "pwm") this.add(this.variable("real", "pwm", fact.pin), fact.atMs, fact.duty);
    else if (fact.kind === "text") {
      this.add(this.variable("string", "text", fact.device), fact.atMs, fact.text);
      this.changes += Math.floor(fact.text.length / 10);
    } else if (fact.kind === "value") {
      const variable = this.variable("real", "value", fact.device, fact.name);
      this.endMove(variable, fact.atMs);
      this.moves.set(variable, fact);
      this.add(variable, fact.atMs, fact.from);
    }
  }

  finish(durationMs: number): Variable[] {
    for (const variable of this.moves.keys()) this.endMove(variable, durationMs);
    return [...this.variables.values()];
  }

  private variable(type: Variable["type"], ...names: string[]): Variable {
    const key = JSON.stringify(names);
    const variable = this.variables.get(key) ?? { name: names.join("_"), type, changes: [] };
    this.variables.set(key, variable);
    return variable;
  }

  private endMove(variable: Variable, endMs: number): void {
    const move = this.moves.get(variable);
    for (const [atMs, value] of move ? rampSteps(move, endMs) : []) this.add(variable, atMs, value);
  }

  private add({ changes }: Variable, atMs: number, value: number | string): void {
    changes.push([atMs, value]);
    this.changes++;
  }
}

/** A change as the file has it, but for its variable's code. A text is one word, with octal escapes. */
export function changeOf(value: number | string): string {
  if (typeof value === "number") return `r${value} `;
  const bytes = [...new TextEncoder().encode(value || " ")];
  const isPlain = (byte: number): boolean =>
    byte > 0x20 && byte < 0x7f && byte !== 0x5c && byte !== 0x24;
  const written = bytes.map((byte) =>
    isPlain(byte) ? String.fromCharCode(byte) : `\\${byte.toString(8).padStart(3, "0")}`,
  );
  return `s${written.join("")} `;
}
