import { Document, isMap, isSeq } from "yaml";
import type { DeviceConfig } from "../../devices/device.js";
import type { Scenario } from "../engine/scenario.js";
import { writeCheck } from "./checks.js";
import { kindOf } from "./device.js";
import { writeExercise } from "./exercise/write.js";
import type { Contents } from "./format.js";
import { writeDuration } from "./quantity.js";
import { writeStep } from "./step.js";

function writeDevice(config: DeviceConfig): DeviceConfig {
  const { properties } = kindOf(config);
  const written = Object.entries(config).map(([key, value]) => [
    key,
    properties[key]?.kind === "duration" ? writeDuration(Number(value)) : value,
  ]);
  return Object.fromEntries(written);
}

const isEmpty = (value: unknown): boolean =>
  typeof value === "object" && Object.keys(value ?? {}).length === 0;

export type WrittenContents = Pick<Contents, "firmware" | "controls" | "recordedWith"> &
  Partial<Pick<Contents, "labels">>;

const mapValues = <T>(record: Record<string, T>, write: (value: T) => unknown): object =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, write(value)]));

const withoutEmpty = (sections: object): object =>
  Object.fromEntries(Object.entries(sections).filter(([, value]) => !isEmpty(value)));

/** The text of a file that reads back to the very same scenario. */
export function writeScenario(
  scenario: Scenario,
  { firmware, controls, labels, recordedWith }: WrittenContents,
  comment: string,
): string {
  const { chip, exercise } = scenario;
  const sections = {
    version: 1,
    ...(exercise ? { exercise: writeExercise(exercise) } : { firmware }),
    recordedWith,
    params: scenario.params,
    timing: scenario.timing,
    seed: scenario.seed,
    duration: writeDuration(scenario.durationMs),
    chip: {
      clock: `${chip.clockHz}Hz`,
      watchdog: chip.watchdog,
      uptime: writeDuration(chip.uptimeMs),
    },
    devices: mapValues(scenario.devices, writeDevice),
    timeline: scenario.timeline.map(writeStep),
    probes: scenario.probes,
    checks: mapValues(scenario.checks, writeCheck),
    deadlines: mapValues(scenario.deadlines, writeDuration),
    expect: scenario.expect,
    // An exercise is written with the queue that its params chose, so a control would do nothing.
    controls: exercise ? {} : controls,
    labels: withoutEmpty({ ...labels, ...(exercise && { options: {} }) }),
  };
  const document = new Document(withoutEmpty(sections), { aliasDuplicateObjects: false });
  document.commentBefore = comment.replace(/^/gm, " ");
  for (const key of ["devices", "timeline", "probes", "checks", "expect", "controls"]) {
    const section = document.get(key);
    const entries = isMap(section)
      ? section.items.map(({ value }) => value)
      : isSeq(section)
        ? section.items
        : [];
    for (const entry of entries) if (isMap(entry)) entry.flow = true;
  }
  return document.toString({ lineWidth: 0 });
}
