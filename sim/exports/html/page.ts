// The frame of every page that irqlab writes, and the pieces that pages are made of. A page is one
// file, with no script, which loads nothing.
import { type Content, html, type Markup } from "./markup.js";
import { STYLE } from "./style.js";
import type { Language } from "./words.js";

export type Tone = "ok" | "warning" | "danger" | "plain";

export interface Page {
  language: Language;
  /** What sort of page it is, shown above the title. */
  kind: string;
  title: string;
  subtitle: Content;
  verdict?: Content;
  /** Rules that only this kind of page needs. */
  style?: Markup;
  body: Content;
}

export function page({ language, kind, title, subtitle, verdict, style, body }: Page): string {
  return html`<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title} · ${kind}</title>
<style>${STYLE}${style}</style>
</head>
<body><main>
<header><div><p class="kind">irqlab · ${kind}</p><h1>${title}</h1><p>${subtitle}</p></div>${verdict}</header>
${body}
</main></body>
</html>
`.source;
}

/** Nothing at all if no part has anything to show. */
export function section(heading: string, ...parts: Content[]): Content {
  const body = html`${parts}`;
  return body.source !== "" && html`<section><h2>${heading}</h2>\n${body}</section>\n`;
}

/** Each row starts with its name. The rest line up as figures, or else as prose. */
export function table(
  headings: readonly Content[],
  rows: readonly (readonly Content[])[],
  cells: "figures" | "prose" = "figures",
): Content {
  if (rows.length === 0) return false;
  const head = headings.map((heading) => html`<th scope="col">${heading}</th>`);
  const body = rows.map(
    ([name, ...rest]) =>
      html`<tr><th scope="row">${name}</th>${rest.map((cell) => html`<td>${cell}</td>`)}</tr>\n`,
  );
  return html`<div class="wide"><table class="${cells}"><thead><tr>${head}</tr></thead><tbody>\n${body}</tbody></table></div>\n`;
}

export function tiles(figures: readonly { label: string; value: string; tone: Tone }[]): Markup {
  return html`<dl class="tiles">${figures.map(
    ({ label, value, tone }) => html`<div class="${tone}"><dt>${label}</dt><dd>${value}</dd></div>`,
  )}</dl>\n`;
}

export function card(tone: Tone, ...parts: Content[]): Markup {
  return html`<div class="card ${tone}">${parts}</div>\n`;
}

/** Never in the colour of failure, since only the teacher knows the pass mark. */
export function scoreBadge(isFull: boolean, text: string): Markup {
  return html`<span class="badge ${isFull ? "ok" : "neutral"}">${text}</span>`;
}

export function badge(ok: boolean, text: string): Markup {
  return html`<span class="badge ${ok ? "ok" : "danger"}">${ok ? "✓" : "✗"} ${text}</span>`;
}

export function note(text: Content): Markup {
  return html`<p class="note">${text}</p>\n`;
}

/** A file with its lines numbered. Those that `marked` names, as "main.ts:41", can be linked to. */
export function listing(
  name: string,
  text: string,
  marked: ReadonlySet<string> = new Set(),
): Markup {
  const lines = text
    .trimEnd()
    .split(/\r\n?|\n/)
    .map((line, index) => {
      const where = `${name}:${index + 1}`;
      return marked.has(where)
        ? html`<span class="blamed" id="${where}">${line}\n</span>`
        : html`<span>${line}\n</span>`;
    });
  return html`<h3>${name}</h3><pre class="listing">${lines}</pre>\n`;
}
