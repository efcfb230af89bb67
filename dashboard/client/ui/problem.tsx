import type { ShownProblem } from "../../../sim/problem.js";
import { wordProblem } from "../../../sim/problem.js";
import { asSentence } from "../i18n/format.js";
import { dictionary, language } from "../i18n/language.js";
import { requestError } from "../state/connection.js";
import { SourceLink } from "./links.js";
import { Notice } from "./notice.js";

export const problemWords = dictionary({
  en: { lastGoodRun: "The last version that worked is still running." },
  es: { lastGoodRun: "Sigue en marcha la última versión que funcionó." },
});

export function ProblemText({ problem }: { problem: ShownProblem }) {
  const { file, line, cause, remedy } = wordProblem(problem, language.value);
  return (
    <>
      {file && (
        <>
          <SourceLink where={line ? `${file}:${line}` : file} />{" "}
        </>
      )}
      {asSentence(cause)} {remedy && <span class="muted">{remedy}</span>}
    </>
  );
}

export function RequestErrorNotice() {
  const problem = requestError.value?.problems[0];
  if (!problem) return null;
  const dismiss = () => {
    requestError.value = null;
  };
  return (
    <Notice tone="danger" onDismiss={dismiss}>
      <ProblemText problem={problem} />
    </Notice>
  );
}
