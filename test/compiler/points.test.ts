import { describe, expect, it } from "vitest";
import { boot, compile, FakeMeter } from "./fake-meter.js";

/** The cycles that `body` takes as the body of main, less those of entering main. */
async function cyclesOf(body: string, topLevel = "") {
  const { main, meter } = await boot(`${topLevel}; export default function main(o) { ${body} }`);
  const before = meter.cycles;
  main({ n: 1 });
  return meter.cycles - before - 4;
}

describe("what costs what", () => {
  it.each([
    ["", 0],
    ["{ ; {} } function f() {} type T = 1; interface I {} enum E { A, B }", 0],
    ["{ function f() {} }", 0],
    ["if (o) { let f = function () {}; function* g() {} }", 8],
    ["const odd = o.n / /a/.test('a');", 4],
    ["o; 1; 'text'; const unused = 2 + 3;", 16],
    ["if (false) o.n; else o.n;", 8],
    ["let i = 0; while (i < 3) i++;", 4 + 4 + 3 * 8],
    ["for (let i = 0; i < 3; i++);", 4 + 3 * 4],
    ["a: for (const x of 'ab') continue a;", 4 + 2 * 8],
    ["do {} while (false);", 8],
    ["(() => 1)();", 8],
    ["try { throw 1; } catch {} finally {}", 16],
    ["class A { static {} constructor() {} get x() { return 1; } } new A().x;", 24],
    ["o.n = 1;", 4],
    ["o.n++;", 4],
    ["o.n ||= 2;", 4],
    ["o.n &&= 2;", 4],
    ["[o.a, o.b] = [1, 2];", 4],
    ["o.a = o.b = 1;", 6],
    ["const old = o.n++;", 6],
    ["let own = 0; own = own++ + 1;", 8],
    ["let seen = 0; const old = seen++; () => seen;", 14],
  ])("%j takes %i cycles", async (body, cycles) => {
    expect(await cyclesOf(body)).toBe(cycles);
  });

  it("charges nothing for imports, enums and the wrappers of namespaces", async () => {
    const { main, meter } = await boot({
      "main.ts": `import * as all from "./parts.js"; export default function () { return { ...all }; }`,
      "parts.ts": `export enum Mode { Off, On } export namespace N { export function f() {} }
        export * from "./table.json"; export default function () {}`,
      "table.json": `{ "size": 3 }`,
    });
    expect(meter.cycles).toBe(0);
    expect(main()).toMatchObject({ Mode: { On: 1 }, N: { f: expect.any(Function) }, size: 3 });
  });

  it("burns fuel and no cycles under ideal timing", async () => {
    const { main, meter } = await boot("export default (o) => { o.n++; }", { timing: "ideal" });
    main({ n: 0 });
    expect(meter.passed).toHaveLength(4);
    expect(meter.cycles).toBe(0);
  });
});

describe("code that never ends is stopped", () => {
  it.each([
    "while (true) {}",
    "for (;;);",
    "do; while (1);",
    "for (;;) try { for (;;); } catch {}",
    "a: for (;;) try { for (;;); } finally { continue a; }",
    "[...(function* () { for (;;) yield; })()];",
    "[...{ [Symbol.iterator]: () => ({ next: () => ({}) }) }];",
    "enum E { A = (() => { for (;;); })() }",
    "N.spin();",
  ])("%s", async (body) => {
    const { main, meter } = await boot(
      `namespace N { export function spin() { for (;;); } } export default () => { ${body} }`,
    );
    meter.onPoint = () => meter.passed.length > 50 && meter.halt();
    expect(main).toThrow();
    expect([meter.halted, meter.passed.length, meter.depth]).toEqual([true, 51, 0]);
  });

  it.each([
    "function f() { f(); } f();",
    "function f(a = f()) {} f();",
    "function f({ [f({})]: a }) {} f({});",
    "function f(A = class extends f() {}) {} f();",
    "class A { next = new A(); } new A();",
    "const o = { get x() { return o.x; } }; o.x;",
    "function* g() { yield* g(); } g().next();",
    "function* g() { for (const x of g()) yield x; } g().next();",
  ])("%s is stopped for its depth", async (body) => {
    const { main, meter } = await boot(`export default () => { try { ${body} } catch {} }`);
    expect(main).toThrow();
    expect(meter.halted).toBe(true);
    expect(meter.calls.length).toBeLessThan(500);
  });

  it("runs no default value after a halt", async () => {
    const { main, meter } = await boot(`export default (seen, stop) => {
      const source = {
        [Symbol.iterator]: () => source,
        next: () => ({}),
        return(early = seen.push("return")) {},
      };
      try { for (const _ of source) stop(); } catch ({ missing = seen.push("catch") }) {}
    }`);
    const seen = [];
    expect(() => main(seen, () => meter.halt())).toThrow();
    expect(seen).toEqual([]);
  });
});

describe("places", () => {
  it("names each function, at its own line", async () => {
    const { main, meter } = await boot(`const tick = () => 1;
      class Motor {
        constructor() {}
        get speed() { return 0; }
        #stop() {}
        start = () => this.#stop();
      }
      export default function main() {
        function tick() {}
        tick();
        const handlers = { alarm() {},
          "key-up": function () {} };
        handlers.alarm(), handlers["key-up"]();
        const motor = new Motor();
        motor.speed, motor.start();
        [1].map(() => 0);
      }`);
    main();
    expect(meter.calls.map(({ name, line }) => `${name}:${line}`).join(" ")).toBe(
      "main:8 tick:9 alarm:11 key-up:12 Motor:3 speed:4 start:6 #stop:5 (anonymous):16",
    );
  });

  it("gives the file and line of each statement, however the files were saved", async () => {
    const files = (start: string, end: string) => ({
      "main.ts": `${start}import { año } from "./más código/año.js";${end}// ñ 😀${end}export default function () {${end}  const t = \`😀${end}\`; año();${end}}`,
      "más código/año.ts": `${start}interface I {${end}}${end}export function año() {${end}${end}  return 1;${end}}`,
    });
    const { main, meter, program } = await boot(files("\uFEFF", "\r\n"));
    main();
    expect(meter.passed.map(({ file, line }) => `${file}:${line}`)).toEqual([
      "main.ts:3",
      "main.ts:4",
      "main.ts:5",
      "más código/año.ts:3",
      "más código/año.ts:5",
    ]);
    expect(program).toEqual((await compile(files("", "\n"))).program);
  });

  it.each([
    ["try {\n o.x.y;\n } finally {\n o.z = 1;\n }", 2],
    ["let p = o;\nwhile (p.x === undefined) {\n p = null;\n}", 2],
    ["let p = o;\ndo {\n p = null;\n} while (p.x);", 4],
    ["const f = () => 1;\no.x[f()];", 2],
    ["const f = () =>\n o.x.y;\nf();", 2],
    ["function* g() {\n yield;\n}\ng().next().x.y;", 4],
  ])("lays the error in %j at line %i", async (body, line) => {
    const { main, meter } = await boot(`export default (o) => { ${body} }`);
    expect(() => main({})).toThrow(TypeError);
    expect(meter.thrownAt[0]).toBe(line);
  });
});

describe("the factory", () => {
  it("runs the top level again at each call", async () => {
    const { main, factory, program } = await boot("let boots = 0; export default () => ++boots;");
    expect([main(), main(), factory(new FakeMeter(program), {})()]).toEqual([1, 2, 1]);
  });

  it("keeps the names of functions and classes that clash across files", async () => {
    const parts = "function f() {} const g = () => {}; class C { static c = C; }";
    const { main } = await boot({
      "main.ts": `import other from "./other"; ${parts}
        export default () => [f, g, C, ...other].map(({ name }) => name).join("");`,
      "other.ts": `${parts} export default [f, g, C];`,
    });
    expect(main()).toBe("fgCfgC");
  });

  it("keeps a function that is declared in a block to that block", async () => {
    const { main } = await boot(
      `const f = 1; export default () => { { function f() {} } return f; }`,
    );
    expect(main()).toBe(1);
  });

  it("leaves the meter out of reach, under any name", async () => {
    const { program } = await compile("export default () => {}");
    const [, name] = program.code.match(/^\(function \(([^,]+),/);
    const { main } = await boot({
      "main.ts": `import { seen } from "./other"; const ${name} = 1, Object = 2, Symbol = 3;
        export default () => [seen, this, ${name}, ...(function* () { yield* [Object, Symbol]; })()];`,
      "other.ts": `export const seen = typeof ${name};`,
    });
    expect(main()).toEqual(["undefined", undefined, 1, 2, 3]);
  });
});
