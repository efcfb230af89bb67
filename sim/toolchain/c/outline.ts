// What the source says and the optimised program no longer shows: which variables each loop reads,
// and which statements of `main` are meant to finish. It is read from clang's first, literal translation.
import { type IrBlock, type IrInstruction, readFunctions, SYMBOL, unquote } from "./ir.js";
import type { Place } from "./wasm/line-table.js";

export interface Span {
  from: Place;
  to: Place;
}

/** A read of a variable that is not volatile, and that another function may write. */
export interface PlainRead {
  /** Where its address is in the unit's table. */
  slot: number;
  bytes: number;
  place: Place;
  symbol: string;
}

export interface Outline {
  loops: { span: Span; reads: PlainRead[] }[];
  /** By a function that may have a program's set-up, its statements that are meant to finish. */
  setUp: Record<"main" | "setup", Span[]>;
  /** Where each function is defined. The line table has no row for one that needs no prologue. */
  definitions: Place[];
  /** The symbol of `main`, if this unit has it. */
  main: string | undefined;
}

/** The symbol of the table through which the linker gives those variables' addresses. */
export const tableOf = (unit: number): string => `irqlab_polled_${unit}`;

export function contains({ from, to }: Span, place: Place): boolean {
  const order = (a: Place, b: Place): number => a.line - b.line || a.column - b.column;
  return place.file === from.file && order(from, place) <= 0 && order(place, to) <= 0;
}

/** What clang calls `main`, by the parameters and the result that it has. */
const MAIN_SYMBOLS = ["__main_void", "__main_argc_argv", "main"];
const BYTES: Record<string, number> = {
  i8: 1,
  i16: 2,
  i32: 4,
  float: 4,
  ptr: 4,
  i64: 8,
  double: 8,
};
const LOAD = /= load (\w+), ptr ((?:@|getelementptr ).*?), align /;
const FIRST_SYMBOL = new RegExp(SYMBOL);
const EVERY_SYMBOL = new RegExp(SYMBOL, "g");
const CALLEE = new RegExp(String.raw`\bcall .*?(${SYMBOL}|%[-\w$.]+)\(`);
/** Hints and checks, which the source does not spell. */
const IMPLICIT = /^@(llvm\.|__ubsan)/;
/** A last word after main's loop does not make that loop a part of the set-up. */
const OUTPUT_ONLY = ["@hal_mark", "@hal_print", "@printf", "@puts"];
const MOST_CALL_LEVELS = 4;

interface SourceLoop {
  span: Span;
  /** Its blocks are all those from the first to the last. */
  first: number;
  last: number;
  latches: number[];
}

/** Also gives the text to compile on from, which has the unit's table added. */
export function outline(ir: string, unit: number): { outline: Outline; ir: string } {
  const { functions, definitions } = readFunctions(ir);
  const variables = new Variables(ir, functions);
  const pointers: string[] = [];

  const loops = [...functions].flatMap(([owner, blocks]) =>
    loopsOf(blocks).map((loop) => {
      const reads = new Map<string, PlainRead>();
      for (const { text, place } of polledInstructions(functions, blocks, loop)) {
        const [, type = "", pointer = ""] = LOAD.exec(text) ?? [];
        const symbol = FIRST_SYMBOL.exec(pointer)?.[0] ?? "";
        const bytes = BYTES[type];
        if (!place || !bytes || reads.has(pointer) || !variables.mayChangeOutside(symbol, owner))
          continue;
        if (!pointers.includes(pointer)) pointers.push(pointer);
        reads.set(pointer, {
          slot: pointers.indexOf(pointer),
          bytes,
          place,
          symbol: sourceName(symbol),
        });
      }
      return { span: loop.span, reads: [...reads.values()] };
    }),
  );
  const main = functions.get("@main") ?? functions.get("@__main_argc_argv") ?? [];
  const isDefined = (symbol: string): boolean =>
    functions.has(`@${symbol}`) || ir.includes(`\n@${symbol} = hidden alias`);
  const setUp = { main: setUpOf(main), setup: sketchSetUpOf(functions) };
  const found = { loops, setUp, definitions, main: MAIN_SYMBOLS.find(isDefined) };
  const entries = pointers.map((pointer) => `ptr ${pointer}`);
  const table = `@${tableOf(unit)} = constant [${entries.length} x ptr] [${entries.join(", ")}]\n`;
  return { outline: found, ir: entries.length > 0 ? ir + table : ir };
}

class Variables {
  /** Those that another file can write. */
  private readonly visible = new Set<string>();
  /** By a variable, the functions that do more with it than read it. */
  private readonly writers = new Map<string, Set<string>>();

  constructor(ir: string, functions: Map<string, IrBlock[]>) {
    const definitions = new RegExp(String.raw`^(${SYMBOL}) = ((?:\w+ )*?)global `, "gm");
    for (const [, symbol = "", linkage = ""] of ir.matchAll(definitions)) {
      this.writers.set(symbol, new Set());
      if (!/internal|private/.test(linkage)) this.visible.add(symbol);
    }
    for (const [owner, blocks] of functions) {
      for (const { text } of blocks.flatMap((block) => block.instructions)) {
        if (text.includes("= load ")) continue;
        for (const symbol of text.match(EVERY_SYMBOL) ?? []) this.writers.get(symbol)?.add(owner);
      }
    }
  }

  mayChangeOutside(symbol: string, owner: string): boolean {
    return (
      this.visible.has(symbol) ||
      [...(this.writers.get(symbol) ?? [])].some((each) => each !== owner)
    );
  }
}

/** `@flag`, a function's `@main.flag`, and in C++ `@_ZL4flag`, are all "flag". */
function sourceName(symbol: string): string {
  const name = unquote(symbol.slice(1));
  const mangled = /^_Z.*?(\d+)(\D+?)E?$/.exec(name);
  return mangled?.[2] ?? name.replace(/^.*?\.(?=\D)/, "");
}

function loopsOf(blocks: IrBlock[]): SourceLoop[] {
  const loops = new Map<string, SourceLoop>();
  blocks.forEach(({ loop, successors }, index) => {
    if (!loop) return;
    const latches = [...(loops.get(loop.id)?.latches ?? []), index];
    const first = Math.min(index, ...successors, loops.get(loop.id)?.first ?? index);
    loops.set(loop.id, { span: { from: loop.from, to: loop.to }, first, last: index, latches });
  });
  return [...loops.values()];
}

/** The blocks that can follow `start`, itself included, without leaving one that `passes` refuses. */
function reachable(
  blocks: IrBlock[],
  start: number,
  passes: (index: number) => boolean,
): Set<number> {
  const found = new Set([start]);
  for (const index of found) {
    if (passes(index)) for (const next of blocks[index]?.successors ?? []) found.add(next);
  }
  return found;
}

function calleeOf({ text }: IrInstruction): string | undefined {
  const callee = CALLEE.exec(text)?.[1];
  return callee === undefined || IMPLICIT.test(callee) ? undefined : callee;
}

/**
 * What a loop runs at every turn, or depending only on what is not volatile. Any other read may be
 * left out of a turn by the source itself.
 */
function polledInstructions(
  functions: Map<string, IrBlock[]>,
  blocks: IrBlock[],
  { first, last, latches }: SourceLoop,
): IrInstruction[] {
  const withCallees = (block: IrBlock | undefined, levels = MOST_CALL_LEVELS): IrInstruction[] =>
    (block?.instructions ?? []).flatMap((instruction) => {
      const callee = levels > 0 ? functions.get(calleeOf(instruction) ?? "") : undefined;
      return callee ? withCallees(callee[0], levels - 1) : [instruction];
    });
  const inLoop = (index: number): boolean => index >= first && index <= last;
  const looksOutside = (instruction: IrInstruction): boolean =>
    instruction.text.includes("load volatile") || calleeOf(instruction) !== undefined;
  const blind = reachable(
    blocks,
    first,
    (index) => inLoop(index) && !withCallees(blocks[index]).some(looksOutside),
  );
  const isInEveryTurn = (index: number): boolean => {
    const without = reachable(blocks, first, (other) => other !== index && inLoop(other));
    return latches.every((latch) => latch === index || !without.has(latch));
  };
  return blocks.flatMap((block, index) => {
    const reads = inLoop(index) ? withCallees(block).filter(({ text }) => LOAD.test(text)) : [];
    return reads.length > 0 && (blind.has(index) || isInEveryTurn(index)) ? reads : [];
  });
}

/** A function's outermost loops, and its calls outside them. `first` is the block in which one begins. */
function statementsOf(blocks: IrBlock[]): { span: Span; first: number }[] {
  const all = loopsOf(blocks);
  const loops = all.filter(
    (loop) => !all.some((other) => other !== loop && contains(other.span, loop.span.from)),
  );
  const calls = blocks.flatMap(({ instructions }, index) =>
    instructions.flatMap((instruction) => {
      const { place } = instruction;
      const callee = calleeOf(instruction);
      if (!place || !callee || OUTPUT_ONLY.includes(callee)) return [];
      if (loops.some(({ span }) => contains(span, place))) return [];
      return { span: { from: place, to: place }, first: index };
    }),
  );
  return [...loops, ...calls];
}

/** All of `setup`, but for an endless loop that stands in for an empty `loop`. */
function sketchSetUpOf(functions: Map<string, IrBlock[]>): Span[] {
  const blocks = functions.get("@setup") ?? [];
  const returns = ({ text }: IrInstruction): boolean => text.startsWith("  ret ");
  const hasLoop = !functions.get("@loop")?.[0]?.instructions.slice(0, 1).some(returns);
  const canEnd = (first: number): boolean =>
    [...reachable(blocks, first, () => true)].some((at) => blocks[at]?.instructions.some(returns));
  const last = hasLoop ? undefined : loopsOf(blocks).at(-1);
  const mainLoop = last && !canEnd(last.first) ? last.span : undefined;
  return statementsOf(blocks)
    .map(({ span }) => span)
    .filter(({ from }) => !(mainLoop && contains(mainLoop, from)));
}

/** The statements of `main` after which it has another still to come. */
function setUpOf(blocks: IrBlock[]): Span[] {
  const statements = statementsOf(blocks);
  return statements
    .filter(({ span, first }) => {
      const after = reachable(blocks, first, () => true);
      return statements.some(
        (other) => after.has(other.first) && other.span.from.line > span.to.line,
      );
    })
    .map(({ span }) => span);
}
