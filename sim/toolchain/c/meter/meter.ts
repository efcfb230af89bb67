// Rewrites the linked program, C library included, so that it pays for its time and stays in its RAM.
// `sim/engine/wasm/abi.ts` says what the result imports and exports.
import type { Point } from "../../../engine/program.js";
import type { Timing } from "../../../engine/scenario.js";
import {
  LIBRARY_MODULE,
  MEMORY_PAGES,
  MOST_LOOPS,
  type ProgramExports,
  USER_MODULE,
} from "../../../engine/wasm/abi.js";
import { Writer } from "../wasm/bytes.js";
import { Op } from "../wasm/instructions.js";
import { External, type Module, Section, type Signature } from "../wasm/module.js";
import { METER_IMPORTS } from "./code.js";
import { type Context, MeteredFunction } from "./function.js";
import type { SourceMap } from "./source-map.js";

/** The symbols that the linker must export for the meter. All but the first are in runtime/base.c. */
export const SYMBOLS = {
  construct: "__wasm_call_ctors",
  libraryBegins: "irqlab_library_begins",
  copy: "irqlab_copy",
  fill: "irqlab_fill",
  retained: "hal_retained",
};

const HEADER = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const FUNCTION_TYPE = 0x60;
const FUNCTION_REFERENCE = 0x70;
const HAS_MAXIMUM = 1;
/** A standard section. A JIT that does not know it ignores it. */
const BRANCH_HINTS = "metadata.code.branch_hint";
const UNLIKELY = 0;

export function meterModule(
  module: Module,
  main: number,
  sourceMap: SourceMap,
  timing: Timing,
): { bytes: Uint8Array<ArrayBuffer>; points: Point[] } {
  const exported = (symbol: string): number => module.exports.get(symbol) as number;
  const meterImports = Object.entries(METER_IMPORTS);
  const signatures: Signature[] = [...module.signatures, ...meterImports.map(([, each]) => each)];
  // The HAL is imported twice, so that the loader can tell the library's calls from the user's.
  const imports = [
    ...meterImports.map(([name], index) => ({
      module: "meter",
      name,
      type: module.signatures.length + index,
    })),
    ...module.imports.map((each) => ({ ...each, module: USER_MODULE })),
    ...module.imports.map((each) => ({ ...each, module: LIBRARY_MODULE })),
  ];
  const forLibrary = (callee: number): number =>
    meterImports.length + module.imports.length + callee;
  const forUser = (callee: number): number =>
    callee < module.imports.length ? meterImports.length + callee : forLibrary(callee);

  let loops = 0;
  const context: Omit<Context, "renumber"> = {
    module,
    ideal: timing === "ideal",
    copy: exported(SYMBOLS.copy),
    fill: exported(SYMBOLS.fill),
    nextLoop: () => (loops < MOST_LOOPS ? loops++ : undefined),
  };
  const bodies = module.bodies.map((body, index) => {
    const number = module.imports.length + index;
    const isUsers = number < exported(SYMBOLS.libraryBegins);
    // A name in C++ comes with its parameters.
    const name =
      number === main ? "main" : (module.names.get(number) ?? "").replace(/(?<=\w)\(.*/, "");
    const source = isUsers ? sourceMap.of(body, name) : undefined;
    const renumber = isUsers ? forUser : forLibrary;
    const { code } = new MeteredFunction({ ...context, renumber }, body, source);
    const locals = code.locals.slice((signatures[body.type] as Signature).parameters.length);
    const writer = new Writer();
    const start = writer.list(locals, (type) => writer.byte(1, type)).bytes.length;
    return {
      number: imports.length + index,
      bytes: writer.append(code.bytes).bytes,
      rareBranches: code.rareBranches.map((offset) => start + offset),
    };
  });

  const exports: Record<keyof ProgramExports, [External, number]> = {
    construct: [External.Function, forUser(exported(SYMBOLS.construct))],
    main: [External.Function, forUser(main)],
    functions: [External.Table, 0],
    retained: [External.Global, exported(SYMBOLS.retained)],
  };

  const output = new Writer().append(HEADER);
  const section = (id: Section, write: (content: Writer) => unknown): void => {
    const content = new Writer();
    write(content);
    output.byte(id).sized(content.bytes);
  };
  const keep = (id: Section): void =>
    section(id, (to) => to.append(module.sections.get(id) ?? [0]));
  section(Section.Type, (to) =>
    to.list(signatures, ({ parameters, results }) =>
      to.byte(FUNCTION_TYPE).sized(parameters).sized(results),
    ),
  );
  section(Section.Import, (to) => {
    to.unsigned(imports.length + 1);
    for (const each of imports)
      to.name(each.module).name(each.name).byte(External.Function).unsigned(each.type);
    to.name("meter").name("memory").byte(External.Memory, HAS_MAXIMUM, MEMORY_PAGES, MEMORY_PAGES);
  });
  keep(Section.Function);
  section(Section.Table, (to) =>
    to.byte(1, FUNCTION_REFERENCE, 0).unsigned(module.table.length + 1),
  );
  keep(Section.Global);
  section(Section.Export, (to) =>
    to.list(Object.entries(exports), ([name, [kind, index]]) =>
      to.name(name).byte(kind).unsigned(index),
    ),
  );
  section(Section.Element, (to) =>
    to
      .byte(1, 0, Op.I32Const, 1, Op.End)
      .list(module.table, (callee) => to.unsigned(forUser(callee))),
  );
  section(Section.Custom, (to) =>
    to
      .name(BRANCH_HINTS)
      .list(bodies, ({ number, rareBranches }) =>
        to.unsigned(number).list(rareBranches, (offset) => to.unsigned(offset).sized([UNLIKELY])),
      ),
  );
  section(Section.Code, (to) => to.list(bodies, ({ bytes }) => to.sized(bytes)));
  keep(Section.Data);
  return { bytes: Uint8Array.from(output.bytes), points: sourceMap.points };
}
