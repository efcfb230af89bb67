// Random firmware that does little but read a clock, so that only its own comparisons end a skip.
import { Random } from "../../hal/mcu/random.js";

export function randomDeadlines(seed: number) {
  const stream = new Random(seed, "deadlines");
  const below = (limit: number): number => Math.floor(stream.next() * limit);
  const pick = (...choices) => choices[below(choices.length)];
  const rarely = (...choices) => (stream.next() < 0.12 ? pick(...choices) : undefined);
  const setUp: string[] = [];
  let names = 0;

  /** Each way in which the outcome of a turn can depend on a reading. A new outcome leaves a mark. */
  const use = (): string => {
    const id = names++;
    const [clock, perMs] = pick(["millis", 1], ["millis", 1], ["micros", 1000]);
    const span = (): number => below(25 * perMs);
    const constants: string[] = [];
    const read = (): string =>
      rarely(`fake.${clock}()`, `${clock}()`, "hal.elapsed(0.5)", "hal.elapsed(2 ** 60)") ??
      pick(`hal.${clock}()`, `hal.${clock}()`, `hal.elapsed(last${id})`, ...constants);
    const number = (): string =>
      rarely(`${span()}.5`, "1e17", "NaN", "Infinity", `"${span()}"`, "null", read()) ??
      pick(`${span()}`, `(-${span()})`, `last${id}`, `(last${id} + ${span()})`);
    const value = (depth: number): string =>
      depth === 0
        ? read()
        : pick(
            () => `(${value(depth - 1)} - ${number()})`,
            () => `(${value(depth - 1)} - last${id})`,
            () => `(${number()} ${pick("+", "-")} ${value(depth - 1)})`,
            () => `(${value(depth - 1)} % ${rarely("-7", "0", "2.5") ?? 1 + span()})`,
            () => `(${value(depth - 1)} >>> 0)`,
          )();
    const test = (): string => {
      const sides = [value(below(3)), number()];
      if (pick(false, false, true)) sides.reverse();
      return sides.join(` ${pick("<", "<=", ">", ">=", "===", "!==", "==")} `);
    };
    const note = (outcome: string): string =>
      `{ const o = ${outcome}; if (o !== seen${id}) { seen${id} = o; hal.mark("${id} " + o); } }`;

    setUp.push(`let last${id} = hal.${clock}(), seen${id};`);
    let text = "";
    for (let left = below(3); left > 0; left--) {
      const name = `t${id}_${left}`;
      text += `${pick("const", "let")} ${name} = ${value(below(2))};`;
      constants.push(name, name);
    }
    const other = pick(...constants, "0");
    text += pick(
      () => note(test()),
      () => note(`${test()} ${pick("&&", "||")} ${test()}`),
      () => `if (${test()}) { last${id} = ${read()}; ${note(`last${id} >> 2`)} }`,
      () => `for (let i = 0; i < 2; i++) if (i) ${note(test())}`,
      () => `{ let i = 0; for (; i < ${value(1)} % 60; i++) {} ${note("i > 30")} }`,
      () =>
        `{ const end = hal.${clock}() + ${span()}; while (hal.${clock}() < end && ${test()}); }`,
    )();
    const otherUse = rarely(
      note(`${other} >> 3`),
      note(`({ ${constants[0] ?? "a: 0"} }).${constants[0] ?? "a"} >> 3`),
      note(`(() => ${other} >> 3)()`),
      `named: for (let i = ${other} >> 3; ; ) { ${note("i")} break named; }`,
      `switch (${other}) { case 13: hal.mark("13"); }`,
    );
    text += otherUse ?? "";
    if (pick(true, true, false)) return `{ ${text} }`;
    setUp.push(`function helper${id}() { ${text} }`);
    return `helper${id}();`;
  };

  const body = Array.from({ length: pick(1, 1, 2) }, use).join("\n");
  const source = `export default function main(hal) {
const { millis, micros } = hal;
const fake = { millis: () => 3 * hal.millis(), micros: () => 3 * hal.micros() };
hal.delay(${below(4)});
${setUp.join("\n")}
while (true) {
${body}
}
}`;
  const chip = {
    clock: pick("1MHz", "3686400Hz", "1000003Hz"),
    uptime: pick("0ms", "0ms", "4294967270ms", "4294950ms"),
  };
  return { source, settings: { duration: "60ms", chip } };
}
