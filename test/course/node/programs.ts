// Random programs whose order Node determines. Load can only make Node take longer, so each kind
// is built so that taking longer changes nothing.
import { Random } from "../../../hal/mcu/random.js";

const AFTER_CALLBACK = ["nextTick", "queueMicrotask"];
const TIMERS = ["setTimeout", "setTimeout", "setInterval"];
const LONGEST_MS = 3;

function dice(seed) {
  const random = new Random(seed, "programs");
  const below = (count) => Math.floor(random.next() * count);
  return { below, pick: (options) => options[below(options.length)] };
}

/**
 * Every callback outlasts the longest timer, so each timer is due at the first timers phase after
 * the callback that set it. Within that rule, anything may be nested in anything.
 */
export function busyProgram(seed) {
  const { below, pick } = dice(seed);
  const nodes = [];

  function callsAllowed(phase, call) {
    // Whether such a timer wakes the timers phase that is just ending depends on libuv's version.
    const noTimers = phase === "timers" && AFTER_CALLBACK.includes(call);
    // Windows alone runs a close that another close began within the same phase.
    const noClose = phase === "close" && process.platform === "win32";
    return [
      ...AFTER_CALLBACK,
      ...["setImmediate", "setImmediate", "io", "clear"],
      ...(noTimers ? [] : TIMERS),
      ...(noClose ? [] : ["close"]),
    ];
  }

  function grow(parent, phase, depth) {
    // A short timer set after a long one would race it, so within a callback they never shrink.
    let ms = parent.call === "setInterval" ? parent.ms : 0;
    for (let left = depth === 0 ? 4 + below(3) : below(5 - depth); left > 0; left--) {
      const call = pick(callsAllowed(phase, parent.call));
      const node = { id: `${call} ${nodes.length}`, call, ms: 0, body: [] };
      if (TIMERS.includes(call)) node.ms = ms = Math.min(ms + below(2), LONGEST_MS);
      if (call === "setInterval") node.times = 2 + below(2);
      nodes.push(node);
      parent.body.push(node);
      const next = AFTER_CALLBACK.includes(call) ? phase : TIMERS.includes(call) ? "timers" : call;
      if (call !== "clear") grow(node, next, depth + 1);
    }
  }

  const program = { id: "main", body: [] };
  grow(program, "main", 0);
  const clearable = nodes.filter(({ call }) => call.startsWith("set"));
  for (const node of nodes.filter(({ call }) => call === "clear")) {
    const target = pick(clearable);
    node.call = target ? target.call.replace("set", "clear") : "clearTimeout";
    node.target = target?.id;
  }
  // Two more than the longest, since libuv's clock counts whole milliseconds and may lag by one.
  return { program, pauseMs: LONGEST_MS + 2 };
}

/**
 * Callbacks take no time, so the loop really waits for its timers. Only one thing is awaited at a
 * time, and it has company only where the order of the phases puts that company first.
 */
export function idleProgram(seed) {
  const { below, pick } = dice(seed);
  let count = 0;
  const node = (call, ms, body) => ({ id: `${call} ${count++}`, call, ms, body });
  const some = (calls, depth) =>
    Array.from({ length: below(4 - depth) }, () =>
      node(pick(calls), 0, some(AFTER_CALLBACK, depth + 1)),
    );

  function bodyOf(call, links) {
    const next = links === 0 ? undefined : pick(["setTimeout", "io", "setImmediate"]);
    const checkComesFirst = call === "io" || (call === "setTimeout" && next !== "io");
    const body = some(
      [...AFTER_CALLBACK, ...(checkComesFirst ? ["setImmediate", "close"] : [])],
      0,
    );
    if (next) body.splice(below(body.length + 1), 0, node(next, below(8), bodyOf(next, links - 1)));
    return body;
  }
  return { program: { id: "main", body: bodyOf("main", 5) }, pauseMs: 0 };
}
