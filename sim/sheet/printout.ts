// The two files of `irqlab sheet`. Each variant starts a page, and fills it if it is blank.
import type { Line } from "../engine/exercise/exercise.js";
import { html, Markup } from "../exports/html/markup.js";
import { keyOf } from "./key.js";
import { keyCells } from "./key-cells.js";
import { SHEET_STYLE, sheetHtml } from "./paper.js";
import { lineText, type SheetLanguage } from "./sheet.js";
import type { Variant } from "./variants.js";
import { SHEET_WORDS } from "./words.js";

export interface Printout {
  title?: Line;
  about?: Line;
  language: SheetLanguage;
  variants: Variant[];
}

/** The height that rows may share, on A4 and on US Letter, even under a long statement. */
const TABLE_MM = 130;

const STYLE = new Markup(`
* { box-sizing: border-box; print-color-adjust: exact; }
body { margin: 0; color: #000; font: 14px/1.4 system-ui, "Segoe UI", Roboto, "Liberation Sans", Arial, sans-serif; }
article + article { break-before: page; }
header { display: flex; gap: 20px; justify-content: space-between; align-items: baseline; margin-bottom: 10px; border-bottom: 2px solid; }
header b { white-space: nowrap; }
h1 { margin: 0 0 4px; font-size: 21px; overflow-wrap: anywhere; }
.blanks { display: flex; gap: 8px; margin: 24px 0 14px; }
.blanks span { flex: 1; border-bottom: 1px solid; }
.blanks span:first-of-type { flex: 3; }
.sheet tbody tr { height: var(--row); }
@page { margin: 15mm; }
@media screen { article { max-width: 210mm; margin: 20px auto; padding: 15mm; border: 1px solid #ccc; } }
`);

export function printout(
  kind: "sheets" | "keys",
  { title, about, language, variants }: Printout,
): string {
  const words = SHEET_WORDS[language];
  const name = title ? lineText(title, language) : words.exercise;
  const prefix = kind === "keys" ? `${words.key} · ` : "";
  const pages = variants.map(({ seed, exercise, sheet }) => {
    const answers = kind === "keys" ? keyCells(sheet, keyOf(exercise), language) : undefined;
    const rowMm = answers ? 0 : Math.max(6, Math.min(14, Math.floor(TABLE_MM / sheet.rows.length)));
    return html`<article style="--row: ${rowMm}mm">
<header><h1>${name}</h1><b>${prefix}${words.variant(seed)}</b></header>
${!answers && html`<p class="blanks">${words.name}: <span></span> ${words.date}: <span></span></p>`}
${about && html`<p>${lineText(about, language)}</p>`}
${sheetHtml(sheet, language, { answers })}</article>\n`;
  });
  return html`<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="generator" content="irqlab sheet">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${prefix}${name}</title>
<style>${STYLE}${SHEET_STYLE}</style>
</head>
<body>
${pages}</body>
</html>
`.source;
}
