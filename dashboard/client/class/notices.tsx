import { wordProblem } from "../../../sim/problem.js";
import type { Problem } from "../../../sim/session/protocol/messages.js";
import { language } from "../i18n/language.js";
import { Notice } from "../ui/notice.js";
import { failure, stale } from "./wall-store.js";
import { t } from "./words.js";

export function problemText(problem: Problem): string {
  const { file, line, cause } = wordProblem(problem, language.value);
  return file ? `${file}${line ? `:${line}` : ""}: ${cause}` : cause;
}

function dismiss(): void {
  failure.value = null;
}

export function ConnectionNotices() {
  const [problem] = failure.value?.problems ?? [];
  return (
    <>
      {stale.value && <Notice tone="warning">{t().lost}</Notice>}
      {failure.value && (
        <Notice tone="danger" onDismiss={dismiss}>
          {problem
            ? `${problemText(problem)} ${wordProblem(problem, language.value).remedy ?? ""}`
            : t().unconfirmed}
        </Notice>
      )}
    </>
  );
}
