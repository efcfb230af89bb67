// A sheet as static HTML: blank or with its key, to print, or with a student's marked answers.
import { type Content, html, Markup } from "../exports/html/markup.js";
import type { Answers } from "./answers.js";
import { earns, type RowMark } from "./marks.js";
import { reasonText } from "./reason-words.js";
import type { Column, Sheet, SheetLanguage, SheetRow } from "./sheet.js";
import { statementOf } from "./statement.js";
import { givenText, rowText, SHEET_WORDS, shownColumns } from "./words.js";

interface Filling {
  /** A student's, or the key's from `keyCells`. */
  answers?: Answers;
  marks?: RowMark[];
  /** From `keyCells`. It is shown under each marked row that is not right. */
  solution?: Answers;
}

/** Any page that has a `sheetHtml` needs this in its <style>. */
export const SHEET_STYLE = new Markup(`
.statement p, .statement ul { margin: 5px 0; }
.statement ul { padding-left: 20px; }
table.sheet { width: 100%; margin: 10px 0; border-collapse: collapse; font-size: 13px; }
.sheet th, .sheet td, .sheet thead th { min-width: 0; padding: 3px 6px; border: 1px solid #8a949e; text-align: left; overflow-wrap: break-word; }
.sheet tbody th { font-weight: 400; }
.sheet tbody th b { display: inline-block; min-width: 1.5em; }
.sheet tr { break-inside: avoid; }
.sheet .unasked { background: #e6e9ec; }
.sheet thead .queue, .sheet thead .finished { width: 36%; }
.sheet thead .handled { white-space: nowrap; }
.sheet thead .says { width: 24%; }
.sheet thead .handled, .sheet thead .lost, .sheet thead .arrives, .sheet thead .starts, .sheet thead .ends, .sheet thead .wait { width: 12%; }
.sheet thead .outcome { width: 18%; }
.sheet .wrong { background: #fdeaea; }
.sheet .reason td { color: #526170; }
`);

export function sheetHtml(sheet: Sheet, language: SheetLanguage, filling: Filling = {}): Markup {
  const { answers, marks, solution } = filling;
  const words = SHEET_WORDS[language];
  const columns = shownColumns(sheet);
  const { queue, handlers, order, task } = statementOf(sheet, language);

  function cell(row: SheetRow, column: Column, mark: RowMark | undefined): Markup {
    if (row.asks.includes(column)) {
      return html`<td class="${mark?.wrong.includes(column) && "wrong"}">${answers?.[row.id]?.[column]}</td>`;
    }
    const given = givenText(row, column, language);
    return html`<td class="${!given && "unasked"}">${given}</td>`;
  }

  function explanation({ id, verdict, reason }: RowMark): Content {
    if (verdict === "right") return false;
    const why = reason ? reasonText(reason, language) : verdict === "follows" && words.follows;
    const cells = Object.entries(solution?.[id] ?? {}) as [Column, string][];
    const right = cells.map(([column, text]) => `${words.columns[column]}: ${text}`).join(" · ");
    if (!why && !right) return false;
    return html`<tr class="reason"><td colspan="${columns.length + 2}">${why} ${right && html`<b>${words.key}.</b> ${right}`}</td></tr>\n`;
  }

  const rows = sheet.rows.map((row) => {
    const mark = marks?.find(({ id }) => id === row.id);
    const verdict =
      mark && html`<td>${earns(mark) ? "✓" : "✗"}&nbsp;${words.verdicts[mark.verdict]}</td>`;
    const cells = columns.map((column) => cell(row, column, mark));
    return html`<tr><th scope="row"><b>${row.number}</b> ${rowText(sheet, row, language)}</th>${cells}${verdict}</tr>\n${mark && explanation(mark)}`;
  });
  const headings = columns.map(
    (column) => html`<th scope="col" class="${column}">${words.columns[column]}</th>`,
  );
  return html`<div class="statement"><p>${queue}</p>
<ul>${handlers.map(({ type, does }) => html`<li><b>${type}</b> ${does}</li>`)}</ul>
${order && html`<p>${order}</p>`}
<p>${task}</p></div>
<table class="sheet"><thead><tr><th scope="col">${sheet.form === "arrivals" ? words.event : words.step}</th>${headings}${marks && html`<th scope="col">${words.result}</th>`}</tr></thead>
<tbody>\n${rows}</tbody></table>\n`;
}
