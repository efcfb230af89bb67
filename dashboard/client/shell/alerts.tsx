import { common } from "../i18n/words.js";
import { dismissal, link } from "../state/connection.js";
import { bench, problems, status } from "../state/store.js";
import { ReplayNotice, SavedRunNotice } from "../time/run-notices.js";
import { currentTab } from "../ui/navigation.js";
import { Notice } from "../ui/notice.js";
import { ProblemText, RefusalNotice } from "../ui/problem.js";
import { t } from "./words.js";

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
          {bench.value && status.value !== "stopped" && common().lastGoodRun}
        </Notice>
      )}
      <RefusalNotice />
      <SavedRunNotice />
      <ReplayNotice />
    </div>
  );
}
