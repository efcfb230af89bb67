// `--vary path=a,b,c` and `--vary path=from..to:step`: one place in a scenario, and its values.
import { concat, grouped, type Message, message } from "../messages/message.js";
import { InputError } from "../problem.js";
import { shorten } from "../spelling.js";

export interface Vary {
  path: string;
  /** Each as `--set` takes it. */
  values: string[];
}

/** Each unit as a multiple of the smallest of its kind. */
const UNITS: Record<string, bigint>[] = [
  { us: 1n, ms: 1000n, s: 1_000_000n, min: 60_000_000n, h: 3_600_000_000n },
  { Hz: 1n, kHz: 1000n, MHz: 1_000_000n, GHz: 1_000_000_000n },
];

const QUANTITY = /^([+-]?)(\d{0,15})(?:[.,](\d{1,15}))?\s*([^\d\s.,]*)$/;
/** Arithmetic is in whole numbers of this many decimals, so that no step drifts. */
const DECIMALS = 15;

interface Quantity {
  scaled: bigint;
  unit: string;
}

type Fail = (cause: Message, remedy?: Message) => never;

/** Throws an `InputError`, also if there are more than `most` values. */
export function parseVary(typed: string, most: number): Vary {
  const fail: Fail = (cause, remedy) => {
    throw new InputError({ cause: concat(`--vary ${shorten(typed)}: `, cause), remedy });
  };
  const [, path = "", written = ""] = /^\s*([^=]*?)\s*=\s*(.*?)\s*$/s.exec(typed) ?? [];
  if (path === "" || written === "") {
    fail(message("experiments.notVary"), message("experiments.notVaryRemedy"));
  }
  const isRange = /^[-+−]?[.,]?\d[^/\\]*\.\.[^/\\]*$/.test(written);
  const values = isRange ? range(written, most, fail) : list(written, fail);
  if (values.length > most) tooMany(values.length, most, fail);
  return { path, values };
}

function tooMany(count: number, most: number, fail: Fail): never {
  return fail(
    message("experiments.tooManyValues", { count: grouped(count), most: grouped(most) }),
    message("experiments.tooManyValuesRemedy"),
  );
}

/** Splits at the commas outside brackets and quotes. */
function list(written: string, fail: Fail): string[] {
  const values = [""];
  let depth = 0;
  for (const piece of written.match(/"[^"]*"|'[^']*'|./gs) ?? []) {
    if (piece === "[" || piece === "{") depth++;
    if (piece === "]" || piece === "}") depth--;
    if (piece === "," && depth === 0) values.push("");
    else values[values.length - 1] += piece;
  }
  const trimmed = values.map((value) => value.trim());
  if (trimmed.includes(""))
    fail(message("experiments.emptyValue"), message("experiments.emptyValueRemedy"));
  const split = /(?:^|,)\s*(\d+,\d+\s*[^\d\s.,]+)/.exec(written)?.[1];
  if (split) {
    fail(
      message("experiments.ambiguousList", { split }),
      message("experiments.ambiguousListRemedy", { split: split.replace(",", ".") }),
    );
  }
  return trimmed;
}

function range(written: string, most: number, fail: Fail): string[] {
  const [, ...parts] =
    /^(.+?)\.\.([^.].*):(.+)$/.exec(written) ??
    fail(message("experiments.notRange"), message("experiments.notRangeRemedy"));
  const quantities = parts.map((part) => quantityOf(part.trim(), fail));
  const { unit, numbers } = inOneUnit(quantities, fail);
  const [from = 0n, to = 0n, signedStep = 0n] = numbers;
  if (signedStep === 0n)
    fail(message("experiments.zeroStep"), message("experiments.zeroStepRemedy"));
  const step = signedStep < 0n === to < from ? signedStep : -signedStep;
  const count = Number((to - from) / step) + 1;
  if (count > most) tooMany(count, most, fail);
  return Array.from({ length: count }, (_, index) => decimal(from + BigInt(index) * step) + unit);
}

function quantityOf(typed: string, fail: Fail): Quantity {
  const [, sign, whole = "", fraction = "", unit = ""] =
    QUANTITY.exec(typed.replace("−", "-")) ?? [];
  if (whole + fraction === "")
    fail(message("experiments.notNumber", { typed }), message("experiments.notNumberRemedy"));
  if (/^[1-9]\d{0,2},\d{3}(?!\d)/.test(typed)) {
    fail(
      message("experiments.ambiguousNumber", { typed }),
      message("experiments.ambiguousNumberRemedy"),
    );
  }
  const symbol = unit.replace(/^[µμ]/u, "u");
  const known = UNITS.flatMap(Object.keys).find(
    (each) => each.toLowerCase() === symbol.toLowerCase(),
  );
  return { scaled: BigInt(sign + whole + fraction.padEnd(DECIMALS, "0")), unit: known ?? symbol };
}

/** In the smallest of their units. Only 0 may go without the unit that the others have. */
function inOneUnit(quantities: Quantity[], fail: Fail): { unit: string; numbers: bigint[] } {
  const units = quantities
    .filter(({ scaled, unit }) => scaled !== 0n || unit)
    .map(({ unit }) => unit);
  const [first = ""] = units;
  const sizes = new Map(
    Object.entries(UNITS.find((kind) => Object.hasOwn(kind, first)) ?? { [first]: 1n }),
  );
  if (units.some((unit) => !sizes.has(unit))) {
    fail(message("experiments.mixedUnits"), message("experiments.mixedUnitsRemedy"));
  }
  const [unit, size] = [...sizes].find(([each]) => units.includes(each)) ?? ["", 1n];
  const numbers = quantities.map((each) => (each.scaled * (sizes.get(each.unit) ?? 0n)) / size);
  return { unit, numbers };
}

function decimal(scaled: bigint): string {
  const digits = String(scaled < 0n ? -scaled : scaled).padStart(DECIMALS + 1, "0");
  const fraction = digits.slice(-DECIMALS).replace(/0+$/, "");
  return `${scaled < 0n ? "-" : ""}${digits.slice(0, -DECIMALS)}${fraction && `.${fraction}`}`;
}
