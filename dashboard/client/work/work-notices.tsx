// What a student on a site must know at once about their work.
import type { ComponentChildren } from "preact";
import type { WorkStatus } from "../../../sim/session/protocol/work-messages.js";
import { persistedSignal } from "../signals/persisted-signal.js";
import { Button } from "../ui/button.js";
import { Notice } from "../ui/notice.js";
import { ProblemText } from "../ui/problem.js";
import { forgetLink, linkProblem } from "./shared-link.js";
import { downloadWork, openDialog, requestOnWork, unstored, work } from "./state.js";
import { t } from "./words.js";

const dismissed = persistedSignal<string[]>("work-notices", []);

function showWork(): void {
  openDialog.value = "work";
}

export function WorkNotices() {
  const status = work.value;
  if (!status) return null;
  const { failure, shared, outdated, saved, lab } = status;
  const removed = saved.filter(({ isOnSite, setAside }) => !isOnSite && !setAside);
  const fromOtherTab = saved.filter(({ setAside }) => setAside?.reason === "otherTab");
  const myWork = <Button onClick={showWork}>{t().show}</Button>;
  return (
    <div class="work-notices">
      {failure && <StorageNotice lab={lab} failure={failure} isShared={Boolean(shared)} />}
      {linkProblem.value && (
        <Notice tone="danger" onDismiss={forgetLink}>
          <ProblemText problem={linkProblem.value} />
        </Notice>
      )}
      {shared && <SharedNotice {...shared} />}
      {outdated.map((name) => (
        <OutdatedNotice key={name} name={name} />
      ))}
      {removed.map((each) => (
        <Once key={each.id} id={each.id} actions={myWork}>
          {t().labRemoved(each.lab)}
        </Once>
      ))}
      {fromOtherTab.map(({ id }) => (
        <Once key={id} id={id} actions={myWork}>
          {t().twoVersions}
        </Once>
      ))}
    </div>
  );
}

/** A warning that stays away once it is dismissed. */
function Once({
  id,
  actions,
  children,
}: {
  id: string;
  actions?: ComponentChildren;
  children: ComponentChildren;
}) {
  const key = `${location.pathname} ${id}`;
  if (dismissed.value.includes(key)) return null;
  const dismiss = (): void => {
    dismissed.value = [...dismissed.value, key];
  };
  return (
    <Notice tone="warning" actions={actions} onDismiss={dismiss}>
      {children}
    </Notice>
  );
}

function StorageNotice({
  lab,
  failure,
  isShared,
}: {
  lab: string;
  isShared: boolean;
  failure: NonNullable<WorkStatus["failure"]>;
}) {
  const hasMore = unstored.value.some((each) => each.lab !== lab || each.setAside);
  // In a shared run, the dialog first asks which files the student means.
  const download = isShared ? showWork : () => downloadWork();
  const actions = (
    <>
      <Button kind="primary" icon="download" onClick={download}>
        {t().download}
      </Button>
      {hasMore && <Button onClick={showWork}>{t().moreUnstored}</Button>}
    </>
  );
  return (
    <Notice tone="danger" actions={actions}>
      {t().failures[failure]}
    </Notice>
  );
}

/** The two ways out of a shared run. */
export function LeaveShared() {
  return (
    <>
      <Button kind="primary" onClick={() => requestOnWork("leaveShared", { keep: false })}>
        {t().backToMine}
      </Button>
      <Button
        title={t().keepSharedAbout}
        onClick={() => requestOnWork("leaveShared", { keep: true })}
      >
        {t().keepShared}
      </Button>
    </>
  );
}

function SharedNotice({ isSameVersion }: { isSameVersion: boolean }) {
  return (
    <Notice tone="warning" actions={<LeaveShared />}>
      <b>{t().sharedRun}</b> {t().sharedRunAbout} {!isSameVersion && <b>{t().otherVersion}</b>}
    </Notice>
  );
}

function OutdatedNotice({ name }: { name: string }) {
  const actions = (
    <>
      <Button onClick={() => requestOnWork("updateStarter", { name, take: false })}>
        {t().keepMine}
      </Button>
      <Button onClick={() => requestOnWork("updateStarter", { name, take: true })}>
        {t().takeNew}
      </Button>
    </>
  );
  return (
    <Notice tone="info" actions={actions}>
      {t().outdated(name)}
    </Notice>
  );
}
