// Joins the linked program to its source, and makes its points.

import type { Point } from "../../../engine/program.js";
import { RAM_END, RAM_START } from "../../../engine/wasm/abi.js";
import { expressionAt } from "../expression.js";
import { contains, type Outline, type Span, tableOf } from "../outline.js";
import type { Instruction } from "../wasm/instructions.js";
import { LineTable, type Place } from "../wasm/line-table.js";
import { type Body, initialWord, type Module } from "../wasm/module.js";
import type { Workspace } from "../workspace.js";
import type { PolledVariable } from "./stale-reads.js";

/** For one of the user's functions. */
export interface FunctionSource {
  start: Place;
  /** The point that names the function. */
  entry: number;
  /** The innermost of the user's lines, so that code inlined from a header of ours has its caller's. */
  placeOf(instruction: Instruction): Place | undefined;
  point(place: Place): number;
  /** A point that names the variable which the instruction uses. */
  namedPoint(instruction: Instruction): number | undefined;
  /** Whether it is a sketch's `setup`, whose return ends the set-up. */
  isSetup: boolean;
  /** In that or in `main`, what `Meter.setUp` is at the instruction. */
  setUpAt(instruction: Instruction): number | undefined;
  /** What the source reads in the loop that has these branches to its start. */
  polledBy(backEdges: Instruction[]): PolledVariable[];
}

export class SourceMap {
  readonly points: Point[] = [];
  private readonly lines: LineTable;
  private readonly loops: { span: Span; variables: PolledVariable[] }[];
  private readonly setUp: Span[];
  private readonly definitions: Place[];
  private readonly setUpPoints = new Map<Span, number>();

  /** `outlines` has one for each of the user's object files. */
  constructor(
    module: Module,
    private readonly workspace: Workspace,
    outlines: Outline[],
  ) {
    this.lines = new LineTable(module);
    this.definitions = outlines.flatMap((each) => each.definitions).sort((a, b) => a.line - b.line);
    this.setUp = outlines.flatMap(({ setUp }) => [...setUp.main, ...setUp.setup]);
    this.loops = outlines.flatMap(({ loops }, unit) => {
      const table = module.globals[module.exports.get(tableOf(unit)) ?? -1];
      return loops.map(({ span, reads }) => ({
        span,
        variables: reads.flatMap(({ slot, bytes, place, symbol }) => {
          const address = table === undefined ? 0 : initialWord(module, table + 4 * slot);
          if (address < RAM_START || address + bytes > RAM_END || !this.isUsers(place)) return [];
          return { address, bytes, point: () => this.point(place, this.nameAt(place, symbol)) };
        }),
      }));
    });
  }

  /** Undefined if the function has no line of the user's, as with one from a template of ours. */
  of(body: Body, name: string): FunctionSource | undefined {
    const allPlacesAt = this.lines.within(body.start, body.end);
    const placesOf = ({ start }: Instruction): Place[] =>
      allPlacesAt(start).filter((place) => this.isUsers(place));
    const start = this.definitionOf(body, allPlacesAt);
    if (!start || !this.isUsers(start)) return undefined;
    const isSetup = this.workspace.isSketch && name === "setup";
    return {
      start,
      isSetup,
      entry: this.point(start, name),
      placeOf: (instruction) => placesOf(instruction)[0],
      point: (place) => this.point(place),
      namedPoint: (instruction) => {
        const [place] = placesOf(instruction);
        return place && this.point(place, this.nameAt(place));
      },
      setUpAt: (instruction) =>
        isSetup || name === "main" ? this.setUpAt(placesOf(instruction)) : undefined,
      polledBy: (backEdges) => [
        ...new Set(backEdges.flatMap((edge) => this.polledAt(placesOf(edge)))),
      ],
    };
  }

  /** The last function that is defined at or above the first line of the body's code. */
  private definitionOf(body: Body, placesAt: (address: number) => Place[]): Place | undefined {
    for (let address = body.start; address < body.end; address++) {
      const first = placesAt(address).at(-1);
      if (first)
        return (
          this.definitions.findLast(
            ({ file, line }) => file === first.file && line <= first.line,
          ) ?? first
        );
    }
    return undefined;
  }

  private isUsers({ file }: Place): boolean {
    return this.workspace.nameOf(file) !== undefined;
  }

  private point({ file, line }: Place, name?: string): number {
    const point = { file: this.workspace.nameOf(file) ?? file, line };
    return this.points.push(name ? { ...point, name } : point) - 1;
  }

  /** The text there, unless a macro hides the variable that is known to be meant. */
  private nameAt({ file, line, column }: Place, symbol?: string): string {
    const text = expressionAt(this.workspace.lineOf(file, line), column);
    return symbol === undefined || text.includes(symbol) ? text : symbol;
  }

  private setUpAt(places: Place[]): number {
    const outermost = places.at(-1);
    const statement = outermost && this.setUp.find((each) => contains(each, outermost));
    if (!statement) return -1;
    // A call that was inlined has no depth to tell its loop by, so that loop stands for it.
    const loops = places.flatMap((place) => this.loops.filter(({ span }) => contains(span, place)));
    const span = loops.at(-1)?.span ?? statement;
    const point = this.setUpPoints.get(span) ?? this.point(span.from);
    this.setUpPoints.set(span, point);
    return point;
  }

  /** Those of the innermost loop around the first of these places that is in one. */
  private polledAt(places: Place[]): PolledVariable[] {
    for (const place of places) {
      const around = this.loops.filter(({ span }) => contains(span, place));
      const innermost = around.find(({ span }) =>
        around.every((other) => contains(other.span, span.from)),
      );
      if (innermost) return innermost.variables;
    }
    return [];
  }
}
