// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are source code

// Random TypeScript that always ends, and that logs what it computes and in what order.
// In a rule, a capitalised word between « and » is replaced by a rule of that kind, and ¤ by a
// number that is new for each use of the rule.

const PRELUDE = `
let a: any = 1, b: any = 2, own: any = 3, big: any = 5n, text: any = "ab", none: any = null;
let m = 0, $m = 1, $m0$ = 2, $m0$t0 = 3, cpu = 4, left = 5, trap = 6, undefined_ = 7, Int32Array = 8;
let list: any = [3, 1, 2], bytes = new Uint8Array(4), fn: any = () => 0;
const o: any = {
  n: 1, list: [4, 5], none: null, inner: { n: 2, list: [6] },
  get watched() { log("get"); return this.n; },
  set watched(value) { log("set", value); this.n = value; },
  self() { log("self", this === o); return this; },
  map(value: any) { return value; },
  set(value: any) { return value; },
};
const key = { toString() { return "n"; } };
const boxed = { valueOf() { log("valueOf"); return 2; } };
const note = <T,>(value: T): T => (log("note", value), value);
const touch = () => { a = 7; b++; o.n += 2; list[0] = 9; m = $m = $m0$ = $m0$t0 = cpu = left = trap = 1; return 1; };
const counter = (n: number) => ({
  [Symbol.iterator]() { return this; },
  next: () => ({ done: n-- <= 0, value: n }),
  return(unused = log("closing")) { log("closed"); return {}; },
});
const tag = (parts: TemplateStringsArray, ...values: any[]) => parts.raw.join("|") + values.length;
class Base { n = 1; get up() { log("up"); return this.n; } set up(v) { this.n = v; } twice(v: any) { return v * 2; } }
`;

/** The first list of each kind has no nesting, and is used once a program is deep enough. */
const RULES: Record<string, [string[], string[]]> = {
  Variable: [["a", "b", "own", "m", "$m", "$m0$", "$m0$t0", "cpu", "left", "trap", "none"], []],
  Target: [
    ["«Variable»", "«Variable»", "o.n", "o.watched", "list[0]", "bytes[1]", "o.inner.n", "o[key]"],
    [
      'note(o)[note("n")]',
      "o.self().n",
      "list[«Value» & 1]",
      "(o as any).n",
      "o!.inner!.n",
      "o.none.n",
    ],
  ],
  Operator: [
    ["=", "=", "+=", "-=", "*=", "%=", "**=", "<<=", ">>>=", "&=", "|=", "^=", "&&=", "||=", "??="],
    [],
  ],
  Binary: [["+", "-", "*", "/", "<", ">", "===", "!=", "&", "<<", "&&", "||", "??", ","], []],
  List: [
    ["list", "o.list", "[2, 1]", "o.inner.list"],
    [
      "[«Value», ...«List»]",
      "«List».slice(«Value»)",
      "«List».concat(«List», «Value»)",
      "«List».map((x: any, i = «Value») => «Value»)",
      "«List».filter(Boolean)",
      "«List».reverse()",
      "«List»['slice']().fill(«Value»)",
      "Array.from(counter(2))",
      "new Array(2).fill(«Value»)",
      "Array(«Value» & 1)",
      "[...new Set(«List»)]",
      "Object.values({ a, b, k: «Value» })",
      "[...(function* () { yield «Value»; a += yield; yield* «List»; «Statement» })()]",
      "«Chain»?.slice(0)",
      "(«Chain» ?? list).slice()",
      "text.split('')",
      "[...new Uint8Array(«List»)]",
    ],
  ],
  Start: [["o", "o", "o.none", "none", "o.inner", "note(o)", "(o?.inner)", "(o.none?.self)"], []],
  Link: [
    [
      ".list",
      "?.list",
      "?.inner",
      ".inner",
      "?.none",
      "?.self()",
      ".self?.()",
      ".missing?.()",
      ".self()",
      "?.['list']",
    ],
    [
      ".slice(«Value»)",
      "?.slice()",
      ".slice?.(0)",
      "?.[«Value»]",
      ".map(note)",
      "?.set(«Value»)",
      ".concat(«List»)",
      "?.list.slice()",
      "?.list.pop()",
      ".length",
    ],
  ],
  Chain: [["o?.list"], ["«Start»«Link»", "«Start»«Link»«Link»", "«Start»«Link»«Link»«Link»«Link»"]],
  Function: [
    ["() => 1", "function () {}", "class {}", "function named() {}", "function* () {}"],
    [
      "(x = «Value») => «Value»",
      "(x: any) => ({ x, y: «Value» }).y",
      "function (this: any, ...rest: any[]) { «Statement» return arguments.length; }",
      "({ x = «Value», [note('y')]: y = «Function» } = {} as any, [z] = «List») => [x, y.name, z]",
      "function (x = 1, y = () => x) { var x = 5; return [x, y()]; }",
      "(C = class extends (note(0), Base) { static s = «Value»; [note('k')] = «Value»; }) => [C.name, C.s, new C()]",
    ],
  ],
  Value: [
    ["0", "1", "2", "-1", "0.5", "'s'", "null", "true", "«Target»", "«Target»", "boxed", "touch()"],
    [
      "(«Value» «Binary» «Value»)",
      "(«Value» ? «Value» : «Value»)",
      "note(«Value»)",
      "(!«Value»)",
      "(typeof «Value»)",
      "(«Target» «Operator» «Value»)",
      "(«Target» «Operator» «Value»)",
      "(«Target»++)",
      "(--«Target»)",
      "(a = a + «Value»)",
      "(o.n = «Value» + o.n)",
      "(list[0] = «Value» ? list[0] + «Value» : 1)",
      "(big++ > 6n)",
      "String(big *= 2n)",
      "(«Value» as any)",
      "(<any>«Value»)",
      "(«Value» satisfies unknown)",
      "`<${«Value»}\n>`",
      "tag`a${«Value»}\\n`",
      "«List».length",
      "«List».indexOf(«Value»)",
      "«List».join()",
      "Math.max(...«List»)",
      "(«Function»)()",
      "(fn = «Function»).name",
      "(o.f = «Function»).name",
      "(none ??= «Function»)?.name",
      "(o.g ||= «Function»).name",
      "(fn = «Function», fn.name)",
      "«Chain»",
      "«Chain»",
      "(delete «Start»?.list.slice().length2)",
      "(o?.list.slice().concat)(1).length",
      "(0, o.map)(«Value»)",
      "([«Target», «Target» = «Value»] = «List»).length",
      "({ n: «Target», k: «Target» = «Value», ...o.rest } = o.inner).n",
      "/s|1/.test(«Value»)",
      "text.replace(/a/, () => «Value»)",
      "(bytes.set([«Value»], 1), bytes[1])",
      "new Map().set(«Value», 1).size",
      "new (note(Base))().n",
      "new (o.list.slice().constructor)(2).length",
      "('n' in o)",
      "({ a, «Variable», get g() { return «Value»; } }).g",
      "JSON.stringify(«List»)",
      "({ __proto__: o, f() { return super.n «Operator» «Value»; } }).f()",
      "(void «Value»)",
      "(- - «Value»)",
    ],
  ],
  Body: [
    ["log('body');", ";", "{}"],
    [
      "«Target» «Operator» «Value»;",
      "{ «Statement» }",
      "{ «Statement» «Statement» }",
      "if («Value») «Body»",
    ],
  ],
  Statement: [
    [
      "log(«Target»);",
      "«Target»++;",
      "--«Target»;",
      "touch();",
      "type T¤ = number;",
      "interface I¤ { n: number }",
    ],
    [
      "log(«Value»);",
      "log(«Value», «List»);",
      "«Target» «Operator» «Value»;",
      "«Target» «Operator» «Value»;",
      "[«Target», «Target»] = [«Value», «Value»];",
      "list = «List».slice(0, 4);",
      "Object.assign(o, { n: «Value» });",
      "const t¤ = a; «Statement» a = t¤ + 1;",
      "let t¤ = o.n; «Statement» t¤ += «Value»; o.n = t¤;",
      "const t¤ = list[0]; «Statement» list[0] = t¤;",
      "const t¤ = b; «Statement» const u¤ = [t¤, «Value»]; b = u¤[0];",
      "var v¤ = «Value», { n: w¤ = «Value» } = o; log(v¤, w¤);",
      "if («Value») «Body» else «Body»",
      "if («Value») if («Value») «Body» else «Body»",
      "for (let i = 0; i < 2; i++) «Body»",
      "for (let i = 0, f = () => i; i < 2; i++, «Value») { log(f()); «Statement» }",
      "for (var i¤ = ('n' in o) ? 0 : 1; ; ) { «Statement» break; }",
      "for (const x of «List».slice(0, 2)) «Body»",
      "for (const k in { p: 1, q: 2 }) { log(k); «Statement» }",
      "for («Target» of counter(2)) { «Statement» if («Value») break; }",
      "for (const [x = «Value»] of [[], [1]]) log(x);",
      "let n¤ = 2; while (n¤-- > 0) «Body»",
      "let n¤ = 2; do «Body» while (--n¤ > 0);",
      "x¤: for (const i of counter(2)) { y¤: w¤: for (const j of counter(2)) { if («Value») continue x¤; «Statement» if («Value») break y¤; } }",
      "z¤: { «Statement» if («Value») break z¤; «Statement» }",
      "z¤: if («Value») { «Statement» break z¤; }",
      "z¤: «Target»++;",
      "switch («Value») { case 1: «Statement» case «Value»: log('two'); break; default: «Statement» case 's': }",
      "try { «Statement» throw { k: «Value» }; } catch ({ k = note(1), missing = «Value» }: any) { log(k, missing); }",
      "try { «Statement» } catch { «Statement» } finally { «Statement» }",
      "try { «Statement» } finally { log('finally'); }",
      "try { throw 1; } catch (e) { var e: any = «Value»; log(e); }",
      "for (const i of counter(2)) { try { «Statement» throw 0; } finally { continue; } }",
      "log((() => { try { return «Value»; } finally { «Statement» } })());",
      "log(f¤(1), f¤.name); function f¤(x: number): any; function f¤(x: any) { «Statement» return x > 0 ? f¤(x - 1) : «Value»; }",
      "log((function (p: any) { log(typeof p, typeof q); function p() {} function q() { return 1; } var q = «Value»; function r() { return 1; } function r() { return 2; } return [q, r()]; })(1));",
      "{ const note = () => 1; function touch() {} class Base { static me = Base; } log(note.name, touch.name, Base.name); }",
      "function* g¤(x = «Value»): any { try { o.n += yield x; yield* counter(2); } catch (e) { yield «Value»; } finally { «Statement» yield 9; } } const h¤ = g¤(); log(h¤.next(), h¤.«Resume»(1), h¤.«Resume»(2), h¤.«Resume»(3));",
      "class C¤ extends Base { #p: any = «Value»; static s = «Value»; f = «Function»; declare d: number; static { «Statement» } get #q() { log('#q'); return this.#p; } set #q(v) { this.#p = v; } constructor(public x = «Value», private y?: number) { super(); «Statement» } go() { return [this.«Member» «Operator» «Value», this.«Member»++, super.up «Operator» «Value», --super['up'], super.twice(«Value»), #p in this, this?.#p?.toString().slice(0), this.f.name]; } static *[Symbol.iterator]() { yield this.s; } } log(new C¤().go(), [...C¤], C¤.name);",
      "abstract class A¤<T> { abstract f(): T; accessor n: any = «Value»; static me = () => A¤; } log(new (A¤ as any)().n++, A¤.name);",
      "enum E¤ { A, B = 4, C = (() => { «Statement» return 1; })(), D = 'd' } const enum K¤ { X = 2 } log(E¤, K¤.X);",
      "const d¤ = (f: any, c: any) => { log(c.name); return f; }; class D¤ { @d¤ go() { return «Value»; } } log(new D¤().go());",
      "{ using r = { [Symbol.dispose ?? Symbol.for('Symbol.dispose')]() { log('disposed'); } }; log(«Value»); }",
      "{ function inner¤() {} } log(typeof inner¤);",
      "log(«Value» / /s/.exec('s')!.length, a < !--b);",
      "try { log(late¤); } catch (e) { log('early'); } var late¤ = 1;",
    ],
  ],
  Member: [["#p", "#q", "x", "up"], []],
  Resume: [["next", "next", "throw", "return"], []],
};

/** Statements that use `log`, and declare all else that they use. */
export function randomStatements(random: () => number): string {
  let unique = 0;
  const expand = (kind: string, depth: number): string => {
    const [flat, nested] = RULES[kind];
    const rules = nested.length > 0 && random() < depth / 2 ? nested : flat;
    return rules[Math.floor(random() * rules.length)]
      .replaceAll("¤", `_${unique++}`)
      .replace(/«(\w+)»/g, (_, inner) => expand(inner, depth - 1));
  };
  const statements = Array.from(
    { length: 12 },
    () => `try { ${expand("Statement", 4)} } catch (error: any) { log("threw", error?.name); }`,
  );
  return `${PRELUDE}${statements.join("\n")}\nlog(a, b, own, o.n, list, bytes, m, $m, $m0$, $m0$t0, cpu, left, trap);`;
}
