import type { Problem } from "../../../sim/session/protocol/messages.js";
import { dismissal, link } from "../connection.js";
import { asSentence } from "../format.js";
import { currentTab } from "../navigation.js";
import { bench, problems, refusal, status } from "../store.js";
import { ReplayNotice, SavedRunNotice } from "../time/run-notices.js";
import { Button } from "../ui/button.js";
import { SourceLink } from "../ui/links.js";
import { Notice } from "../ui/notice.js";
import { t } from "./words.js";

/** Its place, which opens in the editor, then its cause and its remedy. */
export function ProblemText({ problem: { file, line, cause, remedy } }: { problem: Problem }) {
  return (
    <>
      {file && (
        <>
          <SourceLink where={line ? `${file}:${line}` : file} />{" "}
        </>
      )}
      {asSentence(cause)} {remedy && <span class="soft">{remedy}</span>}
    </>
  );
}

export function RefusalNotice() {
  const problem = refusal.value?.problems[0];
  if (!problem) return null;
  const dismiss = () => {
    refusal.value = null;
  };
  return (
    <Notice
      tone="danger"
      actions={<Button kind="quiet" icon="close" label={t().dismiss} onClick={dismiss} />}
    >
      <ProblemText problem={problem} />
    </Notice>
  );
}

/** News of the connection, the files, the last request and the run, across the top of the page. */
export function Alerts() {
  const [first, ...others] = problems.value;
  return (
    <div class="alerts">
      {dismissal.value && <Notice tone="danger">{t().dismissed[dismissal.value]}</Notice>}
      {link.value === "lost" && !dismissal.value && <Notice tone="warning">{t().lost}</Notice>}
      {/* The editor lists them itself. */}
      {first && currentTab.value !== "code" && (
        <Notice tone="danger">
          <ProblemText problem={first} /> {others.length > 0 && `(${t().more(others.length)}) `}
          {bench.value && status.value !== "stopped" && t().lastGoodRun}
        </Notice>
      )}
      <RefusalNotice />
      <SavedRunNotice />
      <ReplayNotice />
    </div>
  );
}
