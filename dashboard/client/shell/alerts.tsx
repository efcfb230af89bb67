import { closeReason, connectionStatus } from "../state/connection.js";
import { bench, problems, status } from "../state/store.js";
import { ReplayNotice, SavedRunNotice } from "../time/run-notices.js";
import { currentTab } from "../ui/navigation.js";
import { Notice } from "../ui/notice.js";
import { ProblemText, problemWords, RequestErrorNotice } from "../ui/problem.js";
import { WorkNotices } from "../work/work-notices.js";
import { CompilerNotice } from "./compiler-notice.js";
import { OfflineNotice, StoredCompilerNotice } from "./offline-status.js";
import { t } from "./words.js";

export function Alerts() {
  const [first, ...others] = problems.value;
  return (
    <div class="alerts">
      {closeReason.value && <Notice tone="danger">{t().dismissed[closeReason.value]}</Notice>}
      {connectionStatus.value === "lost" && !closeReason.value && (
        <Notice tone="warning">{t().lost}</Notice>
      )}
      {/* The editor lists them itself. */}
      {first && currentTab.value !== "code" && (
        <Notice tone="danger">
          <ProblemText problem={first} /> {others.length > 0 && `(${t().more(others.length)}) `}
          {bench.value && status.value !== "stopped" && problemWords().lastGoodRun}
        </Notice>
      )}
      <CompilerNotice />
      <WorkNotices />
      <RequestErrorNotice />
      <OfflineNotice />
      <StoredCompilerNotice />
      <SavedRunNotice />
      <ReplayNotice />
    </div>
  );
}
