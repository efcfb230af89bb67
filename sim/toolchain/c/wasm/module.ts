// Reads a module as the linker writes it. It must have been validated.
import { Reader } from "./bytes.js";

export enum Type {
  I32 = 0x7f,
  I64 = 0x7e,
  F32 = 0x7d,
  F64 = 0x7c,
  /** Of a block that has no result. */
  None = 0x40,
}

export enum Section {
  Custom,
  Type,
  Import,
  Function,
  Table,
  Memory,
  Global,
  Export,
  Start,
  Element,
  Code,
  Data,
}

export enum External {
  Function,
  Table,
  Memory,
  Global,
}

export interface Signature {
  parameters: Type[];
  results: Type[];
}

export interface Import {
  module: string;
  name: string;
  /** An index into `signatures`. */
  type: number;
}

export interface Body {
  /** An index into `signatures`. */
  type: number;
  /** Those after the parameters. */
  locals: Type[];
  /** Offsets into `Module.code`, which is also how DWARF counts. */
  start: number;
  end: number;
}

export interface Module {
  signatures: Signature[];
  /** Functions are numbered through the imports, and then on through the bodies. */
  imports: Import[];
  bodies: Body[];
  code: Uint8Array;
  /** The first value of each global. */
  globals: number[];
  exports: Map<string, number>;
  /** The functions that pointers can point to, from pointer 1 on. */
  table: number[];
  data: { address: number; bytes: Uint8Array }[];
  /** By a function's number. */
  names: Map<number, string>;
  sections: Map<Section | string, Uint8Array>;
}

/** The program uses a part of WebAssembly that the meter does not know, and so cannot keep in bounds. */
export class Unsupported extends Error {}

const HEADER_BYTES = 8;
const I32_CONST = 0x41;
const FUNCTION_NAMES = 1;

export function readModule(bytes: Uint8Array): Module {
  const sections = new Map<Section | string, Uint8Array>();
  for (const reader = new Reader(bytes, HEADER_BYTES); !reader.done; ) {
    const id: Section = reader.byte();
    const content = new Reader(reader.take(reader.unsigned()));
    sections.set(id === Section.Custom ? content.name() : id, content.bytes.subarray(content.at));
  }
  const list = <Item>(id: Section, read: (reader: Reader) => Item): Item[] => {
    const reader = new Reader(sections.get(id) ?? Uint8Array.of(0));
    return reader.list(() => read(reader));
  };

  const types = list(Section.Function, (reader) => reader.unsigned()).values();
  return {
    signatures: list(Section.Type, (reader) => {
      reader.byte();
      const [parameters, results] = [readTypes(reader), readTypes(reader)];
      if (results.length > 1) throw new Unsupported("several results");
      return { parameters, results };
    }),
    imports: list(Section.Import, (reader) => {
      const [module, name] = [reader.name(), reader.name()];
      if (reader.byte() !== External.Function) throw new Unsupported(name);
      return { module, name, type: reader.unsigned() };
    }),
    bodies: list(Section.Code, (reader) => {
      const end = reader.unsigned() + reader.at;
      const locals = reader
        .list(() => Array<Type>(reader.unsigned()).fill(readType(reader)))
        .flat();
      const start = reader.at;
      reader.at = end;
      return { type: types.next().value as number, locals, start, end };
    }),
    code: sections.get(Section.Code) ?? new Uint8Array(),
    globals: list(Section.Global, (reader) => {
      reader.take(2);
      return readConstant(reader);
    }),
    exports: new Map(
      list(Section.Export, (reader) => {
        const name = reader.name();
        reader.byte();
        return [name, reader.unsigned()] as const;
      }),
    ),
    table: list(Section.Element, (reader) => {
      if (reader.byte() !== 0 || readConstant(reader) !== 1) throw new Unsupported("tables");
      return reader.list(() => reader.unsigned());
    }).flat(),
    data: list(Section.Data, (reader) => {
      if (reader.byte() !== 0) throw new Unsupported("threads");
      return { address: readConstant(reader), bytes: reader.take(reader.unsigned()) };
    }),
    names: readNames(new Reader(sections.get("name") ?? new Uint8Array())),
    sections,
  };
}

/** The word that memory holds there at boot. */
export function initialWord({ data }: Module, address: number): number {
  const segment = data.findLast((each) => each.address <= address);
  return segment ? new Reader(segment.bytes, address - segment.address).fixed(4) : 0;
}

export function signatureOf({ signatures, imports, bodies }: Module, callee: number): Signature {
  const { type } = (imports[callee] ?? bodies[callee - imports.length]) as Import | Body;
  return signatures[type] as Signature;
}

const readTypes = (reader: Reader): Type[] => reader.list(() => readType(reader));

function readType(reader: Reader): Type {
  const type: Type = reader.byte();
  if (type < Type.F64) throw new Unsupported("vectors or references");
  return type;
}

function readConstant(reader: Reader): number {
  if (reader.byte() !== I32_CONST) throw new Unsupported("globals");
  const value = reader.signed();
  reader.byte();
  return value;
}

function readNames(reader: Reader): Map<number, string> {
  while (!reader.done) {
    const id = reader.byte();
    const part = new Reader(reader.take(reader.unsigned()));
    if (id === FUNCTION_NAMES) return new Map(part.list(() => [part.unsigned(), part.name()]));
  }
  return new Map();
}
