// Judges a run in the plainest way, from what it exported: it writes down the state of every
// cycle, and then reads the manual's rules off that table. It shares no code with the engine.

/** From a Perfetto trace: for each device and each value, an array with an entry for each cycle. */
export function statesOf(traceText, cycles, cycleUs) {
  const active = {};
  const values = {};
  for (const { ph, cat, name, ts, args } of JSON.parse(traceText).traceEvents) {
    const start = Math.round(ts / cycleUs);
    if (cat === "device") {
      active[name] ??= Array(cycles).fill(false);
      active[name].fill(ph === "B", start);
    } else if (cat === "shown") {
      const length = Math.round(args.overUs / cycleUs);
      values[name] ??= [];
      for (let cycle = start; cycle < cycles; cycle++) {
        values[name][cycle] = (ahead) => {
          const done = cycle + ahead - start;
          return done >= length ? args.to : args.from + ((args.to - args.from) * done) / length;
        };
      }
    }
  }
  return { active, values, cycles, inCycles: (ms) => Math.round((1000 * ms) / cycleUs) };
}

/** A state must last some time, so a stretch looks a little way into each cycle. */
const JUST_AFTER = 1e-6;

/** `condition` is as a file gives it. */
function holds(states, condition, cycle, ahead = JUST_AFTER) {
  if (Array.isArray(condition)) return condition.every((part) => holds(states, part, cycle, ahead));
  if (condition.not) return !holds(states, condition.not, cycle, ahead);
  if (condition.startsWith("not ")) return !holds(states, condition.slice(4), cycle, ahead);
  const [name, sign, limit] = condition.split(" ");
  if (!sign) return states.active[name]?.[cycle] ?? false;
  const gap = states.values[name][cycle](ahead) - Number(limit);
  return { "<": gap < 0, "<=": gap <= 0, "=": gap === 0, ">=": gap >= 0, ">": gap > 0 }[sign];
}

/** Each unbroken run of cycles in which `test` is true, as [start, end]. */
function stretches(from, to, test) {
  const found = [];
  for (let cycle = from; cycle < to; cycle++) {
    if (!test(cycle)) continue;
    if (found.at(-1)?.[1] === cycle) found.at(-1)[1]++;
    else found.push([cycle, cycle + 1]);
  }
  return found;
}

/** The cycles at which the check's violations start, or null if it was never tried. */
export function violationsOf(states, check) {
  const time = (key, otherwise) =>
    key in check ? states.inCycles(Number.parseFloat(check[key])) : otherwise;
  const [from, to] = [time("from", 0), Math.min(time("to", Infinity), states.cycles)];
  if (check.is) {
    const at = time("at");
    if (at >= states.cycles) return null;
    return holds(states, check.is, at, 0) ? [] : [at];
  }
  if (check.when) {
    const triggers = stretches(0, to, (cycle) => holds(states, check.when, cycle));
    const windows = triggers.flatMap(([start]) => {
      const end = start + time("within") + 1;
      const responses = stretches(start, Math.min(end, to), (at) => holds(states, check.then, at));
      const answered = responses.length > 0;
      return start >= from && (answered || end <= to) ? { start, answered } : [];
    });
    if (windows.length === 0) return null;
    return windows.filter(({ answered }) => !answered).map(({ start }) => start);
  }
  if (from >= to) return null;
  const isBad = (cycle) =>
    check.never ? holds(states, check.never, cycle) : !holds(states, check.always, cycle);
  return stretches(from, to, isBad)
    .filter(([start, end]) => end - start > time("for", 0))
    .map(([start]) => start);
}

/** The lengths in cycles of a device's whole stretches and periods, and its duty. */
export function edgesOf({ active, cycles }, device) {
  const lit = stretches(0, cycles, (cycle) => active[device]?.[cycle]);
  const on = lit.filter(([, end]) => end < cycles).map(([start, end]) => end - start);
  const off = lit.slice(1).map(([start], index) => start - lit[index][1]);
  const period = off.map((length, index) => on[index] + length);
  const sum = (lengths) => lengths.reduce((total, length) => total + length, 0);
  return { on, off, period, duty: off.length > 0 ? 1 - sum(off) / sum(period) : null };
}

/** From a run's facts: each piece of that work, with its first cause, its end and whether it was lost. */
export function workOf({ facts, irqs, durationMs: endMs }, label) {
  const work = [];
  const isLine = label.startsWith("irq:");
  const name = isLine ? label.slice(4) : label;
  const served = new Set(facts.map((fact) => fact.kind === "span" && fact.journey));
  let latchedMs = 0;
  for (const [index, fact] of facts.entries()) {
    const { kind, atMs, causeMs, fate, outcome } = fact;
    if (kind === "span" && fact.lane === (isLine ? "isr" : "handler") && fact.name === name) {
      work.push({ causeMs, endMs: fact.endMs, ended: fact.ended });
    } else if (kind === "waiting" && fact.event.type === label) {
      work.push({ causeMs: fact.event.causeMs, endMs, ended: "open" });
    } else if (kind === "journey" && fact.type === label && fate !== "coalesced") {
      if (fate !== "handled") work.push({ causeMs, endMs: fact.fateMs, ended: "lost" });
      else if (!served.has(fact.id)) {
        // It left its queue just before a reset, or the end.
        const reset = facts.slice(index).find((later) => later.kind === "reset");
        work.push({ causeMs, endMs: reset?.atMs ?? endMs, ended: reset ? "reset" : "open" });
      }
    } else if (kind === "request" && isLine && fact.line === name) {
      if (outcome === "lost") work.push({ causeMs: atMs, endMs: atMs, ended: "lost" });
      else if (outcome === "latched") latchedMs = atMs;
      else {
        work.push({
          causeMs: latchedMs,
          endMs: atMs,
          ended: outcome === "wiped" ? "lost" : "open",
        });
      }
    }
  }
  if (isLine && irqs[name]?.pending) work.push({ causeMs: latchedMs, endMs, ended: "open" });
  return work;
}
