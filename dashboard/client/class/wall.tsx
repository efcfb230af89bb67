// The teacher's page. It is made to be projected, so nothing on it or in its address is a secret.
import "./class.css";
import { render } from "preact";
import type { WallMessage } from "../../class/protocol/messages.js";
import { inLanguage } from "../i18n/language.js";
import { connect } from "../state/connection.js";
import { Masthead } from "../ui/app-bar.js";
import { Icon } from "../ui/icon.js";
import { Empty } from "../ui/notice.js";
import { BenchDialog } from "./bench-dialog.js";
import { BenchTile } from "./bench-tile.js";
import { Fault, FaultReach } from "./fault.js";
import { order, stale, wall } from "./line.js";
import { ConnectionNotices } from "./notices.js";
import { t } from "./words.js";

function Door({ joinLinks, open, benches, mostBenches }: WallMessage) {
  const [first, ...others] = joinLinks;
  const toggle = (event: Event): void => {
    // The box changes only when the server says that the class has.
    event.preventDefault();
    void order({ type: "admit", open: !open });
  };
  return (
    <section class="card door" aria-label={t().joinAt}>
      <div class="row">
        <h2>{open ? t().joinAt : t().doorClosed}</h2>
        <span class="soft">{t().seats(benches.length, mostBenches)}</span>
        <label class="row push">
          <input type="checkbox" checked={open} disabled={stale.value} onClick={toggle} />
          {t().admit}
        </label>
      </div>
      {open && <code class="join-link">{first}</code>}
      {open && others.map((other) => <code key={other}>{other}</code>)}
    </section>
  );
}

function Tally({ benches }: WallMessage) {
  const passing = benches.filter(({ verdict }) => verdict.kind === "judged" && verdict.passed);
  const present = benches.filter(({ present }) => present);
  const unsaved = benches.filter(({ unsaved }) => unsaved);
  return (
    <div class="row tally">
      <span>{t().tally(present.length, passing.length)}</span>
      {unsaved.length > 0 && <span class="soft">{t().unsavedCount(unsaved.length)}</span>}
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
      <Masthead title={title}>
        <b class="lab-title">{title}</b>
        {shown && <Tally {...shown} />}
      </Masthead>
      <main class={stale.value ? "wall stack stale" : "wall stack"}>
        <ConnectionNotices />
        {shown && (
          <div class="lectern">
            <Door {...shown} />
            <Fault targets={shown.targets} />
          </div>
        )}
        <FaultReach />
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
