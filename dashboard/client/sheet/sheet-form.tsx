// An exercise's sheet. It knows no session and no key, so an exam's page can use it too.
import "./sheet.css";
import { useSignal } from "@preact/signals";
import { type ComponentChildren, Fragment } from "preact";
import { useRef } from "preact/hooks";
import { type Answers, MOST_CELL_LENGTH } from "../../../sim/sheet/answers.js";
import type { RowMark } from "../../../sim/sheet/marks.js";
import type { Cells, Column, Sheet, SheetRow } from "../../../sim/sheet/sheet.js";
import { statementOf } from "../../../sim/sheet/statement.js";
import { givenText, rowText, shownColumns } from "../../../sim/sheet/words.js";
import { language } from "../i18n/language.js";
import { CellPicker, isTime } from "./cell-picker.js";
import { MarkBadge, MarkReason } from "./row-mark.js";
import { t } from "./words.js";

interface Props {
  sheet: Sheet;
  answers: Answers;
  /** Gets all the cells of the row that has changed. Without it, the sheet cannot be edited. */
  onAnswer?(row: SheetRow, cells: Cells): void;
  /** Of the rows that have been marked. */
  marks?: RowMark[];
  /** From `keyCells`. With it, a marked row that is not right offers to show its answer. */
  solution?: Answers;
  /** Shown after the last row, as a button to check or hand in would be. */
  children?: ComponentChildren;
}

interface Place {
  row: SheetRow;
  column: Column;
}

/** Give it `key={sheet.id}`, since it remembers the cell that was last entered. */
export function SheetForm({ sheet, answers, onAnswer, marks, solution, children }: Props) {
  const table = useRef<HTMLTableElement>(null);
  const places = sheet.rows.flatMap((row) => row.asks.map((column) => ({ row, column })));
  const current = useSignal(0);
  const isEntered = useSignal(false);
  // A phone's keyboard would cover the events to pick, so it comes only when it is asked for.
  const wantsKeyboard = useSignal(!matchMedia("(pointer: coarse)").matches);
  const columns = shownColumns(sheet);
  const place = places[current.value] as Place;

  const textAt = ({ row, column }: Place): string => answers[row.id]?.[column] ?? "";
  const write = ({ row, column }: Place, text: string): void =>
    onAnswer?.(row, { ...answers[row.id], [column]: text.slice(0, MOST_CELL_LENGTH) });
  const inputAt = (index: number) => table.current?.querySelectorAll("input")[index];
  const moveTo = (index: number): void => {
    inputAt(index)?.focus();
    inputAt(index)?.scrollIntoView({ block: "nearest" });
  };
  const inColumn = (from: number, direction: 1 | -1): number => {
    const isIt = ({ column }: Place, index: number): boolean =>
      column === places[from]?.column && Math.sign(index - from) === direction;
    return direction === 1 ? places.findIndex(isIt) : places.findLastIndex(isIt);
  };
  const onKeyDown = (event: KeyboardEvent, index: number): void => {
    const targets: Record<string, number> = {
      Enter: index + (event.shiftKey ? -1 : 1),
      ArrowDown: inColumn(index, 1),
      ArrowUp: inColumn(index, -1),
    };
    const target = targets[event.key];
    if (target === undefined || event.isComposing) return;
    event.preventDefault();
    moveTo(target);
  };

  function cell(row: SheetRow, column: Column, mark: RowMark | undefined) {
    const index = places.findIndex((each) => each.row === row && each.column === column);
    const title = t().columns[column];
    if (index < 0) {
      const given = givenText(row, column, language.value);
      return (
        <td key={column} class="given" data-title={given ? title : undefined}>
          {given}
        </td>
      );
    }
    const isWrong = mark?.wrong.includes(column);
    return (
      <td key={column} data-column={column} data-title={title}>
        <input
          type="text"
          class={onAnswer && index === current.value ? "current" : undefined}
          inputMode={isTime(column) ? "decimal" : wantsKeyboard.value ? "text" : "none"}
          enterkeyhint="next"
          autocomplete="off"
          autocapitalize="off"
          autocorrect="off"
          spellcheck={false}
          maxLength={MOST_CELL_LENGTH}
          readOnly={!onAnswer}
          aria-label={t().cell(title, row.number)}
          aria-invalid={isWrong || undefined}
          aria-describedby={isWrong ? `reason-${row.id}` : undefined}
          value={textAt({ row, column })}
          onFocus={() => {
            current.value = index;
            isEntered.value = true;
          }}
          onInput={(event) => write({ row, column }, event.currentTarget.value)}
          onKeyDown={(event) => onKeyDown(event, index)}
        />
      </td>
    );
  }

  const above = places[inColumn(current.value, -1)];
  return (
    <div class={isEntered.value ? "sheet entered" : "sheet"}>
      <Statement sheet={sheet} />
      <table ref={table} aria-label={t().sheet}>
        <thead>
          <tr>
            <th scope="col">{sheet.form === "arrivals" ? t().event : t().step}</th>
            {columns.map((column) => (
              <th key={column} scope="col" data-column={column}>
                {t().columns[column]}
              </th>
            ))}
            <td class="verdict" />
          </tr>
        </thead>
        <tbody>
          {sheet.rows.map((row) => {
            const mark = marks?.find(({ id }) => id === row.id);
            return (
              <Fragment key={row.id}>
                <tr>
                  <th scope="row">
                    <b>{row.number}</b> {rowText(sheet, row, language.value)}
                  </th>
                  {columns.map((column) => cell(row, column, mark))}
                  <td class="verdict">{mark && <MarkBadge mark={mark} />}</td>
                </tr>
                {mark && (
                  <MarkReason mark={mark} span={columns.length + 1} solution={solution?.[row.id]} />
                )}
              </Fragment>
            );
          })}
        </tbody>
      </table>
      {children}
      {onAnswer && (
        <CellPicker
          sheet={sheet}
          {...place}
          text={textAt(place)}
          above={above && textAt(above)}
          hasKeyboard={wantsKeyboard.value}
          onChange={(text) => write(place, text)}
          onNext={() => moveTo(current.value + 1)}
          onKeyboard={() => {
            wantsKeyboard.value = !wantsKeyboard.value;
            // A phone reads inputmode only as a field gets the focus, within the same tap.
            const input = inputAt(current.value) as HTMLInputElement;
            input.blur();
            input.inputMode = wantsKeyboard.value ? "text" : "none";
            input.focus();
          }}
        />
      )}
    </div>
  );
}

function Statement({ sheet }: { sheet: Sheet }) {
  const { queue, handlers, order, task } = statementOf(sheet, language.value);
  return (
    <div class="statement">
      <p>{queue}</p>
      <ul>
        {handlers.map(({ type, does }) => (
          <li key={type}>
            <code>{type}</code> {does}
          </li>
        ))}
      </ul>
      {order && <p>{order}</p>}
      <p class="muted">{task}</p>
    </div>
  );
}
