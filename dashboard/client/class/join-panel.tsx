import type { RosterMessage } from "../../class/protocol/messages.js";
import { sendCommand, stale } from "./wall-store.js";
import { t } from "./words.js";

export function JoinPanel({
  joinLinks,
  open,
  benches,
  mostBenches,
}: RosterMessage & { benches: unknown[] }) {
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
