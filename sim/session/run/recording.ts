// A saved run: a scenario whose timeline is a live run's inputs.

import type { Scenario } from "../../engine/scenario.js";
import { revisionOf } from "../../files/revision.js";
import { type Message, message } from "../../messages/message.js";
import type { LoadedScenario } from "../../scenario/load.js";
import { type WrittenContents, writeScenario } from "../../scenario/write.js";
import type { SavedRun } from "./playback.js";

const COMMENT = "A live run, saved. With the same firmware, `irqlab run` replays it exactly.";
/** A run saved by irqlab 1.0 has only this to be known by. */
const COMMENT_LINE = /^# A live run, saved\..*\s*/;
const HASH_LINE = /^recordedWith:.*\r?\n/m;

/** The firmware's texts, by file name. */
type Sources = Record<string, string>;

/** Line ends do not count, since Git and editors change them and the run stays the same. */
export function firmwareHash(sources: Sources): string {
  const files = Object.keys(sources)
    .sort()
    .map((name) => [name, sources[name]?.replaceAll("\r\n", "\n")]);
  return revisionOf(JSON.stringify(files));
}

/**
 * A live run as the text of a scenario that replays it. The expectations are left out, as they
 * speak of a run without the live inputs.
 */
export function writeRecording(
  scenario: Scenario,
  contents: WrittenContents,
  sources: Sources,
): string {
  const recordedWith = firmwareHash(sources);
  return writeScenario({ ...scenario, expect: {} }, { ...contents, recordedWith }, COMMENT);
}

export function isSavedRun({ recordedWith, text }: LoadedScenario): boolean {
  return recordedWith !== undefined || COMMENT_LINE.test(text);
}

/** What to know of a saved run that is about to run on `sources`. Null for any other scenario. */
export function savedRunOf(loaded: LoadedScenario, sources: Sources): SavedRun | null {
  if (!isSavedRun(loaded)) return null;
  const { recordedWith, scenario } = loaded;
  const endMs = scenario.durationMs;
  if (recordedWith === undefined) return { endMs, firmware: "unknown" };
  return { endMs, firmware: recordedWith === firmwareHash(sources) ? "same" : "changed" };
}

/** For the terminal: why a saved run may not replay as it happened. Null if there is no reason. */
export function replayWarning(loaded: LoadedScenario, sources: Sources): Message | null {
  const firmware = savedRunOf(loaded, sources)?.firmware ?? "same";
  if (firmware === "same") return null;
  const reason =
    firmware === "changed"
      ? message("requests.firmwareChanged")
      : message("requests.firmwareUnknown");
  return message("requests.replayMayDiffer", { reason });
}

/** A saved run's text as an ordinary scenario, which promises no replay and has no end. */
export function asOrdinaryScenario(text: string): string {
  return text.replace(COMMENT_LINE, "").replace(HASH_LINE, "");
}
