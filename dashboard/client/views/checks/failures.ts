// The failed checks and missed deadlines of the run that the views show.
import { isUntried } from "../../../../sim/engine/checks/verdict.js";
import type { Failure } from "../../../../sim/session/protocol/messages.js";
import { label } from "../../i18n/labels.js";
import { deepComputed } from "../../signals/deep-computed.js";
import { viewed } from "../../state/side.js";
import { t } from "./words.js";

/** A live run has no end, so what it has not tried yet has not failed. */
export const violations = deepComputed(
  () => viewed.value?.failures.filter((failure) => !isUntried(failure)) ?? [],
);

const isOfCheck = ({ path }: Failure): boolean => path.startsWith("checks.");

/** "safe" of "checks.safe", or its label. */
export function nameOf(failure: Failure): string {
  const name = failure.path.slice(failure.path.indexOf(".") + 1);
  return isOfCheck(failure) ? label().check(name) : label().event(name);
}

/** The missed deadlines are findings already. */
export const violatedChecks = deepComputed(() => violations.value.filter(isOfCheck));

export const titleOf = (failure: Failure): string =>
  `${isOfCheck(failure) ? t().violatedCheck : t().missedDeadline}: ${nameOf(failure)}`;
