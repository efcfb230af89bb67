import { basename } from "#path";
import type { Fact } from "../engine/facts.js";
import type { Report } from "../engine/report.js";
import type { Scenario } from "../engine/scenario.js";
import type { Variant } from "../experiments/variant.js";
import { grouped, type Message, message } from "../messages/message.js";
import { InputError, type Problem } from "../problem.js";
import type { Labels } from "../scenario/labels.js";
import type { Language } from "./html/words.js";

/** What was run, as an export names and quotes it. */
export interface Subject {
  /** A lab's or a file's name, with no folder. */
  name: string;
  title?: { en: string; es?: string };
  labels?: Labels;
  scenario: Scenario;
  scenarioText: string;
  /** What was changed from that text, each as `--set` takes it. */
  changes: readonly string[];
  /** The firmware's files, by name. */
  sources: Record<string, string>;
  /** For a live run: the report of its scenario run alone, by which the expectations are judged. */
  checks?: Report;
  /** For a live run: the limit that it passed, or the model that failed. */
  stoppedBy?: readonly Problem[];
  /** The reader's, since Mexico writes 0.5 where Spain writes 0,5. */
  region?: string;
}

export function subjectOf({ loaded, changes, sources }: Variant): Subject {
  const { lab, file, title, labels, scenario, text } = loaded;
  return {
    name: lab ?? basename(file),
    title,
    labels,
    scenario,
    scenarioText: text,
    changes,
    sources,
  };
}

export type Write = (text: string) => void;

/** Turns one run into one file. Either method may throw an `InputError` past a limit. */
export interface Exporter {
  see(fact: Fact): void;
  finish(report: Report): void;
}

export type MakeExporter = (write: Write, subject: Subject, language: Language) => Exporter;

/** When a fact became known. */
function timeOf(fact: Fact): number {
  if (fact.kind === "span") return fact.endMs;
  return fact.kind === "journey" ? fact.fateMs : fact.atMs;
}

/** The error for a run that is too long for a format that has to be held in memory. */
export function tooLong(format: string, most: number, items: Message, fact: Fact): InputError {
  const fits = Math.floor(timeOf(fact) * 0.99);
  return new InputError({
    cause: message("destination.exportTooLarge", { format, most: grouped(most), items }),
    remedy: message("destination.exportTooLargeRemedy", { fits }),
  });
}
