// Checks and deadlines in the page's language. The wall uses this too, so it needs no bench.
import type { Rule } from "../../../../sim/engine/checks/texts.js";
import { wordFailure, wordRule } from "../../../../sim/engine/checks/wording.js";
import { labelledFailure } from "../../../../sim/scenario/labeller.js";
import type { Failure } from "../../../../sim/session/protocol/messages.js";
import { formatNumber } from "../../i18n/format.js";
import { label } from "../../i18n/labels.js";
import { language } from "../../i18n/language.js";

const format = (value: number): string => formatNumber(value, 3);

/** No line ends between a number and its unit. */
const unbroken = (text: string): string => text.replace(/(?<=\d) (?=[mµ]?s\b)/g, "\u00a0");

export function sentenceOf(failure: Failure): string {
  const labelled = labelledFailure(failure, label());
  return unbroken(wordFailure(labelled, language.value, format, label().device));
}

export function ruleOf(rule: Rule): string {
  return unbroken(wordRule(rule, language.value, format, label().device));
}
