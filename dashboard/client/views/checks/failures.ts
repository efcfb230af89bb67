// The failed checks and missed deadlines of the run that the views show.
import { isUntried } from "../../../../sim/engine/checks/verdict.js";
import { wordFailure } from "../../../../sim/engine/checks/wording.js";
import { labelledFailure } from "../../../../sim/scenario/labeller.js";
import type { Failure } from "../../../../sim/session/protocol/messages.js";
import { formatNumber } from "../../i18n/format.js";
import { label } from "../../i18n/labels.js";
import { language } from "../../i18n/language.js";
import { deepComputed } from "../../signals/deep-computed.js";
import { viewed } from "../../state/side.js";
import { t } from "./words.js";

/** A live run has no end, so what it has not tried yet has not failed. */
export const violations = deepComputed(
  () => viewed.value?.failures.filter((failure) => !isUntried(failure)) ?? [],
);

const isOfCheck = ({ path }: Failure): boolean => path.startsWith("checks.");

/** "safe" of "checks.safe". */
export function nameOf(failure: Failure): string {
  const name = failure.path.slice(failure.path.indexOf(".") + 1);
  return isOfCheck(failure) ? name : label().event(name);
}

/** The missed deadlines are findings already. */
export const violatedChecks = deepComputed(() => violations.value.filter(isOfCheck));

export const titleOf = (failure: Failure): string =>
  `${isOfCheck(failure) ? t().violatedCheck : t().missedDeadline}: ${nameOf(failure)}`;

export function sentenceOf(failure: Failure): string {
  const format = (value: number): string => formatNumber(value, 3);
  return wordFailure(labelledFailure(failure, label()), language.value, format, label().device);
}
