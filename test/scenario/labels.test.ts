import { expect, test } from "vitest";
import { parseScenario } from "../../sim/platform/node/load.js";
import { labelledFinding, labelledPath, labeller } from "../../sim/scenario/labeller.js";
import { writeScenario } from "../../sim/scenario/write.js";
import { DEVICES, errorText, load } from "./reading.js";

const LABELS = `labels:
  events: { breakfast: { es: desayuno }, toast: { en: Toast, es: tostada } }
  devices: { up: subir }
  output:
    "{} done": { es: "sale: {}" }
    "{} posted, depth {}": { es: "entra {}, hay {}" }
    "aa{}aa": { es: "b{}b" }
${DEVICES}`;

test("a name with no label in the language stays as it is", () => {
  const [en, es] = ["en", "es"].map((language) => labeller(load(LABELS).labels, language));
  const types = ["breakfast", "toast", "juice", "constructor"];
  expect(types.map(en.event)).toEqual(["breakfast", "Toast", "juice", "constructor"]);
  expect(types.map(es.event)).toEqual(["desayuno", "tostada", "juice", "constructor"]);
  expect([en.device("up"), es.device("up"), es.event("up")]).toEqual(["subir", "subir", "up"]);
});

test.each([
  ["breakfast done", "sale: desayuno"],
  ["toast posted, depth 3", "entra tostada, hay 3"],
  ["$& {} done", "sale: $& {}"],
  ["breakfast", "desayuno"],
  ["breakfast done twice", "breakfast done twice"],
  ["aaa", "aaa"],
])("the line %j reads %j", (line, shown) => {
  expect(labeller(load(LABELS).labels, "es").output(line)).toBe(shown);
});

test("a path and a finding get the labels of their names, and keep the rest", () => {
  const label = labeller(load(LABELS).labels, "es");
  const paths = ["events.toast.waitMs.max", "events.juice.handled", "queues.toast.posted", "marks"];
  expect(paths.map((path) => labelledPath(path, label))).toEqual([
    "events.«tostada».waitMs.max",
    ...paths.slice(1),
  ]);
  const { evidence } = labelledFinding({ evidence: { type: "toast", by: "toast" } }, label);
  expect(evidence).toEqual({ type: "tostada", by: "toast" });
});

test("a written scenario keeps its labels", () => {
  const loaded = load(LABELS);
  expect(parseScenario(writeScenario(loaded.scenario, loaded, ""), "s.yaml").labels).toEqual(
    loaded.labels,
  );
});

test("an opening has defaults, and a question pauses it", () => {
  expect(load("").opening).toEqual({ board: true, paused: false, speed: 1 });
  expect(
    load("Opening: { View: Timeline, zoom: 0.2 s, board: no, question: Who?, until: 1s }").opening,
  ).toEqual({
    view: "timeline",
    zoomMs: 200,
    board: false,
    paused: true,
    question: { en: "Who?" },
    speed: 1,
    untilMs: 1000,
  });
});

test.each([
  ["opening:\n  view: timelin", /timeline/],
  ["opening:\n  zoom: 200", /200ms/],
  ["opening:\n  speed: 0", /least allowed/],
  ["opening:\n  paused: false\n  question: Who?", /nobody sees it/],
  ["opening:\n  questionWhen: [{ params: { oder: fifo }, question: Who? }]", /no param "oder"/],
  ["opening:\n  waitFor: [{ idle: true }]", /Add "until"/],
  ["opening:\n  waitFor: [{ atLeast: { lost.total: many } }]\n  until: 1s", /not a number/],
  ["opening:\n  answer: Lost {lost.totl}\n  question: Who?\n  until: 1s", /total/],
  ["labels:\n  breakfast: desayuno", /not a key of the labels.*events/s],
  ["labels:\n  devices: { smok: humo }", /no device "smok".*smoke/s],
  ["labels:\n  options: { fifo: FIFO }", /no option "fifo"/],
  ["labels:\n  checks: { safe: segura }", /no check "safe"/],
  ["labels:\n  probes: { alarm: alarma }", /no probe "alarm"/],
  ["labels:\n  events: { a: { fr: x } }", /"fr" is not a key/],
  ["labels:\n  events: { a: {} }", /no text/],
  ['labels:\n  output: { "{} done": hecho }', /has 1 {}, but "hecho" has 0/],
])("%j is refused at its line", (body, cause) => {
  const message = errorText(`${body}\n${DEVICES}`);
  expect(message).toMatch(/^s.yaml:2/);
  expect(message).toMatch(cause);
});
