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
/** `install` makes `use` call `add#` with no call in the text. */
const hooked = (install: string, use = "+o#"): Change =>
  growing(use, `const add# = list#.push.bind(list#, 1), key# = "value" + "Of"; ${install}`);
const getter = (install: string): Change => hooked(install, "o#.x");
const kept = (iterator: string): Change =>
  draining(`const i# = ${iterator}; const first# = ([one]) => one;`, "first#(i#)");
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
  "Object.assign, reached through the HAL": property("hal.constructor.assign(o#, { n: o#.n + 1 })"),
  "retained words, by fill": {
    step: counted("hal.retained[#]", "hal.retained.fill(hal.retained[#] + 1, #, # + 1)"),
  },
  "push in a critical section": growing(
    "hal.irq.critical(add#)",
    "const add# = list#.push.bind(list#, 1);",
  ),
  "a set": { setUp: "const s# = new Set();", step: counted("s#.size", "s#.add(s#.size)") },
  "a regular expression": draining('const r# = /a/g, text# = "a".repeat(20);', "r#.test(text#)"),
  "a generator": draining(
    `const g# = (function* () { for (let i = 0; i < 20; i++) yield 1; })();`,
    "g#.next().value",
  ),
  "a kept iterator": kept(`${ONES}.values()`),
  "an iterator made by a computed name": kept(`${ONES}["val" + "ues"]()`),
  "a kept iterator of a Map": kept(`new Map(${ONES}.entries()).entries()`),
  "a kept iterator of matches": kept('"a".repeat(20)["match" + "All"](/a/g)'),
  "an array that a subclass hands to map": {
    top: "const o# = [0]; class L# extends Array { constructor() { return o#; } }",
    setUp: "const l# = Object.setPrototypeOf([1], L#.prototype);",
    step: counted("o#[0]", "l#.map(() => o#[0] + 1)"),
  },
  "Math.random": draining("", "Math.random() > 0.03"),
  "a queue": draining(
    `const q# = new EventQueue(hal, { capacity: 20 }); for (let i = 0; i < 20; i++) q#.post("a");`,
    "q#.take()",
  ),
  "the worker": draining("for (let i = 0; i < 20; i++) hal.worker.start(0);", "hal.worker.take()"),
  "the exact time": draining("", "hal.trace.now() < 1.3"),
  "a floating analog pin": draining("", 'hal.adc.read("A3") > 0.1'),
};

/** Changes that the meter cannot see. They turn skipping off for the whole run. */
export const HIDDEN: Record<string, Change> = {
  "a property, by Reflect.set": property('Reflect.set(o#, "n", o#.n + 1)'),
  "push as valueOf": hooked("const o# = { valueOf: add# };"),
  "push as join": hooked("const o# = []; o#.join = add#;"),
  "push under a computed key": hooked("const o# = { [key#]: add# };"),
  "push in a computed field": hooked("const o# = new (class { [key#] = add#; })();"),
  "push stored by key": hooked("const o# = {}; o#[key#] = add#;"),
  "push stored by a key that is an object": hooked("const o# = {}; o#[[key#]] = add#;"),
  "push stored by a pattern": hooked("const o# = {}; [o#[key#]] = [add#];"),
  "push stored through super": hooked("const o# = { set() { super[key#] = add#; } }; o#.set();"),
  "push from entries": hooked("const o# = Object.fromEntries([[key#, add#]]);"),
  "push from a reviver": hooked(
    `const o# = JSON.parse('{"valueOf":0}', (key, value) => (key ? add# : value));`,
  ),
  "push defined as valueOf": hooked("const o# = Object.defineProperty({}, key#, { value: add# });"),
  "push under a symbol": hooked("const S# = Symbol, o# = { [S#.toPrimitive]: add# };"),
  "an iterator made by a symbol that was found": draining(
    `const [s#] = Object.getOwnPropertySymbols(String.prototype), left# = Array(20).fill({ value: 1 });
    left#.push({ done: true });
    const end# = { next: left#.shift.bind(left#) }, i# = { [s#]: () => end# }, first# = ([one]) => one;`,
    "first#(i#)",
  ),
  "push as a getter": getter('const o# = Object["define" + "Property"]({}, "x", { get: add# });'),
  "push as one of many getters": getter(
    'const o# = Object["define" + "Properties"]({}, { x: { get: add# } });',
  ),
  "push as a new object's getter": getter(
    "const O# = Object, o# = O#.create(null, { x: { get: add# } });",
  ),
  "push as an old-style getter": getter('const o# = {}; o#["__define" + "Getter__"]("x", add#);'),
  "push in a copy of the HAL": growing(
    "q#.take()",
    "const q# = new EventQueue({ ...hal, trace: { ...hal.trace, charge: list#.push.bind(list#) } });",
  ),
  "push as a queue's own method": hooked(
    'const q# = new EventQueue(hal); q#["take" + "Posted"] = add#;',
    "q#.take()",
  ),
};

/** The change, with names that no other in the program has. */
export function numbered(change: Change, number: number): Required<Change> {
  const fill = (text = ""): string => text.replaceAll("#", String(number)).replaceAll("@", "#");
  return { top: fill(change.top), setUp: fill(change.setUp), step: fill(change.step) };
}
