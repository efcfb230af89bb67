// A comparison as a page to hand in.

import type { History } from "../../engine/history.js";
import type { Report } from "../../engine/report.js";
import type { Comparison } from "../../experiments/compare.js";
import { probesAsked } from "../../experiments/measures.js";
import { VERDICT_WORDS, wordScore, wordVerdict } from "../../experiments/verdict-wording.js";
import { describeProblemsIn } from "../../problem.js";
import { subjectOf } from "../exporter.js";
import { type Content, html } from "./markup.js";
import { badge, card, note, page, section, table } from "./page.js";
import { axisUpTo, type Plot, plot, type Series } from "./plot.js";
import { Sections } from "./sections.js";
import type { Language } from "./words.js";

/** `histories` are in the order of the columns. */
export function comparePage(
  comparison: Comparison,
  histories: History[],
  language: Language,
): string {
  const { paths, columns, verdict, isFair, details } = comparison;
  const subjects = columns.map(subjectOf);
  const oneFirmware = new Set(columns.map(({ loaded }) => loaded.firmware)).size === 1;
  const sections = new Sections(language, oneFirmware);
  const { words, figures } = sections;

  const forEach = (show: (report: Report) => Content): Content =>
    columns.map(({ label, outcome }) => {
      const shown = html`${outcome.ok && show(outcome.value)}`;
      return shown.source !== "" && html`<h3>${label}</h3>${shown}`;
    });
  const names = columns.map(({ label }) => label);
  const said = wordVerdict(
    verdict,
    columns.map(({ set }) => set.join(" ")),
    language,
  );
  const scoreRows = verdict.scores.map((score) => [
    score.label[language],
    ...score.values.map((value) => figures.of(score.unit, value)),
    ...(isFair ? [wordScore(score, names, language)] : []),
  ]);
  const figureRows = details.map(({ measure, values }) => [
    measure.label[language],
    ...values.map((value) => figures.of(measure.unit, value)),
  ]);
  const verdicts = columns.map(({ outcome }) =>
    outcome.ok ? sections.verdict(outcome.value) : badge(false, words.stopped),
  );
  const verdictRow = verdicts.some(Boolean) ? [[words.expectations, ...verdicts]] : [];
  const body = [
    section(
      words.sideBySide,
      isFair
        ? card(
            "plain",
            html`<h3>${said.headline}</h3>`,
            said.details.map((text) => html`<p>${text}</p>`),
          )
        : card("warning", words.noVerdict),
      table(
        [`${words.scored}: ${paths.join(", ")}`, ...names, ...(isFair ? [words.better] : [])],
        scoreRows,
      ),
      table([words.unscored, ...names], [...figureRows, ...verdictRow]),
      note(VERDICT_WORDS[language].rule),
      comparison.unprobed && card("warning", words.unprobed),
      comparison.alike && card("warning", words.alike),
      columns.map(
        ({ label, outcome }) =>
          !outcome.ok &&
          card("danger", `${label}: ${describeProblemsIn(language, outcome.error.problems)}`),
      ),
    ),
    section(words.overTime, plots(comparison, histories, sections)),
    section(
      words.findings,
      forEach((report) => sections.findings(report)),
    ),
    section(
      words.expectations,
      forEach((report) => sections.expectations(report)),
    ),
    section(
      words.resets,
      forEach((report) => sections.resets(report)),
    ),
    section(
      words.faults,
      forEach((report) => sections.faults(report)),
    ),
    sections.listings(subjects),
  ];
  const [title = ""] = subjects.map((subject) => sections.title(subject));
  const subtitle = [...new Set(subjects.map((subject) => sections.conditions(subject)))].join("; ");
  return page({ language, kind: words.kinds.compare, title, subtitle, body });
}

function plots(
  { columns }: Comparison,
  histories: History[],
  { words, figures }: Sections,
): Content {
  const ran = columns.flatMap(({ label, outcome }, index) =>
    outcome.ok ? [{ label, report: outcome.value, history: histories[index] as History }] : [],
  );
  const reports = ran.map(({ report }) => report);
  const x = axisUpTo(
    Math.max(0, ...reports.map(({ durationMs }) => durationMs)),
    "ms",
    figures,
    10,
  );
  const rules = ran.flatMap(({ label, report }) =>
    report.resets.map(({ atMs }) => ({ x: atMs, label: `${words.reset} (${label})` })),
  );
  /** One series for each variant, so that a variant looks the same in every plot. */
  const merged = (pick: (history: History) => Series[]): Series[] =>
    ran.map(({ label, history }) => ({
      name: label,
      points: pick(history).flatMap(({ points }) => points),
    }));
  const dots = (title: string, pick: (history: History) => Series[]): Omit<Plot, "x"> => ({
    title,
    series: merged(pick),
    shape: "dots",
    unit: "ms",
  });
  const lost = merged(({ lostInAll }) => [lostInAll.levels()[0] ?? { name: "", points: [[0, 0]] }]);
  const all: Omit<Plot, "x">[] = [
    ...probesAsked(reports).map((probe) =>
      dots(`${words.response}: ${probe}`, ({ response }) =>
        response.peaks().filter(({ name }) => name === probe),
      ),
    ),
    { title: words.lost, series: lost, shape: "steps", unit: "count" },
    dots(words.irqLatency, ({ irqLatency }) => irqLatency.peaks()),
  ];
  const drawn = all.map((each) => plot({ ...each, x, rules }, figures));
  return drawn.some(Boolean) && [drawn, note(words.peaksKept)];
}
