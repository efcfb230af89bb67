import { expect, test } from "vitest";
import { parseVary } from "../../sim/experiments/vary.js";

test.each([
  ["enqueue,heavy", "enqueue heavy"],
  ["1, 2 ,4", "1 2 4"],
  ["1ms,5ms", "1ms 5ms"],
  ['[1,2],{a:1,b:2},"x,y"', '[1,2] {a:1,b:2} "x,y"'],
  ["../a.ts,../b.ts", "../a.ts ../b.ts"],
  ["0.1..0.7:0.1", "0.1 0.2 0.3 0.4 0.5 0.6 0.7"],
  ["100ms..350ms:100ms", "100ms 200ms 300ms"],
  ["500ms..1,5 S:0.25s", "500ms 750ms 1000ms 1250ms 1500ms"],
  ["0..1ms:500µs", "0us 500us 1000us"],
  ["20ms..5ms:5ms", "20ms 15ms 10ms 5ms"],
  ["-1..1:1", "-1 0 1"],
  ["1MHz..2MHz:500kHz", "1000kHz 1500kHz 2000kHz"],
  ["3..3:1", "3"],
])("%s", (written, values) => {
  expect(parseVary(`params.x=${written}`, 10)).toEqual({
    path: "params.x",
    values: values.split(" "),
  });
});

test.each([
  ["params.x", "Expected a path and its values"],
  ["x=a,,b", "One of the values is empty"],
  ["x=0,5ms,1ms", '"0,5ms" is ambiguous'],
  ["x=1..5", "A range is from..to:step"],
  ["x=1..5:0", "The step is 0"],
  ["x=100..900ms:100ms", "The units do not go together"],
  ["x=1ms..5Hz:1ms", "The units do not go together"],
  ["x=1..many:1", '"many" is not a number'],
  ["x=1,000..2,000:1", "ambiguous"],
  ["x=0..1h:1us", "3,600,000,001 values, over the limit of 10"],
])("%s is refused", (typed, cause) => {
  expect(() => parseVary(typed, 10)).toThrow(cause);
});
