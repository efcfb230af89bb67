// Changes to the devices, made in the scenario's own text so that its comments and order stay.

import { dequal } from "dequal";
import { type Document, isMap, isSeq, YAMLMap } from "yaml";
import type { DeviceConfig } from "../../devices/device.js";
import { DEVICE_KINDS } from "../../devices/registry.js";
import { devicesOf } from "../engine/checks/check.js";
import type { FileStore } from "../files/file-store.js";
import { message } from "../messages/message.js";
import { InputError } from "../problem.js";
import { editYaml } from "./edit-yaml.js";
import { type LoadedScenario, parseScenario } from "./load.js";
import { writeDuration } from "./quantity.js";
import { exactKeyIn, keyIn } from "./yaml-keys.js";

/** A device's keys to set, with durations in milliseconds. Null removes a key. */
export type DevicePatch = Record<string, DeviceConfig[string] | null>;

/** By name. Null removes a device. */
export type Rewiring = Record<string, DevicePatch | null>;

/** The removed devices, and the steps (by index), probes, checks and expectations that need them. */
export function dependants({ scenario, allExpectations }: LoadedScenario, rewiring: Rewiring) {
  const { timeline, probes, checks } = scenario;
  const paths = new Set(allExpectations.flatMap(({ expect }) => Object.keys(expect)));
  const gone = Object.keys(rewiring).filter((name) => rewiring[name] === null);
  const lostProbes = Object.entries(probes)
    .filter(([, { from, to }]) => gone.includes(from) || gone.includes(to))
    .map(([name]) => name);
  const lostChecks = Object.entries(checks)
    .filter(([, check]) => devicesOf(check).some((device) => gone.includes(device)))
    .map(([name]) => name);
  const prefixes = [
    ...gone.map((name) => `devices.${name}.`),
    ...lostProbes.map((name) => `probes.${name}.`),
    ...lostChecks.map((name) => `checks.${name}.`),
  ];
  return {
    devices: gone,
    timeline: timeline.flatMap((step, at) =>
      "device" in step && gone.includes(step.device) ? at : [],
    ),
    probes: lostProbes,
    checks: lostChecks,
    expect: [...paths].filter((path) => prefixes.some((start) => path.startsWith(start))),
  };
}

/** The scenario's new text, without the dependants of removed devices. Throws `InputError`. */
export function rewire(files: FileStore, loaded: LoadedScenario, rewiring: Rewiring): string {
  const { text, file, scenario } = loaded;
  const { document, write } = editYaml(text);
  const top = document.contents as YAMLMap;
  const devices = mapAt(document, top, keyIn(top, "devices"));
  for (const [name, patch] of Object.entries(rewiring)) {
    const old = Object.hasOwn(scenario.devices, name) ? scenario.devices[name] : undefined;
    const key = exactKeyIn(devices, name);
    if (patch === null) devices.delete(key);
    else patchDevice(document, mapAt(document, devices, key, true), old ?? {}, patch);
  }
  prune(top, dependants(loaded, rewiring));

  let rewritten: string;
  try {
    rewritten = write();
  } catch {
    throw sharedByAlias();
  }
  const now = parseScenario(files, rewritten, file).scenario.devices;
  const unrelated = Object.keys(scenario.devices).filter((name) => !Object.hasOwn(rewiring, name));
  if (unrelated.every((name) => dequal(now[name], scenario.devices[name]))) return rewritten;
  throw sharedByAlias(file);
}

function patchDevice(
  document: Document,
  entry: YAMLMap,
  old: DevicePatch,
  patch: DevicePatch,
): void {
  const type = String(patch.type ?? old.type);
  const before = type === old.type ? old : {};
  if (type !== old.type) entry.items = [];
  const properties = Object.hasOwn(DEVICE_KINDS, type) ? DEVICE_KINDS[type]?.properties : undefined;
  for (const [key, value] of Object.entries(patch)) {
    const isDuration = typeof value === "number" && properties?.[key]?.kind === "duration";
    if (value === null) entry.delete(keyIn(entry, key));
    else if (!dequal(value, before[key])) {
      const written = isDuration ? writeDuration(value) : value;
      entry.set(
        keyIn(entry, key),
        typeof written === "object" ? document.createNode(written, { flow: true }) : written,
      );
    }
  }
}

function prune(top: YAMLMap, unwanted: ReturnType<typeof dependants>): void {
  const timeline = top.get(keyIn(top, "timeline"));
  if (isSeq(timeline)) for (const index of unwanted.timeline.toReversed()) timeline.delete(index);
  const deleteFrom = (parent: YAMLMap, section: "probes" | "checks" | "expect"): void => {
    const entries = parent.get(keyIn(parent, section));
    if (isMap(entries)) for (const name of unwanted[section]) entries.delete(keyIn(entries, name));
  };
  deleteFrom(top, "probes");
  deleteFrom(top, "checks");
  deleteFrom(top, "expect");
  const conditional = top.get(keyIn(top, "expectWhen"));
  if (isSeq(conditional))
    for (const entry of conditional.items.filter(isMap)) deleteFrom(entry, "expect");
  const labels = top.get(keyIn(top, "labels"));
  if (!isMap(labels)) return;
  for (const kind of ["devices", "probes", "checks"] as const) {
    const entries = labels.get(keyIn(labels, kind));
    if (isMap(entries))
      for (const name of unwanted[kind]) entries.delete(exactKeyIn(entries, name));
  }
}

/** The mapping under `key`. An alias is written out, so that only this use of it changes. */
function mapAt(document: Document, parent: YAMLMap, key: string, flow = false): YAMLMap {
  const node = parent.get(key, true);
  if (isMap(node)) {
    if (node.items.length === 0) node.flow = flow;
    return node;
  }
  const made = document.createNode(node?.toJS(document) ?? {}, { flow });
  const map = isMap(made) ? made : new YAMLMap();
  const comments = [node?.commentBefore, node?.comment].filter(Boolean).join("\n");
  if (comments) map[flow ? "comment" : "commentBefore"] = comments;
  parent.set(key, map);
  return map;
}

function sharedByAlias(file?: string): InputError {
  return new InputError({
    file,
    cause: message("devices.sharedByAlias"),
    remedy: message("devices.sharedByAliasRemedy"),
  });
}
