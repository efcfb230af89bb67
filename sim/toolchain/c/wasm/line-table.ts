// Which source line each instruction came from, read from DWARF 4 with line tables only.
import { Reader } from "./bytes.js";
import { type Module, Unsupported } from "./module.js";

export interface Place {
  /** As the compiler was given it. */
  file: string;
  line: number;
  /** In bytes, from 1. */
  column: number;
}

/** It holds from its address to the next row's. One with no place ends a function. */
interface Row {
  address: number;
  place?: Place;
}

interface InlinedCall {
  start: number;
  end: number;
  call: Place;
}

export class LineTable {
  private readonly rows: Row[] = [];
  /** A call comes before those that were inlined into it. */
  private readonly inlined: InlinedCall[] = [];

  constructor({ sections }: Module) {
    const section = (name: string): Uint8Array => sections.get(name) ?? new Uint8Array();
    const filesByUnit = new Map<number, string[]>();
    for (const reader = new Reader(section(".debug_line")); !reader.done; ) {
      const unit = reader.at;
      filesByUnit.set(unit, readLineProgram(new Reader(reader.take(reader.fixed(4))), this.rows));
    }
    this.rows.sort((a, b) => a.address - b.address || Number(!!a.place) - Number(!!b.place));
    for (const reader = new Reader(section(".debug_info")); !reader.done; ) {
      const entries = readEntries(
        new Reader(reader.take(reader.fixed(4))),
        section(".debug_abbrev"),
      );
      const unit = entries[0]?.attributes;
      const files = filesByUnit.get(unit?.get(Attribute.LineProgram) ?? -1) ?? [];
      for (const { tag, attributes } of entries) {
        if (tag !== INLINED_SUBROUTINE) continue;
        const call = {
          file: files[attributes.get(Attribute.CallFile) ?? 0] ?? "",
          line: attributes.get(Attribute.CallLine) ?? 0,
          column: attributes.get(Attribute.CallColumn) ?? 0,
        };
        const base = unit?.get(Attribute.LowAddress) ?? 0;
        for (const [start, end] of rangesOf(attributes, base, section(".debug_ranges"))) {
          this.inlined.push({ start, end, call });
        }
      }
    }
  }

  /**
   * For one function: gives an instruction's own place, and then that of each call that it was
   * inlined through. A place that the optimiser has lost is left out.
   */
  within(start: number, end: number): (address: number) => Place[] {
    const inlined = this.inlined.filter((each) => each.start < end && each.end > start).reverse();
    return (address) => {
      const calls = inlined.filter((each) => each.start <= address && address < each.end);
      const places = [this.rowAt(address)?.place, ...calls.map(({ call }) => call)];
      return places.filter((place): place is Place => place !== undefined && place.line > 0);
    };
  }

  private rowAt(address: number): Row | undefined {
    let [low, high] = [0, this.rows.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.rows[middle] as Row).address <= address) low = middle + 1;
      else high = middle;
    }
    return this.rows[low - 1];
  }
}

// biome-ignore format: a table
enum Step { Extended, Copy, AdvanceAddress, AdvanceLine, SetFile, SetColumn, AddConstant = 8, AddFixed }
const END_SEQUENCE = 1;
const SET_ADDRESS = 2;

/** Adds the rows of one unit, and returns its files by number. */
function readLineProgram(reader: Reader, rows: Row[]): string[] {
  // The version, the header's length, and three fields that never vary for WebAssembly.
  reader.take(2 + 4 + 3);
  const lineBase = (reader.byte() << 24) >> 24;
  const lineRange = reader.byte();
  const firstSpecial = reader.byte();
  const operandCounts = reader.take(firstSpecial - 1);
  const folders = [""];
  for (let name = reader.string(); name !== ""; name = reader.string()) folders.push(`${name}/`);
  const files = [""];
  for (let name = reader.string(); name !== ""; name = reader.string()) {
    files.push((folders[reader.unsigned()] ?? "") + name);
    reader.unsigned();
    reader.unsigned();
  }

  let [address, file, line, column] = [0, 1, 1, 0];
  const addRow = (): number =>
    rows.push({ address, place: { file: files[file] ?? "", line, column } });
  while (!reader.done) {
    const step = reader.byte();
    if (step >= firstSpecial) {
      address += Math.floor((step - firstSpecial) / lineRange);
      line += lineBase + ((step - firstSpecial) % lineRange);
      addRow();
    } else if (step === Step.Extended) {
      const extended = new Reader(reader.take(reader.unsigned()));
      const kind = extended.byte();
      if (kind === SET_ADDRESS) address = extended.fixed(4);
      if (kind !== END_SEQUENCE) continue;
      rows.push({ address });
      [address, file, line, column] = [0, 1, 1, 0];
    } else if (step === Step.Copy) addRow();
    else if (step === Step.AdvanceAddress) address += reader.unsigned();
    else if (step === Step.AdvanceLine) line += reader.signed();
    else if (step === Step.SetFile) file = reader.unsigned();
    else if (step === Step.SetColumn) column = reader.unsigned();
    else if (step === Step.AddConstant) address += Math.floor((255 - firstSpecial) / lineRange);
    else if (step === Step.AddFixed) address += reader.fixed(2);
    else for (let count = operandCounts[step - 1] ?? 0; count > 0; count--) reader.unsigned();
  }
  return files;
}

const INLINED_SUBROUTINE = 0x1d;
// biome-ignore format: a table
enum Attribute { LineProgram = 0x10, LowAddress, Length, Ranges = 0x55, CallColumn = 0x57, CallFile, CallLine }
/** The size of each form of attribute that has a fixed one. */
// biome-ignore format: a table
const FORM_BYTES = new Map([
  [0x01, 4], [0x05, 2], [0x06, 4], [0x07, 8], [0x0b, 1], [0x0c, 1], [0x0e, 4], [0x10, 4], [0x13, 4], [0x17, 4], [0x19, 0],
]);
const UNSIGNED_FORM = 0x0f;
const EXPRESSION_FORM = 0x18;

interface Entry {
  tag: number;
  attributes: Map<Attribute, number>;
}

/** Those of one unit, each before its children. */
function readEntries(reader: Reader, abbreviations: Uint8Array): Entry[] {
  reader.take(2);
  const layouts = readLayouts(new Reader(abbreviations, reader.fixed(4)));
  reader.take(1);
  const readValue = (form: number): number => {
    const size = FORM_BYTES.get(form);
    if (size !== undefined) return reader.fixed(size);
    if (form === UNSIGNED_FORM) return reader.unsigned();
    if (form === EXPRESSION_FORM) return reader.take(reader.unsigned()).length;
    throw new Unsupported(`DWARF form ${form}`);
  };
  const entries: Entry[] = [];
  while (!reader.done) {
    const layout = layouts.get(reader.unsigned());
    if (!layout) continue;
    const attributes = new Map(layout.fields.map(([name, form]) => [name, readValue(form)]));
    entries.push({ tag: layout.tag, attributes });
  }
  return entries;
}

function readLayouts(reader: Reader): Map<number, { tag: number; fields: [Attribute, number][] }> {
  const layouts: ReturnType<typeof readLayouts> = new Map();
  for (let code = reader.unsigned(); code !== 0; code = reader.unsigned()) {
    const tag = reader.unsigned();
    reader.take(1);
    const fields: [Attribute, number][] = [];
    for (;;) {
      const field: [Attribute, number] = [reader.unsigned(), reader.unsigned()];
      if (field[1] === 0) break;
      fields.push(field);
    }
    layouts.set(code, { tag, fields });
  }
  return layouts;
}

const NEW_BASE = 0xffff_ffff;

function rangesOf(
  attributes: Entry["attributes"],
  unitBase: number,
  lists: Uint8Array,
): [number, number][] {
  const list = attributes.get(Attribute.Ranges);
  if (list === undefined) {
    const start = attributes.get(Attribute.LowAddress) ?? 0;
    return [[start, start + (attributes.get(Attribute.Length) ?? 0)]];
  }
  const ranges: [number, number][] = [];
  let base = unitBase;
  for (const reader = new Reader(lists, list); ; ) {
    const [start, end] = [reader.fixed(4), reader.fixed(4)];
    if (start === 0 && end === 0) return ranges;
    if (start === NEW_BASE) base = end;
    else ranges.push([base + start, base + end]);
  }
}
