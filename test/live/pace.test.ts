import { expect, onTestFinished, test, vi } from "vitest";
import { Pace } from "../../sim/session/run/pace.js";

test("a run is behind only while the speed that it reports is too low", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const pace = new Pace(1, 0);
  const after = (wallMs, atMs) => {
    vi.advanceTimersByTime(wallMs);
    pace.reached(atMs);
    return [pace.behind, pace.actualSpeed];
  };
  expect(after(1000, 1000)).toEqual([false, 1]);
  expect(after(500, 1100)).toEqual([true, 0.2]);
  expect(after(1000, 2100)).toEqual([false, 1]);
  expect(after(400, 2200)).toEqual([true, 0.25]);
});
