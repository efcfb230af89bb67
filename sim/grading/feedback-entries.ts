// The part of a feedback page that says how one entry of the rubric went.
import type { Failure } from "../engine/checks/failure.js";
import { wordFailure } from "../engine/checks/wording.js";
import { failedPaths } from "../engine/expectations.js";
import type { Finding, Report } from "../engine/report.js";
import { type Content, html } from "../exports/html/markup.js";
import { card, note, section } from "../exports/html/page.js";
import type { Sections } from "../exports/html/sections.js";
import { timingDiagram } from "../exports/html/timing-diagram.js";
import type { Lane, Signals } from "../exports/signals.js";
import { type Problem, wordProblem } from "../problem.js";
import { type Labeller, labelledPath, labeller } from "../scenario/labeller.js";
import type { Words } from "../scenario/presentation.js";
import { countedFailures, plainExpectations } from "./counted.js";
import type { Explored } from "./explore-entry.js";
import { FEEDBACK_WORDS } from "./feedback-words.js";
import type { Result } from "./judge.js";
import type { Criterion } from "./rubric-entry.js";
import { modelProblemIn } from "./rubric-models.js";

/** For one page. */
export class EntrySections {
  private readonly words: (typeof FEEDBACK_WORDS)["en"];
  /** Entries may share a run, whose faults and resets are shown only once. */
  private readonly shownRuns = new Set<Report["resets"]>();
  private readonly shownFindings = new Set<string>();

  constructor(
    private readonly sections: Sections,
    private readonly signals: ReadonlyMap<Failure, Signals>,
  ) {
    this.words = FEEDBACK_WORDS[sections.language];
  }

  heading({ title }: Criterion, index: number): string {
    return `${index + 1}. ${this.say(title)}`;
  }

  section(result: Result, index: number): Content {
    const { words, sections } = this;
    const { criterion, met, seed, explored } = result;
    const { hint, inherited, seeds } = criterion;
    const heading = this.heading(criterion, index);
    const label = labeller(criterion.labels, sections.language);
    if ("problems" in result) {
      const timings = explored && this.timings(explored, label);
      const why = modelProblemIn(result) ? words.modelFailed : words.stopped;
      return section(heading, timings, this.problems(why, result.problems));
    }
    const { report } = result;
    const failed = failedPaths(report).filter((path) => path !== "faults");
    return section(
      heading,
      note(met && seeds.length > 1 ? words.heldWith(seeds.length, seed) : words.measuredWith(seed)),
      explored && this.timings(explored, label),
      countedFailures(report).map((failure) => this.failure(failure, label)),
      sections.expectations(withoutFailures(report)),
      !met && failed.length === 0 && report.faults.length > 0 && html`<p>${words.faulted}</p>`,
      hint &&
        failed.some((path) => !inherited.includes(path)) &&
        card("plain", html`<p><b>${words.hint}:</b> ${this.say(hint)}</p>`),
      // Where an entry asks for a reset, the findings about it are no criticism.
      !(met && report.resets.length > 0) && this.diagnosis(report),
    );
  }

  problems(heading: string, list: Problem[]): Content {
    return card(
      "danger",
      html`<h3>${heading}</h3>`,
      list.map((problem) => {
        const { file, line, cause, remedy } = wordProblem(problem, this.sections.language);
        const where = [file, line].filter((part) => part !== undefined).join(":");
        this.sections.marked.add(where);
        const place = line ? html`<a href="#${encodeURIComponent(where)}">${where}</a>` : where;
        return html`<p>${where && html`${place}: `}${cause}${remedy && html`<br>${remedy}`}</p>`;
      }),
    );
  }

  private say(text: Words): string {
    return text[this.sections.language] ?? text.en;
  }

  private timings({ timings, moved }: Explored, label: Labeller): Content {
    const { number } = this.sections.figures;
    if (!moved) return note(this.words.explored(number(timings)));
    const exactly = (atMs: number): string => `${number(atMs)}\u00a0ms`;
    const text = this.words.moved(
      label.device(moved.device),
      exactly(moved.fromMs),
      exactly(moved.toMs),
    );
    return card("warning", html`<p>${text}</p>`);
  }

  private failure(failure: Failure, label: Labeller): Content {
    const { language, figures } = this.sections;
    const sentence = wordFailure(failure, language, figures.number, label.device);
    const signals = this.signals.get(failure);
    const labelOf = (lane: Lane): string => this.laneLabel(lane, label);
    return html`<div class="failure">${[
      card(
        "danger",
        html`<p>${sentence} <code class="note">${labelledPath(failure.path, label)}</code></p>`,
      ),
      signals && timingDiagram(signals, { title: this.words.signals, labelOf }, figures),
    ]}</div>\n`;
  }

  private laneLabel(lane: Lane, label: Labeller): string {
    const { words } = this.sections;
    switch (lane.kind) {
      case "isr":
        return words.isr(lane.name);
      case "handler":
        return words.handler(label.event(lane.name));
      case "masked":
        return this.words.masked;
      case "value":
        return `${label.device(lane.name)}.${lane.value}`;
      default:
        return label.device(lane.name);
    }
  }

  private diagnosis(report: Report): Content {
    const { sections, shownRuns, shownFindings } = this;
    const isNewRun = !shownRuns.has(report.resets);
    shownRuns.add(report.resets);
    const keyOf = ({ where, message }: Finding): string => `${where} ${message}`;
    const findings = report.findings.filter((finding) => !shownFindings.has(keyOf(finding)));
    for (const finding of findings) shownFindings.add(keyOf(finding));
    return [
      isNewRun && sections.faults(report),
      findings.length > 0 && sections.findings({ ...report, findings }),
      isNewRun && sections.resets(report),
    ];
  }
}

/** What the tables show. A failure has a sentence of its own, or else an expectation that allows it. */
function withoutFailures(report: Report): Report {
  const held = <Entry>(part: string, entries: Record<string, Entry>): Record<string, Entry> =>
    Object.fromEntries(
      Object.entries(entries).filter(
        ([name]) => !report.failures.some(({ path }) => path === `${part}.${name}`),
      ),
    );
  return {
    ...report,
    checks: held("checks", report.checks),
    deadlines: held("deadlines", report.deadlines),
    expectations: plainExpectations(report),
  };
}
