// The teacher's page in an exam. It can be projected: it shows no answer and no mark.
import "./exam.css";
import { computed, signal } from "@preact/signals";
import { render } from "preact";
import type { ExamProgress, ExamWallMessage } from "../../class/protocol/exam-messages.js";
import { JoinPanel } from "../class/join-panel.js";
import { ConnectionNotices } from "../class/notices.js";
import { Removal, StudentLink, TileHeader } from "../class/roster.js";
import { latestWall, selectedBench, sendCommand, stale } from "../class/wall-store.js";
import { t as classWords } from "../class/words.js";
import { inLanguage, language } from "../i18n/language.js";
import { connect } from "../state/connection.js";
import { AppBar } from "../ui/app-bar.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Icon } from "../ui/icon.js";
import { Badge, Empty, Notice } from "../ui/notice.js";
import { t } from "./words.js";

const wall = computed(() => latestWall.value as ExamWallMessage | null);
const confirming = signal<"close" | "reopen" | null>(null);

const ask = (what: typeof confirming.value) => (): void => {
  confirming.value = what;
};

function order(type: "close" | "reopen"): void {
  confirming.value = null;
  void sendCommand(type === "close" ? { type, language: language.value } : { type });
}

function Confirmation({ benches }: ExamWallMessage) {
  const what = confirming.value;
  if (!what) return null;
  const closing = what === "close";
  const away = benches.filter(({ present }) => !present).map(({ name }) => name);
  return (
    <Dialog title={t()[what]} class="narrow" onClose={ask(null)}>
      <div class="stack">
        <p>{closing ? t().aboutClosing : t().aboutReopening}</p>
        {closing && away.length > 0 && (
          <Notice tone="warning">{t().awayAtClosing(away.join(", "))}</Notice>
        )}
        <Button kind="primary" disabled={stale.value} onClick={() => order(what)}>
          {closing ? t().reallyClose : t().reallyReopen}
        </Button>
      </div>
    </Dialog>
  );
}

function ExamPanel({ exam }: ExamWallMessage) {
  const disabled = stale.value;
  return (
    <section class="card exam-panel" aria-label={t().exam}>
      <h2>{t().status[exam]}</h2>
      <p class="muted">{t().aboutStatus[exam]}</p>
      <div class="row">
        {exam === "closed" && (
          <Button kind="primary" disabled={disabled} onClick={() => order("close")}>
            {t().markAgain}
          </Button>
        )}
        {exam === "marked" && !disabled && (
          <a class="button primary" href="marks.zip" download>
            <Icon name="download" />
            {t().download}
          </a>
        )}
        <Button disabled={disabled} onClick={ask(exam === "open" ? "close" : "reopen")}>
          {exam === "open" ? t().close : t().reopen}
        </Button>
      </div>
    </section>
  );
}

function ProgressTile({ bench }: { bench: ExamProgress }) {
  const { number, name, present, answered, rows } = bench;
  return (
    <article
      class={present ? "card bench-tile" : "card bench-tile away"}
      aria-label={`${number} ${name}`}
    >
      <TileHeader {...bench} />
      <div class="badges">
        <b>{t().answered(answered, rows)}</b>
        {!present && <Badge>{classWords().away}</Badge>}
      </div>
      <div class="fill" aria-hidden="true">
        <i style={{ width: `${(100 * answered) / rows}%` }} />
      </div>
    </article>
  );
}

function BenchDialog({ benches }: ExamWallMessage) {
  const bench = benches.find(({ number }) => number === selectedBench.value);
  if (!bench) return null;
  const { number, name } = bench;
  const close = (): void => {
    selectedBench.value = null;
  };
  return (
    <Dialog key={number} title={`${number} · ${name}`} class="narrow bench-details" onClose={close}>
      <ConnectionNotices />
      <StudentLink number={number} />
      <Removal number={number} />
    </Dialog>
  );
}

function ExamWall() {
  const shown = wall.value;
  const title = shown ? inLanguage(shown.title) : t().exam;
  const { benches = [] } = shown ?? {};
  const present = benches.filter(({ present }) => present);
  const finished = benches.filter(({ answered, rows }) => answered === rows);
  return (
    <>
      <AppBar title={title}>
        <b class="lab-title">{title}</b>
        {shown && <span>{t().summary(present.length, finished.length)}</span>}
      </AppBar>
      <main class={stale.value ? "wall stack stale" : "wall stack"}>
        <ConnectionNotices />
        {shown && (
          <>
            <div class="wall-controls">
              {shown.exam === "open" && <JoinPanel {...shown} />}
              <ExamPanel {...shown} />
            </div>
            {benches.length === 0 && <Empty icon="plug">{classWords().nobody}</Empty>}
            <div class="benches">
              {benches.map((bench) => (
                <ProgressTile key={bench.number} bench={bench} />
              ))}
            </div>
            <BenchDialog {...shown} />
            <Confirmation {...shown} />
          </>
        )}
      </main>
    </>
  );
}

render(<ExamWall />, document.body);
connect();
