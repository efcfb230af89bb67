import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { type AnyNode, type Identifier, type Position, type Program, parse } from "acorn";
import { InputError, type Problem } from "../../problem.js";
import { MAX_NESTING, TOO_DEEP, TOO_LARGE } from "../limits.js";
import type { Esbuild } from "./esbuild.js";
import { splitLines, stripTypes } from "./strip.js";
import { childrenOf, traverse } from "./syntax.js";
import { syntaxError } from "./syntax-error.js";
import { Variables } from "./variables.js";

/** One file of firmware as JavaScript, with a source map to what its author wrote. */
export class Module {
  readonly tree: Program;
  readonly variables: Variables;
  /** By specifier, the files that this one imports. */
  readonly imports = new Map<string, Module>();
  readonly #map: TraceMap;
  readonly #lines: string[];
  readonly #parents = new Map<AnyNode, AnyNode>();

  /** `maxNodes` is how many nodes its syntax tree may have. */
  static async parse(
    esbuild: Esbuild,
    path: string,
    name: string,
    text: string,
    maxNodes: number,
  ): Promise<Module> {
    const { code, map } = await stripTypes(esbuild, name, text);
    return new Module(path, name, text, code, map, maxNodes);
  }

  private constructor(
    readonly path: string,
    readonly name: string,
    readonly text: string,
    readonly code: string,
    map: string,
    maxNodes: number,
  ) {
    this.#map = new TraceMap(map);
    this.#lines = splitLines(text);
    this.tree = this.#parse();
    traverse(this.tree, (node, depth) => {
      if (depth > MAX_NESTING) throw new InputError({ ...this.placeOf(node), ...TOO_DEEP });
      if (this.size > maxNodes) throw new InputError({ file: name, ...TOO_LARGE });
      for (const child of childrenOf(node)) this.#parents.set(child, node);
    });
    this.variables = new Variables(this.tree);
  }

  /** The number of nodes in the tree. */
  get size(): number {
    return this.#parents.size;
  }

  parentOf(node: AnyNode): AnyNode {
    return this.#parents.get(node) ?? this.tree;
  }

  codeOf(node: AnyNode): string {
    return this.code.slice(node.start, node.end);
  }

  lineOf(node: AnyNode): number {
    return this.#origin(node.loc?.start).line ?? 1;
  }

  placeOf(node: AnyNode): Pick<Problem, "file" | "line" | "column"> {
    return this.#place(node.loc?.start);
  }

  /** Whether `node` is, or is inside, a helper that esbuild put at the top of the file. */
  isHelper(node: AnyNode): boolean {
    const end = node.loc?.end;
    return this.#origin(end && { line: end.line, column: end.column - 1 }).line === null;
  }

  /** The start of the text that `node` was made from. */
  writtenAt(node: AnyNode): string {
    const { line, column } = this.#origin(node.loc?.start);
    return line === null ? "" : (this.#lines[line - 1] ?? "").slice(column, column + 40);
  }

  /** The end of the text before that, on the same line. */
  writtenBefore(node: AnyNode): string {
    const { line, column } = this.#origin(node.loc?.start);
    if (line === null) return "";
    return (this.#lines[line - 1] ?? "").slice(Math.max(0, column - 80), column);
  }

  /** The author's name for a variable: esbuild numbers those that shadow another. */
  writtenName(identifier: Identifier): string {
    if (identifier.name === "stdin_default") return "default";
    const { name } = this.#origin(identifier.loc?.start);
    return name && identifier.name.includes(name) ? name : identifier.name;
  }

  #origin(position: Pick<Position, "line" | "column"> | null | undefined) {
    return originalPositionFor(this.#map, position ?? { line: 1, column: 0 });
  }

  #place(position: Position | null | undefined) {
    const { line, column } = this.#origin(position);
    return { file: this.name, line: line ?? 1, column: (column ?? 0) + 1 };
  }

  #parse(): Program {
    try {
      return parse(this.code, {
        // What Node 20 runs. A later edition allows more in a regular expression.
        ecmaVersion: 2024,
        sourceType: "module",
        locations: true,
        ranges: true,
      });
    } catch (error) {
      // Errors that esbuild does not find: a bad regular expression, a stray `super`, nesting without end.
      const { message, loc } = error as SyntaxError & { loc?: Position };
      const tooDeep = /stack (space|size)/.test(message);
      const cause = syntaxError(message.replace(/ \(\d+:\d+\)$/, ""));
      throw new InputError({ ...this.#place(loc), ...(tooDeep ? TOO_DEEP : { cause }) });
    }
  }
}
