// Each way in which a turn can change something. A step takes many turns to reach its end and then
// leaves a mark, so a change that the meter misses moves that mark.

/** `#` becomes a number of its own, and `@` becomes `#`. `top` goes outside `main`, and `setUp` before the loop. */
interface Change {
  top?: string;
  setUp?: string;
  step: string;
}

const counted = (count: string, change: string): string =>
  `if (${count} < 20) { ${change}; if (${count} >= 20) hal.mark("done #"); }`;
const growing = (change: string, more = ""): Change => ({
  setUp: `const list# = []; ${more}`,
  step: counted("list#.length", change),
});
const shared = (change: string, more = ""): Change => ({
  top: `let n# = 0; ${more}`,
  step: counted("n#", change),
});
const property = (change: string, more = ""): Change => ({
  setUp: `const o# = { n: 0 }; ${more}`,
  step: counted("o#.n", change),
});
const local = (change: string): Change => ({ setUp: "let n# = 0;", step: counted("n#", change) });
/** `advance` gives something true until its source runs out. */
const draining = (setUp: string, advance: string): Change => ({
  setUp: `let over# = false; ${setUp}`,
  step: `if (!over# && !(${advance})) { over# = true; hal.mark("done #"); }`,
});
const ONES = "Array(20).fill(1)";

export const CHANGES: Record<string, Change> = {
  "a local": local("n# = n# + 1"),
  "a local in a pattern": local("[n#] = [n# + 1]"),
  "a local in the head of a for…of": local("for (n# of [n# + 1]);"),
  "a local in an inner loop": local("for (let more = true; more; more = false) n#++"),
  "a var": { setUp: "var n# = 0;", step: counted("n#", "var n# = n# + 1") },
  "a shared var": {
    setUp: "var n# = 0; const see# = () => n#;",
    step: counted("n#", "var n# = n# + 1"),
  },
  "a shared variable": shared("n# = n# + 1"),
  "a shared variable, counted": shared("n#++"),
  "a shared variable in a pattern": shared("({ n# } = { n#: n# + 1 })"),
  "a shared variable in a helper": shared("up#()", "function up#() { n# += 1; }"),
  "a shared variable in a default value": shared("up#()", "function up#(x = n#++) {}"),
  "a shared variable in a callback": shared("[1].forEach(() => n#++)"),
  "a property": property("o#.n += 1"),
  "a property by its key": property("o#[key#] += 1", 'const key# = "n";'),
  "a property in the head of a for…of": property("for (o#.n of [o#.n + 1]);"),
  "a property, by Object.assign": property("Object.assign(o#, { n: o#.n + 1 })"),
  "a property, by Reflect.set": property('Reflect.set(o#, "n", o#.n + 1)'),
  "a new property that is undefined": {
    setUp: "const o# = {};",
    step: counted("Object.keys(o#).length", "o#[Object.keys(o#).length] = undefined"),
  },
  "a deleted property": draining(
    `const o# = { ...${ONES} };`,
    "Object.keys(o#).length && delete o#[Object.keys(o#)[0]]",
  ),
  "a private field": {
    top: "class C# { @n = 0; up() { this.@n = this.@n + 1; } read() { return this.@n; } }",
    setUp: "const c# = new C#();",
    step: counted("c#.read()", "c#.up()"),
  },
  "a getter": shared("o#.up.toFixed()", "const o# = { get up() { return n#++; } };"),
  "a setter": shared("o#.up = undefined", "const o# = { set up(_) { n#++; } };"),
  "a retained word": { step: counted("hal.retained[#]", "hal.retained[#] += 1") },
  push: growing("list#.push(1)"),
  "push in an optional chain": growing("list#?.push(1)"),
  "push by its key": growing("list#[key#](1)", 'const key# = "pu" + "sh";'),
  "push under another name": growing("o#.read(1)", "const o# = { read: list#.push.bind(list#) };"),
  "push by call": growing("list#.push.call(list#, 1)"),
  "push on a result": growing("get#().push(1)", "const get# = () => list#;"),
  "push as a callback": growing(
    "one#.forEach(add#)",
    "const one# = [1], add# = list#.push.bind(list#);",
  ),
  "push in a template": growing("list#.push`a`"),
  "push in a destructuring": growing("const { x } = list#.push(1)"),
  "push as valueOf": growing("+o#", "const o# = { valueOf: list#.push.bind(list#, 1) };"),
  "push as a getter": growing(
    "o#.x",
    'const o# = Object.defineProperty({}, "x", { get: list#.push.bind(list#, 1) });',
  ),
  "a set": { setUp: "const s# = new Set();", step: counted("s#.size", "s#.add(s#.size)") },
  "a regular expression": draining('const r# = /a/g, text# = "a".repeat(20);', "r#.test(text#)"),
  "a generator": draining(
    `const g# = (function* () { for (let i = 0; i < 20; i++) yield 1; })();`,
    "g#.next().value",
  ),
  "a kept iterator": draining(
    `const i# = ${ONES}.values(); const first# = ([one]) => one;`,
    "first#(i#)",
  ),
  "Math.random": draining("", "Math.random() > 0.03"),
  "a queue": draining(
    `const q# = new EventQueue(hal, { capacity: 20 }); for (let i = 0; i < 20; i++) q#.post("a");`,
    "q#.take()",
  ),
  "the worker": draining("for (let i = 0; i < 20; i++) hal.worker.start(0);", "hal.worker.take()"),
  "the exact time": draining("", "hal.trace.now() < 1.3"),
  "a floating analog pin": draining("", 'hal.adc.read("A3") > 0.1'),
};

/** The change, with names that no other in the program has. */
export function numbered(change: Change, number: number): Required<Change> {
  const fill = (text = ""): string => text.replaceAll("#", String(number)).replaceAll("@", "#");
  return { top: fill(change.top), setUp: fill(change.setUp), step: fill(change.step) };
}
