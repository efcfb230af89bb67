// A change to an exercise makes a new sheet. This shows what the student wrote on the ones before.
import { type Answers, answersBySheet, isBlank } from "../../../sim/sheet/answers.js";
import { type Cells, COLUMNS, type Sheet, type SheetRow } from "../../../sim/sheet/sheet.js";
import { t } from "../sheet/words.js";
import { files } from "../state/store.js";
import { Button } from "../ui/button.js";
import { Notice } from "../ui/notice.js";

interface Props {
  sheet: Sheet;
  answers: Answers;
  onAnswer(row: SheetRow, cells: Cells): void;
}

const { compare } = new Intl.Collator("en", { numeric: true });

export function EarlierAnswers({ sheet, answers, onAnswer }: Props) {
  const others = [...answersBySheet(files.value?.answers ?? {})].filter(([id]) => id !== sheet.id);
  if (others.length === 0) return null;
  return (
    <Notice tone="info">
      <details class="earlier-answers">
        <summary>{t().earlier}</summary>
        <p>{t().whyEarlier}</p>
        {others.reverse().map(([id, rows]) => (
          <EarlierSheet key={id} rows={rows} sheet={sheet} answers={answers} onAnswer={onAnswer} />
        ))}
      </details>
    </Notice>
  );
}

function EarlierSheet({ rows, sheet, answers, onAnswer }: Props & { rows: Map<string, Cells> }) {
  const copies = sheet.rows.flatMap((row) => {
    const cells = rows.get(row.number) ?? {};
    const asked = row.asks.flatMap((column) => (cells[column] ? [[column, cells[column]]] : []));
    return isBlank(answers, row) && asked.length > 0
      ? { row, cells: Object.fromEntries(asked) }
      : [];
  });
  const copy = (): void => {
    for (const { row, cells } of copies) onAnswer(row, cells);
  };
  const written = (cells: Cells): string =>
    COLUMNS.filter((column) => cells[column])
      .map((column) => `${t().columns[column]}: ${cells[column]}`)
      .join(" · ");
  return (
    <div>
      <ul>
        {[...rows]
          .sort(([a], [b]) => compare(a, b))
          .map(([number, cells]) => (
            <li key={number}>
              <b>{number}</b> {written(cells)}
            </li>
          ))}
      </ul>
      <Button disabled={copies.length === 0} onClick={copy}>
        {t().copyEarlier}
      </Button>
    </div>
  );
}
