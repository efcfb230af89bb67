// The teacher's page. It is made to be projected, so nothing on it or in its address is a secret.
import "./class.css";
import { render } from "preact";
import type { WallMessage } from "../../class/protocol/messages.js";
import { inLanguage } from "../i18n/language.js";
import { connect } from "../state/connection.js";
import { AppBar } from "../ui/app-bar.js";
import { Icon } from "../ui/icon.js";
import { Empty } from "../ui/notice.js";
import { BenchDialog } from "./bench-dialog.js";
import { BenchTile } from "./bench-tile.js";
import { Fault, InjectionResults } from "./fault-injection.js";
import { JoinPanel } from "./join-panel.js";
import { ConnectionNotices } from "./notices.js";
import { stale, wall } from "./wall-store.js";
import { t } from "./words.js";

function ClassSummary({ benches }: WallMessage) {
  const passing = benches.filter(({ verdict }) =>
    verdict.kind === "sheet"
      ? verdict.earned === verdict.rows
      : verdict.kind === "judged" && verdict.passed,
  );
  const present = benches.filter(({ present }) => present);
  const unsaved = benches.filter(({ unsaved }) => unsaved);
  return (
    <div class="row class-summary">
      <span>{t().summary(present.length, passing.length)}</span>
      {unsaved.length > 0 && <span class="muted">{t().unsavedCount(unsaved.length)}</span>}
      {benches.length > 0 && !stale.value && (
        <a class="button" href="work.zip" download>
          <Icon name="download" />
          {t().download}
        </a>
      )}
    </div>
  );
}

function WallPage() {
  const shown = wall.value;
  const title = shown ? inLanguage(shown.title) : t().wall;
  return (
    <>
      <AppBar title={title}>
        <b class="lab-title">{title}</b>
        {shown && <ClassSummary {...shown} />}
      </AppBar>
      <main class={stale.value ? "wall stack stale" : "wall stack"}>
        <ConnectionNotices />
        {shown && (
          <div class="wall-controls">
            <JoinPanel {...shown} />
            <Fault targets={shown.targets} />
          </div>
        )}
        <InjectionResults />
        {shown?.benches.length === 0 && <Empty icon="plug">{t().nobody}</Empty>}
        <div class="benches">
          {shown?.benches.map((bench) => (
            <BenchTile key={bench.number} bench={bench} />
          ))}
        </div>
        <BenchDialog />
      </main>
    </>
  );
}

render(<WallPage />, document.body);
connect();
