import type { Report } from "../../engine/report.js";
import type { Labeller } from "../../scenario/labeller.js";
import { type Content, html } from "./markup.js";
import { table } from "./page.js";
import type { Sections } from "./sections.js";

/** The devices' values, the duty of those that have been on more than once, and the texts of displays. */
export function deviceTables(
  { devices }: Report,
  { words, figures }: Sections,
  label: Labeller,
): Content {
  const all = Object.entries(devices).map(([name, device]) => ({
    name: label.device(name),
    ...device,
  }));
  const values = all.flatMap(({ name, values = {} }) =>
    Object.entries(values).map(([value, { last, min, max }]) => [
      `${name}.${value}`,
      ...[last, min, max].map((figure) => figures.number(Number(figure.toPrecision(4)))),
    ]),
  );
  const pulses = all
    .filter(({ duty }) => duty !== null)
    .map(({ name, periodMs, duty }) => [
      name,
      figures.number(periodMs.count),
      figures.time(periodMs.mean),
      figures.of("fraction", duty),
    ]);
  const texts = all.flatMap(({ name, text }) =>
    text === undefined ? [] : [[name, html`<pre>\n${text}</pre>`]],
  );
  const tables = [
    table(words.valueHeadings, values),
    table(words.pulseHeadings, pulses),
    table(words.textHeadings, texts, "prose"),
  ];
  return tables.some(Boolean) && tables;
}
