// A sweep as a page to hand in.

import { MEASURES, type Measure } from "../../experiments/measures.js";
import { wordOnsets } from "../../experiments/onsets.js";
import { type Sweep, type SweepPoint, seedsWith, tableMeasures } from "../../experiments/sweep.js";
import type { Variant } from "../../experiments/variant.js";
import { withDecimalMark } from "../../messages/decimal-mark.js";
import { describeProblemsIn } from "../../problem.js";
import { type Subject, subjectOf } from "../exporter.js";
import { type Content, html } from "./markup.js";
import { badge, card, note, page, section, table } from "./page.js";
import { type Axis, plot } from "./plot.js";
import { Sections } from "./sections.js";
import type { Language } from "./words.js";

const MOST_TICKS = 11;

export function sweepPage(sweep: Sweep, variants: Variant[], language: Language): string {
  const subjects = variants.map(subjectOf);
  const sections = new Sections(language);
  const { words, figures } = sections;
  const { path, seeds, points, onsets, judged, flat } = sweep;
  const measures = tableMeasures(sweep);
  const values = points.map(({ value }) => withDecimalMark(value, language));
  const rows = points.map((point, index) => [
    values[index],
    ...measures.map(({ key, unit }) => figures.of(unit, point.figures[key])),
    ...(judged ? [result(point, sections)] : []),
  ]);
  const errors = new Set(
    points.flatMap(({ runs }) =>
      runs.flatMap(({ problems }) => (problems ? describeProblemsIn(language, problems) : [])),
    ),
  );
  const body = [
    section(
      words.thresholds,
      wordOnsets(sweep, language).map(({ trouble, text }) =>
        card(onsets[trouble] ? "warning" : "plain", text),
      ),
      flat && card("warning", words.flat),
      [...errors].map((error) => card("danger", `${words.stopped}: ${error}`)),
    ),
    section(words.plots, note(words.survivors), plots(sweep, sections)),
    section(
      words.values,
      table(
        [
          path,
          ...measures.map(({ label }) => label[language]),
          ...(judged ? [words.expectations] : []),
        ],
        rows,
      ),
      seeds > 1 && note(words.overSeeds),
    ),
    sections.listings(subjects),
  ];
  const [first] = subjects as [Subject];
  const range = html`<code>${path}</code> ${values[0]} … ${values.at(-1)}`;
  const subtitle = [
    range,
    html`<br>`,
    sections.conditions(first),
    seeds > 1 && ` · ${words.seeds(seeds)}`,
  ];
  return page({ language, kind: words.kinds.sweep, title: sections.title(first), subtitle, body });
}

function result(point: SweepPoint, { words }: Sections): Content {
  if (point.runs.some(({ error }) => error !== undefined)) return badge(false, words.stopped);
  const [failed, all] = [seedsWith("failure", point), point.runs.length];
  if (failed === 0) return badge(true, words.passed);
  return badge(false, failed === all ? words.failed : `${failed} / ${all}`);
}

/** The values stand evenly spaced, in the order given. */
function plots({ points, onsets, asked }: Sweep, { words, figures, language }: Sections): Content {
  const stride = Math.ceil(points.length / MOST_TICKS);
  const ticks = points
    .map(({ value }, at) => ({ at, label: withDecimalMark(value, language) }))
    .filter(({ at }) => at % stride === 0);
  const x: Axis = { from: 0, to: points.length - 1, ticks };
  const rules = (["queue", "watchdog"] as const).flatMap((trouble) => {
    const at = points.findIndex(({ value }) => value === onsets[trouble]?.first);
    return at < 0 ? [] : [{ x: at, label: words.troubles[trouble] }];
  });
  const { response, latency, lost, lostAtLatch, lostAtQueue, lostOnReset, lostAtUart } = MEASURES;
  const { peakDepth, unfed, resets, cpuAwake } = MEASURES;
  const groups: [Measure, ...Measure[]][] = [
    ...asked.map((measure): [Measure] => [measure]),
    [response],
    [latency],
    [lost, lostAtLatch, lostAtQueue, lostOnReset, lostAtUart],
    [peakDepth],
    [unfed],
    [resets],
    [cpuAwake],
  ];
  const isFirst = ([head]: Measure[], index: number) =>
    groups.findIndex(([other]) => other === head) === index;
  return groups.filter(isFirst).map((group) => {
    const [{ label, unit }] = group;
    const series = group.map(({ key, label }) => ({
      name: group.length > 1 ? label[language] : "",
      points: points.flatMap(({ figures }, at): [number, number][] => {
        const value = figures[key];
        return value == null ? [] : [[at, value]];
      }),
    }));
    const flat = series.every(({ points }) => points.every(([, value]) => value === 0));
    return (
      !flat && plot({ title: label[language], series, shape: "joined", unit, x, rules }, figures)
    );
  });
}
