// Signals as a timing diagram in inline SVG, with the stretch that broke a check shaded.
import { MS_PER_UNIT } from "../../engine/duration.js";
import type { Lane, Signals } from "../signals.js";
import type { Figures } from "./figures.js";
import { type Content, html, type Markup } from "./markup.js";
import { roundStep, tenths } from "./plot.js";

const WIDTH = 830;
const [LEFT, RIGHT] = [150, WIDTH - 30];
const [TOP, BELOW] = [6, 24];
const [LANE_HEIGHT, VALUE_HEIGHT, GAP] = [16, 44, 12];
const TICKS = 7;
const LONGEST_LABEL = 22;
/** About that of one character of a label. */
const CHARACTER_WIDTH = 6.5;

type Across = (atMs: number) => number;

export function timingDiagram(
  { window: [fromMs, toMs], marked, lanes }: Signals,
  { title, labelOf }: { title: string; labelOf: (lane: Lane) => string },
  figures: Figures,
): Markup {
  const across: Across = (atMs) =>
    tenths(LEFT + ((RIGHT - LEFT) * (atMs - fromMs)) / (toMs - fromMs));
  let bottom = TOP;
  const drawn = lanes.map((lane) => {
    const top = bottom + GAP / 2;
    const low = top + (lane.kind === "value" ? VALUE_HEIGHT : LANE_HEIGHT);
    bottom = low + GAP / 2;
    const label = cut(labelOf(lane), LONGEST_LABEL);
    return html`<g class="${lane.isNamed ? "lane named" : "lane"}"><text x="${LEFT - 10}" y="${(top + low) / 2 + 4}" text-anchor="end">${label}</text>${trace(lane, across, top, low, figures)}</g>`;
  });

  const stepMs = roundStep((toMs - fromMs) / TICKS);
  const unit = toMs >= 1000 && stepMs >= 0.001 ? "s" : "ms";
  const ticks: Content[] = [];
  for (let index = Math.ceil(fromMs / stepMs); index * stepMs <= toMs; index++) {
    const x = across(index * stepMs);
    const label = `${figures.number((index * stepMs) / MS_PER_UNIT[unit])} ${unit}`;
    ticks.push(
      html`<path class="grid" d="M${x} ${TOP}V${bottom + 4}"/><text x="${x}" y="${bottom + 18}" text-anchor="middle">${label}</text>`,
    );
  }
  const [start, end] = [across(marked[0]), across(marked[1])];
  const shade = html`<rect class="marked" x="${start}" y="${TOP}" width="${tenths(end - start)}" height="${bottom - TOP}"/>`;
  const rule = html`<path class="rule" d="M${start} ${TOP}V${bottom}"/>`;
  return html`<figure class="wide"><svg class="signals" viewBox="0 0 ${WIDTH} ${bottom + BELOW}" role="img" aria-label="${title}">${shade}${ticks}${rule}${drawn}</svg></figure>\n`;
}

function trace(lane: Lane, across: Across, top: number, low: number, figures: Figures): Content {
  if (lane.kind === "text") {
    return lane.texts.map(([atMs, text], index) => {
      const next = lane.texts[index + 1];
      const [x, end] = [across(atMs), next ? across(next[0]) : RIGHT];
      const shown = cut(text.replaceAll("\n", " / "), Math.floor((end - x - 8) / CHARACTER_WIDTH));
      return html`<path d="M${x} ${top}H${end}V${low}H${x}z"/><text x="${x + 4}" y="${low - 4}">${shown}</text>`;
    });
  }
  if (lane.kind === "value") {
    const values = lane.points.map(([, value]) => value);
    if (values.length === 0) return false;
    const [least, most] = [Math.min(...values), Math.max(...values)];
    const up = (value: number): number =>
      tenths(low - (low - top) * (most > least ? (value - least) / (most - least) : 0.5));
    const moves = lane.points.map(([atMs, value]) => `${across(atMs)} ${up(value)}`);
    const scale = [...new Set([least, most])].map(
      (value) =>
        html`<text class="scale" x="${RIGHT + 3}" y="${up(value) + 4}">${figures.number(Number(value.toPrecision(4)))}</text>`,
    );
    return [html`<path d="M${moves.join("L")}"/>`, scale];
  }
  const edges = lane.high.map(([from, to]) => [across(from), across(to)] as const);
  // A signal that is high at an end of the window has no edge there.
  const line = edges.map(
    ([from, to]) =>
      `${from > LEFT ? `H${from}V${top}` : `M${LEFT} ${top}`}H${to}${to < RIGHT ? `V${low}` : ""}`,
  );
  const fill = edges.map(([from, to]) => `M${from} ${low}V${top}H${to}V${low}z`);
  return html`<path class="high" d="${fill}"/><path d="M${LEFT} ${low}${line}H${RIGHT}"/>`;
}

function cut(text: string, longest: number): string {
  const characters = [...text];
  if (characters.length <= longest) return text;
  return longest > 1 ? `${characters.slice(0, longest - 1).join("")}…` : "";
}
