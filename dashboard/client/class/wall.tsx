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
import { ConnectionNotices } from "./notices.js";
import { sendCommand, stale, wall } from "./wall-store.js";
import { t } from "./words.js";

function JoinPanel({ joinLinks, open, benches, mostBenches }: WallMessage) {
  const [first, ...others] = joinLinks;
  const toggle = (event: Event): void => {
    // The box changes only when the server says that the class has.
    event.preventDefault();
    void sendCommand({ type: "admit", open: !open });
  };
  return (
    <section class="card join-panel" aria-label={t().joinAt}>
      <div class="row">
        <h2>{open ? t().joinAt : t().joinClosed}</h2>
        <span class="muted">{t().seats(benches.length, mostBenches)}</span>
        <label class="row align-end">
          <input type="checkbox" checked={open} disabled={stale.value} onClick={toggle} />
          {t().admit}
        </label>
      </div>
      {open && <code class="join-link">{first}</code>}
      {open && others.map((other) => <code key={other}>{other}</code>)}
    </section>
  );
}

function ClassSummary({ benches }: WallMessage) {
  const passing = benches.filter(({ verdict }) => verdict.kind === "judged" && verdict.passed);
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
