// The scenario format from the top: plain data in, a checked `Scenario` out.

import type { Probe, Scenario } from "../engine/scenario.js";
import { type Message, message } from "../messages/message.js";
import { spelt } from "../spelling.js";
import { checkNamedIn, deadlines, readChecks, typedChecks } from "./checks.js";
import { deviceNamed, deviceSchema, readDevice } from "./device.js";
import {
  type ConditionalExercise,
  exercise,
  exerciseFor,
  readExercise,
} from "./exercise/exercise.js";
import { exerciseLabels } from "./exercise/labels.js";
import { exerciseOpening } from "./exercise/opening.js";
import {
  asWritten,
  checkFirmwareOrExercise,
  checkIndentation,
  gives,
} from "./exercise/other-keys.js";
import { expectations } from "./expect.js";
import {
  type ConditionalExpectations,
  checkConditions,
  expectationsFor,
  expectWhen,
} from "./expect-when.js";
import {
  about,
  type Field,
  type JsonSchema,
  keyword,
  list,
  mapping,
  name,
  named,
  optional,
  readLater,
  section,
  text,
  withDefault,
} from "./field.js";
import { checkLabels, type Labels, labels } from "./labels.js";
import { LIMITS } from "./limits.js";
import { readEach, refuse, within } from "./mistake.js";
import { checkOpening, type OpeningScreen, openingScreen } from "./opening-screen.js";
import {
  type Control,
  control,
  controlledParams,
  TOPICS,
  type Topic,
  type Words,
  words,
} from "./presentation.js";
import { duration, frequency, wholeNumber } from "./quantity.js";
import { readStep, stepSchema } from "./step.js";
import { checkWiring } from "./wiring.js";

const FORMAT_VERSION = 1;

/** All that a scenario file says. */
export interface Contents {
  /** As it is written. An exercise has none. */
  firmware?: string;
  /** Empty, or one for each of its queues. The scenario has the one that its params choose. */
  exercises: ConditionalExercise[];
  /** In a saved run, a hash of the firmware's sources. */
  recordedWith?: string;
  scenario: Scenario;
  title?: Words;
  about?: Words;
  topic?: Topic;
  /** Its place in the teaching order, from 1. */
  lesson?: number;
  controls: Record<string, Control>;
  opening: OpeningScreen;
  labels: Labels;
  /** `expect`, and then `expectWhen`. The scenario has those that apply to its params. */
  allExpectations: ConditionalExpectations[];
}

/** The scenario with some params changed, and the expectations that then apply. */
export function withParams(
  { scenario, allExpectations, exercises }: Omit<Contents, "firmware">,
  changes: Scenario["params"],
): Scenario {
  const params = { ...scenario.params, ...changes };
  const expect = expectationsFor(allExpectations, params);
  return { ...scenario, ...exerciseFor(exercises, params), params, expect };
}

/** A later format may have keys that this one lacks, so the version is checked first. */
export function checkVersion(value: unknown, kind: string, known: number, what: Message): void {
  for (const [key, each] of Object.entries(mapping(value, what))) {
    if (!spelt(key, ["version"])) continue;
    const given = within(key, () => wholeNumber(1).read(each));
    if (given === known) continue;
    refuse(
      message("scenario.laterVersion", { kind, given, known }),
      message("scenario.laterVersionRemedy", { kind }),
      [key],
    );
  }
}

const chip = section(message("scenario.theChip"), {
  clock: withDefault(about("The CPU's speed.", frequency({ min: 1e3, max: 1e9 })), "16MHz"),
  watchdog: withDefault(
    about(
      "Only a reset stops an iwdg. An avr can be stopped, and stays armed after its own reset.",
      keyword(message("scenario.kindOfWatchdog"), ["iwdg", "avr"]),
    ),
    "iwdg",
  ),
  uptime: withDefault(
    about("What millis() reads at the first boot.", duration({ min: 0, max: 2 ** 32 - 1 }, "ms")),
    0,
  ),
});

const probe: Field<Probe> = section(message("scenario.aProbe"), {
  from: about(message("scenario.probeFrom"), name),
  to: about(message("scenario.probeTo"), name),
  on: withDefault(
    about(
      'What answers: "to" becoming active, becoming inactive, or any change of it.',
      keyword(message("scenario.kindOfAnswer"), ["active", "inactive", "change"]),
    ),
    "active",
  ),
});

const devices = named(readLater(deviceSchema()), LIMITS.devices, message("nouns.devices"));
const timeline = list(readLater(stepSchema()), LIMITS.steps, message("nouns.steps"));

const file = section(message("scenario.aScenario"), {
  firmware: optional(
    about("The firmware's file, from this file's folder, as in firmware: main.ts.", name),
  ),
  exercise: optional(about("An exercise on paper, in place of firmware.", exercise)),
  params: withDefault(
    about("Handed to main.", named(readLater({}), LIMITS.entries, message("nouns.params"))),
    {},
  ),
  timing: withDefault(
    about(
      "With ideal, only hal.busy and hal.delay take time, so paper exercises come out exactly.",
      keyword(message("scenario.kindOfTiming"), ["realistic", "ideal"]),
    ),
    "realistic",
  ),
  seed: withDefault(about("The same seed gives the same run.", wholeNumber(0)), 1),
  duration: withDefault(about("How long irqlab run simulates.", duration()), "10s"),
  chip: withDefault(chip, {}),
  devices: withDefault(about("The parts wired to the chip, by name.", devices), {}),
  timeline: withDefault(about("What happens, and when.", timeline), []),
  probes: withDefault(
    about(
      "Times from one device to another, by name.",
      named(probe, LIMITS.entries, message("nouns.probes")),
    ),
    {},
  ),
  checks: withDefault(about("What must hold over time, by name.", typedChecks), {}),
  deadlines: withDefault(
    about('The most time from first cause to end, by event type or "irq:LINE".', deadlines),
    {},
  ),
  expect: withDefault(about(message("expect.paths"), expectations), {}),
  expectWhen: withDefault(about("Expectations for certain values of params.", expectWhen), []),
  title: optional(about("A name for the lab.", words)),
  about: optional(about("What the lab shows.", words)),
  topic: optional(
    about("The group that lists the lab.", keyword(message("scenario.topic"), TOPICS)),
  ),
  lesson: optional(about("Its place in the teaching order.", wholeNumber(1, 1000))),
  controls: withDefault(
    about(
      "Sliders and switches, by param.",
      named(control, LIMITS.entries, message("nouns.controls")),
    ),
    {},
  ),
  opening: withDefault(about("What the page shows first.", openingScreen), {}),
  labels: withDefault(about("What the page calls events, devices and output.", labels), {}),
  recordedWith: optional(
    about("In a saved run: a hash of the firmware that it was recorded with.", text),
  ),
  version: optional(about("Of the format.", readLater({ const: FORMAT_VERSION }))),
  $schema: optional(about("Where an editor finds this schema.", text)),
});

export function readContents(value: unknown): Contents {
  checkVersion(value, "scenario", FORMAT_VERSION, message("scenario.aScenario"));
  checkIndentation(value);
  const read = file.read(value);
  checkFirmwareOrExercise(read, value);
  const { clock: clockHz, watchdog, uptime: uptimeMs } = read.chip;
  if (read.duration < 1000 / clockHz) {
    refuse(message("scenario.tooShort"), undefined, ["duration"]);
  }
  const setting = { timing: read.timing, mayBeSketch: /\.(ino|cpp)$/i.test(read.firmware ?? "") };
  const context = {
    chip: { clockHz, watchdog, uptimeMs },
    devices: Object.fromEntries(
      within("devices", () =>
        readEach(Object.entries(read.devices), (device) => readDevice(device, setting)),
      ),
    ),
  };
  within("devices", () => checkWiring(context.devices));
  const steps = within("timeline", () =>
    readEach(read.timeline.entries(), (step) => readStep(step, context)),
  );
  within("probes", () =>
    readEach(Object.entries(read.probes), ({ from, to }) =>
      readEach(Object.entries({ from, to }), (device) => deviceNamed(device, context.devices)),
    ),
  );
  const timed = {
    checks: within("checks", () => readChecks(read.checks, context.devices)),
    deadlines: read.deadlines,
  };
  within("expect", () => checkNamedIn(read.expect, timed));
  within("expectWhen", () =>
    readEach(read.expectWhen.entries(), ({ expect }) =>
      within("expect", () => checkNamedIn(expect, timed)),
    ),
  );
  checkLabels(read.labels, { ...context, ...timed, probes: read.probes }, read.controls);
  const params = controlledParams(read.params, read.controls);
  const allExpectations = [
    { params: {}, expect: read.expect },
    ...within("expectWhen", () => checkConditions(read.expectWhen, params, read.controls)),
  ];
  const { exercise: written, seed, controls } = read;
  const durationMs = gives(value, "duration") ? read.duration : undefined;
  const exercises = written
    ? within("exercise", () => readExercise(written, { seed, params, controls, durationMs }))
    : [];
  const opening = written ? exerciseOpening(exercises, asWritten(value, "opening")) : read.opening;
  return {
    firmware: read.firmware,
    exercises,
    recordedWith: read.recordedWith,
    title: read.title,
    about: read.about,
    topic: read.topic,
    lesson: read.lesson,
    controls: read.controls,
    opening: checkOpening(opening, params, controls),
    labels: exercises[0] ? exerciseLabels(exercises[0].exercise, read.labels) : read.labels,
    allExpectations,
    scenario: {
      params,
      timing: read.timing,
      seed: read.seed,
      durationMs: read.duration,
      ...exerciseFor(exercises, params),
      ...context,
      timeline: steps.map(([, step]) => step),
      probes: read.probes,
      ...timed,
      expect: expectationsFor(allExpectations, params),
    },
  };
}

/** For editors. It offers the plain spelling of everything, where the reader takes others too. */
export function scenarioSchema(): JsonSchema {
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "irqlab scenario",
    ...file.schema,
    oneOf: [{ required: ["firmware"] }, { required: ["exercise"] }],
  };
}
