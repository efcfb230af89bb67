// The parts of a page that show what went wrong in a run, and that quote what was run.

import { isUntried } from "../../engine/checks/verdict.js";
import { wordFailure } from "../../engine/checks/wording.js";
import { passed } from "../../engine/expectations.js";
import { wordFinding } from "../../engine/findings/wording.js";
import { wordDifference } from "../../engine/output-difference.js";
import type { ExpectationReport, Report, ResetReport } from "../../engine/report.js";
import type { Expected } from "../../engine/scenario.js";
import { wordFault } from "../../messages/fault.js";
import { type Labeller, labelledFinding, labelledPath, labeller } from "../../scenario/labeller.js";
import type { Subject } from "../exporter.js";
import { Figures } from "./figures.js";
import { type Content, html } from "./markup.js";
import { badge, card, listing, note, section, table } from "./page.js";
import { type Language, WORDS, type Words } from "./words.js";

const MOST_CARDS = 6;
const MOST_ITEMS = 12;

/** On a narrow screen a path breaks after a dot, and never inside a word. */
function breakablePath(path: string): Content {
  const parts = path.split(/(?<=\.)/).map((part, index) => [index > 0 && html`<wbr>`, part]);
  return html`<code class="path">${parts}</code>`;
}

/** For one page. A source line that it has named is highlighted in a listing that comes later. */
export class Sections {
  readonly words: Words;
  readonly figures: Figures;
  readonly marked = new Set<string>();

  /** `linked` is false where a page has several files of one name, or none of them. */
  constructor(
    readonly language: Language,
    private readonly linked = true,
    private readonly label: Labeller = labeller(undefined, language),
    region?: string,
  ) {
    this.words = WORDS[language];
    this.figures = new Figures(language, region);
  }

  title({ title, name }: Subject): string {
    return title?.[this.language] ?? title?.en ?? name;
  }

  conditions({ name, scenario: { durationMs, timing, seed } }: Subject): string {
    const { words, figures } = this;
    return [name, figures.time(durationMs), words.timing[timing], `${words.seed} ${seed}`].join(
      " · ",
    );
  }

  /** Nothing for a run that had nothing to pass. */
  verdict(report: Report): Content {
    const ok = passed(report);
    const { expectations, checks, deadlines } = report;
    if (ok && [expectations, checks, deadlines].flatMap(Object.keys).length === 0) return false;
    return badge(ok, ok ? this.words.passed : this.words.failed);
  }

  findings({ findings, failures }: Pick<Report, "findings" | "failures">): Content {
    // "Nothing was found wrong" would be false above a failed check.
    if (findings.length === 0)
      return failures.length === 0 && html`<p>${this.words.noFindings}</p>`;
    return findings.map((finding) => {
      const labelled = labelledFinding(finding, this.label);
      const { title, message, remedy } = wordFinding(labelled, this.language, this.figures.number);
      return card(
        "warning",
        this.heading(html`${title} <code class="note">${finding.code}</code>`, finding),
        html`<p>${message}</p><p><b>${this.words.remedy}:</b> ${remedy}</p>`,
      );
    });
  }

  /** A row for each check and deadline. In a `live` run, one that was never tried has not failed. */
  checks({ checks, deadlines, failures }: Report, live = false): Content {
    const { words, figures, language } = this;
    const row = (path: string, ifMet: string): Content[] => {
      const failure = failures.find((each) => each.path === path);
      const name = breakablePath(labelledPath(path, this.label));
      if (!failure) return [name, ifMet, badge(true, words.passed)];
      const sentence = wordFailure(failure, language, figures.number, this.label.device);
      const result = live && isUntried(failure) ? "–" : badge(false, words.failed);
      return [name, sentence, result];
    };
    const rows = [
      ...Object.keys(checks).map((name) => row(`checks.${name}`, words.noViolation)),
      ...Object.entries(deadlines).map(([name, { worstMs }]) =>
        row(`deadlines.${name}`, words.neverMissed(figures.time(worstMs))),
      ),
    ];
    return table(words.checkHeadings, rows, "prose");
  }

  /** The checks and deadlines, and then the expectations. */
  expectations(report: Report): Content {
    const rows = report.expectations.map((each) => [
      breakablePath(labelledPath(each.path, this.label)),
      ...this.wantedAndGot(each, report),
      badge(each.ok, each.ok ? this.words.passed : this.words.failed),
    ]);
    return [this.checks(report), table(this.words.expectationHeadings, rows, "prose")];
  }

  resets({ resets, omitted }: Report): Content {
    const cards = resets.slice(0, MOST_CARDS).map((reset) => this.postMortem(reset));
    return [cards, this.more(resets.length + omitted.resets - cards.length)];
  }

  faults({ faults, omitted }: Report): Content {
    const cards = faults.slice(0, MOST_CARDS).map((fault) => {
      return card("danger", this.heading(wordFault(fault.message, this.language), fault));
    });
    return [cards, this.more(faults.length + omitted.faults - cards.length)];
  }

  more(count: number): Content {
    return count > 0 && note(this.words.more(this.figures.number(count)));
  }

  /** The firmware of all the subjects, each file once, and the scenario that they share. */
  listings(subjects: readonly Subject[]): Content {
    const files = new Map(
      subjects.flatMap(({ sources }) =>
        Object.entries(sources).map((file) => [file.join("\n"), file] as const),
      ),
    );
    const [first] = subjects;
    const changes = first?.changes.map((change) => html` <code>--set ${change}</code>`) ?? [];
    return [
      section(
        this.words.firmware,
        [...files.values()].map(([name, text]) => listing(name, text, this.marked)),
      ),
      section(
        this.words.scenario,
        changes.length > 0 && html`<p>${this.words.changes}${changes}</p>`,
        first && listing(first.name, first.scenarioText),
      ),
    ];
  }

  private heading(text: Content, { atMs, where }: { atMs: number; where: string | null }): Content {
    if (where !== null && this.linked) this.marked.add(where);
    const link =
      where !== null && this.linked && html`<a href="#${encodeURIComponent(where)}">${where}</a>`;
    const place = where !== null && html` · ${link || where}`;
    return html`<h3>${text} <span class="note">${this.figures.timestamp(atMs)}${place}</span></h3>`;
  }

  private postMortem(reset: ResetReport): Content {
    const { words, figures } = this;
    const { atMs, lastFeedMs, tripped, faulted, injected, stack, running } = reset;
    const why = [
      tripped && words.tripped[tripped](figures.time(atMs - (lastFeedMs ?? 0))),
      faulted && words.hung,
      reset.mainReturned && words.mainReturned,
      injected && words.injected,
    ].filter(Boolean);
    const ran = reset.ranSince.map(({ what, ms }) => `${this.routine(what)} (${figures.time(ms)})`);
    const queued = reset.queued.map(({ type, waitedMs }) => `${type} (${figures.time(waitedMs)})`);
    const under = running === "sleep" ? [running] : stack;
    const line = (label: string, text: string) => html`<b>${label}:</b> ${text}<br>`;
    return card(
      "danger",
      this.heading(words.causes[reset.cause], { atMs, where: injected ? null : reset.where }),
      why.length > 0 && html`<p>${why.join(" ")}</p>`,
      html`<p>${[
        line(words.running, under.map((label) => this.routine(label)).join(" › ")),
        lastFeedMs !== null && line(words.lastFeed, figures.timestamp(lastFeedMs)),
        line(words.ranSince[lastFeedMs === null ? "boot" : "feed"], this.some(ran)),
        line(words.queued, this.some(queued)),
      ]}</p>`,
    );
  }

  private routine(label: string): string {
    const { words } = this;
    if (label === "main" || label === "sleep") return words.routines[label];
    return label.startsWith("irq:")
      ? words.isr(label.slice(4))
      : words.handler(this.label.event(label));
  }

  private some(items: readonly string[]): string {
    if (items.length === 0) return this.words.nothing;
    return items.slice(0, MOST_ITEMS).join(", ") + (items.length > MOST_ITEMS ? ", …" : "");
  }

  private wantedAndGot(expectation: ExpectationReport, report: Report): string[] {
    const { path, expected, actual, unfinished } = expectation;
    const first = wordDifference(expectation, report, this.language);
    if (first) return [`${first.line}: ${first.expected}`, `${first.line}: ${first.actual}`];
    if (path.startsWith("timeline.")) return [this.words.stallRuns, this.words.stallNeverRan];
    const got = this.value(actual);
    return [this.wanted(expected), unfinished ? this.words.soFar(got) : got];
  }

  private wanted(expected: Expected): string {
    const { words } = this;
    if (typeof expected !== "object") return this.value(expected);
    if ("lines" in expected) {
      return `${expected.only ? words.hasOnlyLines : words.hasLines} ${this.value(expected.lines)}`;
    }
    if ("contains" in expected) return `${words.contains} ${this.value(expected.contains)}`;
    const { min, max } = expected;
    const bounds = [
      min !== undefined && `${words.atLeast} ${this.value(min)}`,
      max !== undefined && `${words.atMost} ${this.value(max)}`,
    ];
    return bounds.filter(Boolean).join(", ");
  }

  private value(value: unknown): string {
    if (typeof value === "number") return this.figures.number(value);
    if (Array.isArray(value)) return this.some(value.map((item) => this.value(item)));
    const shown = typeof value === "string" ? this.label.output(value) : value;
    return value === null ? "–" : JSON.stringify(shown).slice(0, 300);
  }
}
