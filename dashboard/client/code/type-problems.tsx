import type { ShownProblem } from "../../../sim/problem.js";
import { Button } from "../ui/button.js";
import { Notice } from "../ui/notice.js";
import { ProblemText } from "../ui/problem.js";
import { restartWorker, workerStatus } from "./typescript/client.js";
import { typeCheck } from "./typescript/problems.js";
import type { TypeProblem } from "./typescript/protocol.js";
import { t } from "./words.js";

function Listed({ heading, problems }: { heading: string; problems: ShownProblem[] }) {
  if (problems.length === 0) return null;
  return (
    <Notice tone="warning">
      <strong>{heading}</strong> {t().runsAnyway}
      <ul>
        {problems.map((problem) => (
          <li key={JSON.stringify(problem)}>
            <ProblemText problem={problem} />
          </li>
        ))}
      </ul>
    </Notice>
  );
}

/** Type errors and the compiler's warnings, with a link to each. Or else, that types could not be checked. */
export function TypeProblems({
  problems,
  warnings,
}: {
  problems: TypeProblem[];
  warnings: ShownProblem[];
}) {
  const hasFailed = workerStatus.value === "failed";
  const retry = hasFailed && <Button onClick={restartWorker}>{t().tryAgain}</Button>;
  return (
    <div class="type-problems">
      {(hasFailed || typeCheck.value?.problems === null) && (
        <Notice tone="info" actions={retry}>
          {t().typesFailed}
        </Notice>
      )}
      <Listed heading={t().typeErrors(problems.length)} problems={problems} />
      <Listed heading={t().warnings(warnings.length)} problems={warnings} />
    </div>
  );
}

/** Until the first check has ended, no underline does not mean no error. */
export function TypeStatus() {
  if (workerStatus.value === "failed") return null;
  if (!typeCheck.value) return <span>{t().typesLoading}</span>;
  return <span class="keyboard-hint">{t().explain}</span>;
}
