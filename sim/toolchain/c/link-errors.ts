// The linker knows symbols and no lines, so each symbol is looked up in the source.
import { RAM_BYTES, RAM_START, STACK_BYTES } from "../../engine/wasm/abi.js";
import { message } from "../../messages/message.js";
import type { CodedProblem } from "../../problem.js";
import { MAX_PROBLEMS } from "../limits.js";
import { withoutComments } from "./language.js";
import { decode, Op } from "./wasm/instructions.js";
import type { Module } from "./wasm/module.js";
import type { Workspace } from "./workspace.js";

const OURS = /^(irqlab|\/usr)\//;
const VTABLE = "vtable for ";

export function linkProblems(messages: string, workspace: Workspace): CodedProblem[] {
  const problems = new Map<string, CodedProblem>();
  for (const error of messages.split(/^wasm-ld: (?:error|warning): /m).slice(1)) {
    const objects = [
      ...error.matchAll(/(?:^|(?:defined|in) (?!in|as))((?:lab|irqlab|\/usr)\/.*?)(?:\.o\b|$)/gm),
    ].map(([, path = ""]) => path);
    const own = objects.filter((path) => workspace.nameOf(path));
    const [, kind, name = ""] =
      /(undefined symbol|duplicate symbol|signature mismatch): (.*)/.exec(error) ?? [];
    const needed = /initial memory too small, (\d+) bytes needed/.exec(error)?.[1];
    if (needed !== undefined) {
      const kilobytes = Math.ceil((Number(needed) - RAM_START - STACK_BYTES) / 1024);
      const cause = message("c.tooMuchData", { kilobytes, room: (RAM_BYTES - STACK_BYTES) / 1024 });
      problems.set("", { cause, remedy: message("c.tooMuchDataRemedy") });
    } else if (kind === "undefined symbol" && workspace.isSketch && /^(setup|loop)$/.test(name)) {
      const cause = message("arduino.noEntryPoint", { name });
      problems.set(name, { cause, remedy: message("arduino.noEntryPointRemedy", { name }) });
    } else if (kind === "undefined symbol" && name.startsWith(VTABLE)) {
      // A class's table of virtual methods is emitted along with the first of them.
      const type = name.slice(VTABLE.length);
      problems.set(name, {
        ...find(workspace, own, type, "declaration"),
        cause: message("c.undefinedVirtual", { type }),
        remedy: message("c.undefinedVirtualRemedy"),
      });
    } else if (kind === "undefined symbol") {
      const remedy = message("c.undefinedRemedy");
      if (!problems.has(name))
        problems.set(name, {
          ...find(workspace, own, name, "use"),
          cause: message("c.undefined", { name }),
          remedy,
        });
    } else if (kind === "duplicate symbol") {
      const isOurs = objects.some((path) => OURS.test(path));
      const cause = message(isOurs ? "c.nameTaken" : "c.definedTwice", { name });
      const remedy = message(isOurs ? "c.nameTakenRemedy" : "c.definedTwiceRemedy");
      problems.set(name, { ...find(workspace, own.slice(-1), name, "declaration"), cause, remedy });
    } else if (kind === "signature mismatch") {
      const cause = message("c.mismatch", { name });
      problems.set(name, {
        ...find(workspace, own, name, "declaration"),
        cause,
        remedy: message("c.mismatchRemedy"),
      });
    }
  }
  return [...problems.values()].slice(0, MAX_PROBLEMS);
}

/** A problem for each function that the program imports and the loader does not supply. */
export function foreignImports(
  module: Module,
  allowed: string[],
  workspace: Workspace,
): CodedProblem[] {
  const problems = new Map<string, CodedProblem>();
  module.imports.forEach(({ module: from, name: imported }, number) => {
    if (from === "env" && allowed.includes(imported)) return;
    // The C library reaches an operating system through several functions of its own.
    const names = [...callersOf(module, number)].map(
      (caller) => module.names.get(caller) ?? imported,
    );
    const uses = names.map((name) => ({ name, ...find(workspace, [], name, "use") }));
    const { name, ...place } = uses.find(({ line }) => line !== undefined) ?? { name: imported };
    const file = workspace.nameOf(workspace.units[0] ?? "");
    problems.set(name, {
      file,
      ...place,
      cause: message("c.needsSystem", { name }),
      remedy: message("c.needsSystemRemedy"),
    });
  });
  return [...problems.values()].slice(0, MAX_PROBLEMS);
}

/** The function itself, and all that lead to it, the nearest first. */
function callersOf(module: Module, callee: number): Set<number> {
  const calls = module.bodies.map((body) =>
    decode(module, body).filter(({ op }) => op === Op.Call),
  );
  const found = new Set([callee]);
  for (const target of found) {
    calls.forEach((made, index) => {
      if (made.some(({ operand }) => operand === target)) found.add(module.imports.length + index);
    });
  }
  return found;
}

/** Looks in the files at `first`, and then in the others. A use is taken to be within braces. */
function find(
  workspace: Workspace,
  first: string[],
  symbol: string,
  wanted: "use" | "declaration",
): { file?: string; line?: number } {
  const name = /[\p{L}\d_]+(?=\(|$)/u.exec(symbol)?.[0];
  if (name === undefined) return {};
  const mention = new RegExp(
    String.raw`[{}\n]|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|(?<![\p{L}\d_])${name}(?![\p{L}\d_])`,
    "gu",
  );
  let other: { file?: string; line?: number } | undefined;
  for (const path of new Set([...first, ...workspace.files.keys()])) {
    let [line, depth] = [1, 0];
    for (const [token] of withoutComments(workspace.files.get(path) ?? "").matchAll(mention)) {
      if (token === "\n") line++;
      else if (token === "{" || token === "}") depth += token === "{" ? 1 : -1;
      else if (token === name) {
        const place = { file: workspace.nameOf(path), line };
        if (depth > 0 === (wanted === "use")) return place;
        other ??= place;
      }
    }
  }
  return other ?? {};
}
