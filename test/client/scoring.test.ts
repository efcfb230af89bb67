import { expect, test } from "vitest";
import { overall, score } from "../../dashboard/client/views/compare/scoring.js";

const run = ({ responseMs = 10, missed = 0, latch = 0, queue = 0, waitMs = 0, handled = 9 }) => ({
  probes: { alarm: { responseMs: { max: responseMs, p50: responseMs }, missed } },
  events: { smoke: { handled, waitMs: { max: waitMs }, latencyMs: { max: 1 + waitMs } } },
  lost: { total: latch + queue, latch, queue, reset: 0 },
  resets: [],
  omitted: { resets: 0 },
});

const better = (a, b) => overall(score({ a: run(a), b: run(b) }));

test("a side with no queue wait and no queue drops is no better for it", () => {
  expect(better({ waitMs: 200, queue: 4 }, { latch: 4 })).toBe("none");
  expect(better({ waitMs: 200, queue: 4 }, { latch: 9 })).toBe("a");
});

test("a faster response wins, unless it is a hair or comes of answering fewer", () => {
  expect(better({ responseMs: 10 }, { responseMs: 5 })).toBe("b");
  expect(better({ responseMs: 10 }, { responseMs: 9.8 })).toBe("none");
  expect(better({ responseMs: 0.008 }, { responseMs: 0.005 })).toBe("none");
  expect(better({ responseMs: 10 }, { responseMs: 5, missed: 3 })).toBe("a");
  expect(better({ responseMs: 10 }, { responseMs: 5, latch: 3 })).toBe("mixed");
});

test("until a probe has had a stimulus, latency from the first cause stands in for it", () => {
  expect(better({ responseMs: null, waitMs: 50 }, { responseMs: null })).toBe("b");
  expect(better({ responseMs: null, waitMs: 50 }, { responseMs: null, handled: 2 })).toBe("none");
});
