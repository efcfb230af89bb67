// What the teacher should know about a grade, besides its points.
import { type Message, message } from "../messages/message.js";
import { listed, nearMiss, shorten } from "../spelling.js";
import { forgeablesIn, isSelfReported } from "./forgeable.js";
import type { Result } from "./judge.js";

export interface Remark {
  /** One or two sentences. */
  text: Message;
  /** Whether the points may be wrong, so that the row waits for the teacher. */
  needsReview: boolean;
}

/** Points that rest on figures which the firmware wrote itself. */
export function selfReportedPoints(results: readonly Result[]): Remark[] {
  const checks = results.flatMap(({ criterion, met, selfReported }, index) => {
    const own = forgeablesIn(criterion.scenario).filter((each) =>
      isSelfReported(each, selfReported),
    );
    return met && own.length > 0 ? { number: index + 1, own } : [];
  });
  if (checks.length === 0) return [];
  const numbers = checks.map(({ number }) => number).join(", ");
  const figures = new Set(checks.flatMap(({ own }) => own.map(({ what }) => what)));
  const text = message(checks.length > 1 ? "grading.ownFigures" : "grading.ownFigure", {
    numbers,
    figures: listed([...figures]),
  });
  return [{ text, needsReview: true }];
}

/**
 * Queues and events that the rubric names and the firmware lacks. Only a run can tell, and where
 * the firmware has nearly that name, one of the two is misspelt.
 */
export function missingNames(results: readonly Result[]): Remark[] {
  const reports = results.flatMap((result) => ("report" in result ? result.report : []));
  const remarks = new Map<string, Remark>();
  for (const result of results) {
    if (result.met || !("report" in result)) continue;
    for (const { part, name } of forgeablesIn(result.criterion.scenario)) {
      if (name === undefined || (part !== "queues" && part !== "events")) continue;
      const names = [...new Set(reports.flatMap((report) => Object.keys(report[part])))];
      if (names.includes(name)) continue;
      const meant = nearMiss(name, names);
      const has = meant ? `"${meant}"` : listed(names);
      const text =
        names.length > 0
          ? message("grading.otherName", { part, name, names: has })
          : message("grading.noName", { part, name });
      remarks.set(`${part}.${name}`, { text, needsReview: meant !== undefined });
    }
  }
  return [...remarks.values()];
}

export function unsavedWork(files: readonly string[], hasFullMarks: boolean): Remark[] {
  const text = message("grading.unsaved", { files: listed(files) });
  return files.length > 0 ? [{ text, needsReview: !hasFullMarks }] : [];
}

export function fromOtherLab(lab: string | undefined, hasFullMarks: boolean): Remark[] {
  if (lab === undefined) return [];
  return [{ text: message("grading.otherLab", { lab: shorten(lab) }), needsReview: !hasFullMarks }];
}

export function labHelpersUsed(files: readonly string[]): Remark[] {
  const text = message("grading.labHelpers", { files: listed(files) });
  return files.length > 0 ? [{ text, needsReview: false }] : [];
}

export function ignoredChanges(files: readonly string[]): Remark[] {
  const text = message("grading.ignoredChanges", { files: listed(files) });
  return files.length > 0 ? [{ text, needsReview: false }] : [];
}
