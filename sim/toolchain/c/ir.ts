// Reads as much of LLVM's text form as `outline.ts` needs.
import type { Place } from "./wasm/line-table.js";

export interface IrInstruction {
  text: string;
  place: Place | undefined;
}

export interface IrBlock {
  instructions: IrInstruction[];
  /** Indexes into its function's blocks. */
  successors: number[];
  /** If it ends by going back to a loop's start: where that loop begins and ends in the source. */
  loop?: { id: string; from: Place; to: Place };
}

export const SYMBOL = String.raw`@(?:[-\w$.]+|"[^"]*")`;

const fieldNamed = (name: string): RegExp => new RegExp(String.raw`\b${name}: ("[^"]*"|[!\d]+)`);
const FIELDS = {
  scope: fieldNamed("scope"),
  file: fieldNamed("file"),
  filename: fieldNamed("filename"),
  line: fieldNamed("line"),
  column: fieldNamed("column"),
};

/** By its symbol, the blocks of each function that the text defines, and where all of those are. */
export function readFunctions(ir: string): {
  functions: Map<string, IrBlock[]>;
  definitions: Place[];
} {
  const nodes = new Map([...ir.matchAll(/^(!\d+) = (.*)$/gm)].map(([, id, text]) => [id, text]));
  const field = (node: string | undefined, name: keyof typeof FIELDS): string | undefined =>
    FIELDS[name].exec(nodes.get(node) ?? "")?.[1];
  const placeOf = (node: string | undefined): Place | undefined => {
    const file = field(field(field(node, "scope"), "file"), "filename");
    if (file === undefined) return undefined;
    return {
      file: unquote(file),
      line: Number(field(node, "line")),
      column: Number(field(node, "column") ?? 0),
    };
  };

  const functions = new Map<string, IrBlock[]>();
  const definitions = new RegExp(String.raw`^define [^@\n]*(${SYMBOL})\(.*\{\n([^]*?)^\}`, "gm");
  for (const [, symbol = "", body = ""] of ir.matchAll(definitions)) {
    const texts = body.split("\n\n");
    const indexes = new Map(texts.map((text, index) => [text.slice(0, text.indexOf(":")), index]));
    const blocks = texts.map((text): IrBlock => {
      const id = /!llvm\.loop (!\d+)/.exec(text)?.[1];
      const [from, to] = (nodes.get(id)?.match(/!\d+/g) ?? []).slice(1).map(placeOf);
      return {
        instructions: text
          .split("\n")
          .slice(1)
          .map((line) => ({ text: line, place: placeOf(/!dbg (!\d+)/.exec(line)?.[1]) })),
        successors: [...text.matchAll(/label %([-\w$.]+|"[^"]*")/g)].flatMap(
          ([, label = ""]) => indexes.get(label) ?? [],
        ),
        ...(id && from && to && { loop: { id, from, to } }),
      };
    });
    functions.set(symbol, blocks);
  }
  const places = [...nodes].flatMap(([id, text]) => {
    const file = text?.startsWith("distinct !DISubprogram") && field(field(id, "file"), "filename");
    return file ? { file: unquote(file), line: Number(field(id, "line") ?? 0), column: 0 } : [];
  });
  return { functions, definitions: places };
}

/** In quotes, each byte that is not plain ASCII is a backslash and two digits. */
export function unquote(text: string): string {
  if (!text.startsWith('"')) return text;
  const bytes = text.slice(1, -1).match(/\\[\dA-F]{2}|\\\\|./g) ?? [];
  const byteOf = (each: string): number =>
    each.length === 3 ? Number.parseInt(each.slice(1), 16) : each.charCodeAt(0);
  return new TextDecoder().decode(Uint8Array.from(bytes, byteOf));
}
