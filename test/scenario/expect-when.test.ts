import { expect, test } from "vitest";
import { parseScenario } from "../../sim/platform/node/load.js";
import { withParams } from "../../sim/scenario/format.js";

const HEAD = `firmware: main.ts
params: { order: fifo, logs: 4 }
controls: { order: { label: Order, options: [fifo, priority] } }
expect: { resets.count: 0 }
expectWhen:
`;
const TEXT = `${HEAD}
  - { params: { order: fifo, logs: 4 }, expect: { marks.count: 80, resets.count: 1 } }
  - { params: { order: Priority }, expect: { marks.count: 0 } }
  - { params: { logs: 4 }, expect: { marks.count: 7 } }
`;

test.each([
  [{}, { "marks.count": 80 }],
  [{ order: "priority" }, { "marks.count": 0 }],
  [{ order: "priority", logs: 9 }, { "marks.count": 0 }],
  [{ logs: 9 }, {}],
])("with %o, expectWhen adds %o", (params, added) => {
  const wanted = { "resets.count": 0, ...added };
  expect(parseScenario(TEXT, "s.yaml", { params }).scenario.expect).toEqual(wanted);
  expect(withParams(parseScenario(TEXT, "s.yaml"), params).expect).toEqual(wanted);
});

test.each([
  ["oder: fifo", /s\.yaml:6.*no param "oder".*"order"/s],
  ["order: priorty", /s\.yaml:6.*"priorty" is not among the options.*"priority"/s],
])("an entry for %s could never apply, and is refused", (params, message) => {
  const text = `${HEAD}  - { params: { ${params} }, expect: { marks.count: 0 } }`;
  expect(() => parseScenario(text, "s.yaml")).toThrow(message);
});
