import { Button } from "../ui/button.js";
import { Notice } from "../ui/notice.js";
import { ProblemText } from "../ui/problem.js";
import { restartWorker, workerStatus } from "./typescript/client.js";
import { typeCheck } from "./typescript/problems.js";
import type { TypeProblem } from "./typescript/protocol.js";
import { t } from "./words.js";

/** The count of type errors, with a link to each. Or else, that types could not be checked. */
export function TypeProblems({ problems }: { problems: TypeProblem[] }) {
  const hasFailed = workerStatus.value === "failed";
  const retry = hasFailed && <Button onClick={restartWorker}>{t().tryAgain}</Button>;
  return (
    <div class="type-problems">
      {(hasFailed || typeCheck.value?.problems === null) && (
        <Notice tone="info" actions={retry}>
          {t().typesFailed}
        </Notice>
      )}
      {problems.length > 0 && (
        <Notice tone="warning">
          <strong>{t().typeErrors(problems.length)}</strong> {t().runsAnyway}
          <ul>
            {problems.map((problem) => (
              <li key={JSON.stringify(problem)}>
                <ProblemText problem={problem} />
              </li>
            ))}
          </ul>
        </Notice>
      )}
    </div>
  );
}

/** Until the first check has ended, no underline does not mean no error. */
export function TypeStatus() {
  if (workerStatus.value === "failed") return null;
  if (!typeCheck.value) return <span>{t().typesLoading}</span>;
  return <span class="keyboard-hint">{t().explain}</span>;
}
