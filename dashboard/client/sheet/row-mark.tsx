import { useSignal } from "@preact/signals";
import type { RowMark } from "../../../sim/sheet/marks.js";
import { reasonText } from "../../../sim/sheet/reason-words.js";
import type { Cells, Column } from "../../../sim/sheet/sheet.js";
import { language } from "../i18n/language.js";
import { Icon } from "../ui/icon.js";
import { Badge } from "../ui/notice.js";
import { t } from "./words.js";

const LOOKS = {
  right: { tone: "ok", icon: "check" },
  follows: { tone: "warning", icon: "check" },
  wrong: { tone: "danger", icon: "close" },
  blank: { tone: undefined, icon: "minus" },
} as const;

export function MarkBadge({ mark: { verdict } }: { mark: RowMark }) {
  const { tone, icon } = LOOKS[verdict];
  return (
    <Badge tone={tone}>
      <Icon name={icon} />
      {t().verdicts[verdict]}
    </Badge>
  );
}

interface Props {
  mark: RowMark;
  /** How many columns it lies under. */
  span: number;
  solution?: Cells;
}

/** A row of the table, under one that is not right. */
export function MarkReason({ mark: { id, verdict, reason }, span, solution }: Props) {
  const isShown = useSignal(false);
  if (verdict === "right" || (verdict === "blank" && !solution)) return null;
  const cells = Object.entries(solution ?? {}) as [Column, string][];
  return (
    <tr class="reason">
      <td />
      <td colSpan={span}>
        <span id={`reason-${id}`}>
          {reason && reasonText(reason, language.value)}
          {verdict === "follows" && t().follows}
        </span>{" "}
        {solution && (
          <button
            type="button"
            class="link"
            aria-expanded={isShown.value}
            onClick={() => {
              isShown.value = !isShown.value;
            }}
          >
            {t().reveal}
          </button>
        )}
        {isShown.value &&
          cells.map(([column, text]) => (
            <span key={column} class="solution">
              {t().columns[column]}: <code>{text}</code>
            </span>
          ))}
      </td>
    </tr>
  );
}
