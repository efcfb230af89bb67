// Buttons that fill in the current cell, for those who would rather not type.
import { useMemo } from "preact/hooks";
import { NOTHING, separatorOf } from "../../../sim/sheet/key-cells.js";
import { eventReader } from "../../../sim/sheet/read-events.js";
import {
  type Column,
  eventText,
  possibleLines,
  type Sheet,
  type SheetRow,
} from "../../../sim/sheet/sheet.js";
import { possibleOutcomes } from "../../../sim/sheet/words.js";
import { language } from "../i18n/language.js";
import { Button } from "../ui/button.js";
import { t } from "./words.js";

export const isTime = (column: Column): boolean =>
  ["arrives", "starts", "ends", "wait"].includes(column);

interface Props {
  sheet: Sheet;
  row: SheetRow;
  column: Column;
  text: string;
  /** The nearest cell above in the same column, if there is one. */
  above?: string;
  hasKeyboard: boolean;
  onChange(text: string): void;
  onNext(): void;
  onKeyboard(): void;
}

function choicesFor({ sheet, row, column }: Props): string[] {
  if (isTime(column)) return [];
  if (column === "says") return possibleLines(sheet, language.value);
  if (column === "outcome") return possibleOutcomes(sheet, language.value, row);
  return [...new Set(sheet.events.map((event) => eventText(sheet, event, language.value)))];
}

export function CellPicker(props: Props) {
  const { sheet, row, column, text, above, hasKeyboard, onChange, onNext, onKeyboard } = props;
  const readEvents = useMemo(() => eventReader(sheet), [sheet]);
  const holdsSeveral =
    ["queue", "finished", "lost"].includes(column) ||
    (column === "says" && sheet.form === "direct");
  const separator = separatorOf(column);

  function items(): string[] {
    const events = column === "says" ? undefined : readEvents(text);
    if (Array.isArray(events)) return events.map((each) => eventText(sheet, each, language.value));
    const parts = text.split(separator.trim()).map((part) => part.trim());
    return parts.filter((part) => part !== "" && part !== NOTHING);
  }
  const change = (to: string[]): void => onChange(to.join(separator));
  const finish = (choice: string): void => {
    onChange(choice);
    onNext();
  };

  return (
    // The cell keeps the focus, so that the student can go on typing after a pick.
    <fieldset
      class="cell-picker"
      aria-label={t().picker}
      onMouseDown={(event) => event.preventDefault()}
    >
      <div class="choices">
        <span class="muted">{t().cell(t().columns[column], row.number)}:</span>
        {choicesFor(props).map((choice) => (
          <Button
            key={choice}
            onClick={() => (holdsSeveral ? change([...items(), choice]) : finish(choice))}
          >
            <code>{choice}</code>
          </Button>
        ))}
        <Button onClick={() => finish(NOTHING)}>{`${NOTHING} ${t().nothing}`}</Button>
      </div>
      <div class="edits">
        {column === "queue" && (
          <>
            <Button kind="quiet" disabled={!above} onClick={() => onChange(above ?? "")}>
              {t().copyAbove}
            </Button>
            <Button kind="quiet" disabled={!text} onClick={() => change(items().slice(1))}>
              {t().eraseFirst}
            </Button>
          </>
        )}
        <Button
          kind="quiet"
          disabled={!text}
          onClick={() => change(holdsSeveral ? items().slice(0, -1) : [])}
        >
          {holdsSeveral ? t().eraseLast : t().erase}
        </Button>
        {!isTime(column) && (
          <Button kind="quiet" class="keyboard" aria-pressed={hasKeyboard} onClick={onKeyboard}>
            {t().keyboard}
          </Button>
        )}
        <Button icon="right" label={t().next} onClick={onNext} />
      </div>
    </fieldset>
  );
}
