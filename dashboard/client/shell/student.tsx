// In a class: whose bench this is, and the way to leave it on a shared computer.
import "./student.css";
import { signal, useSignal } from "@preact/signals";
import { dictionary } from "../i18n/language.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Notice } from "../ui/notice.js";

const t = dictionary({
  en: {
    bench: (number: number) => `Bench ${number}`,
    leave: "Leave",
    title: "Leave this bench",
    about: "This browser will forget your bench. Your work stays in the class.",
    link: "To come back, keep this link, or ask your teacher for it:",
    confirm: "Yes, leave",
    failed: "You have not left, because the class is out of reach. Try again in a moment.",
  },
  es: {
    bench: (number) => `Puesto ${number}`,
    leave: "Salir",
    title: "Salir de este puesto",
    about: "Este navegador olvidará tu puesto. Tu trabajo se queda en la clase.",
    link: "Para volver, guarda este enlace o pídeselo a tu docente:",
    confirm: "Sí, salir",
    failed: "No has salido, porque no hay conexión con la clase. Inténtalo de nuevo en un momento.",
  },
});

/** A proxy may have hidden an extra slash from the server. */
const benchPath = location.pathname.replace(/\/+$/, "/");
/** The teacher sees the same page, at an address under the wall's. */
const isStudentsLink = /\/bench\/[^/]+\/$/.test(benchPath);
const leaving = signal(false);

/** The other tabs that show this bench leave with it. */
const tabs = new BroadcastChannel(`leave ${benchPath}`);
tabs.onmessage = ({ data: joinLink }: MessageEvent<string>) => goTo(joinLink);

function goTo(joinLink: string): void {
  sessionStorage.clear();
  // Replaced, so that the Back button does not lead to the bench.
  location.replace(joinLink);
}

/** Resolves with whether the server has confirmed it. */
async function leave(): Promise<boolean> {
  const options: RequestInit = { method: "POST", referrerPolicy: "strict-origin" };
  const response = await fetch(`${benchPath}leave`, options).catch(() => undefined);
  if (!response?.ok) return false;
  // The server has sent the request on to an address under the join link.
  const joinLink = new URL("./", response.url).href;
  tabs.postMessage(joinLink);
  goTo(joinLink);
  return true;
}

function LeaveDialog() {
  const failed = useSignal(false);
  const confirm = async (): Promise<void> => {
    failed.value = !(await leave());
  };
  const close = (): void => {
    leaving.value = false;
  };
  return (
    <Dialog title={t().title} class="narrow leave" onClose={close}>
      <div class="stack">
        <p>{t().about}</p>
        <p>{t().link}</p>
        <div class="row">
          <input
            type="text"
            readOnly
            aria-label={t().link}
            value={location.origin + benchPath}
            onFocus={(event) => event.currentTarget.select()}
          />
        </div>
        {failed.value && <Notice tone="danger">{t().failed}</Notice>}
        <Button kind="primary" onClick={confirm}>
          {t().confirm}
        </Button>
      </div>
    </Dialog>
  );
}

/** The number tells two students with the same name apart. */
export function Student({ name, number }: { name: string; number: number }) {
  const ask = (): void => {
    leaving.value = true;
  };
  return (
    <div class="student">
      <bdi class="owner">{name}</bdi>
      <span class="muted">{t().bench(number)}</span>
      {isStudentsLink && (
        <Button aria-haspopup="dialog" onClick={ask}>
          {t().leave}
        </Button>
      )}
      {leaving.value && <LeaveDialog />}
    </div>
  );
}
