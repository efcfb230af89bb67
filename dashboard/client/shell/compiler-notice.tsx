import { effect, signal } from "@preact/signals";
import { dictionary } from "../i18n/language.js";
import { compilerStatus, downloaded } from "../state/compiler.js";
import { state } from "../state/store.js";
import { currentTab } from "../ui/navigation.js";
import { Notice } from "../ui/notice.js";
import { Progress } from "../ui/progress.js";

/** A notice moves the page, which a short compilation is not worth. */
const QUIET_MS = 700;

const t = dictionary({
  en: {
    download: "Downloading the C compiler",
    once: "It has 26 MB, and this browser keeps it.",
    compiling: "Compiling…",
    first: "The first time takes a few seconds, while the compiler loads.",
  },
  es: {
    download: "Descargando el compilador de C",
    once: "Ocupa 26 MB, y este navegador lo guarda.",
    compiling: "Compilando…",
    first: "La primera vez tarda unos segundos, mientras se carga el compilador.",
  },
});

const isLong = signal(false);

effect(() => {
  isLong.value = false;
  if (compilerStatus.value !== "compiling") return;
  const timer = setTimeout(() => {
    isLong.value = true;
  }, QUIET_MS);
  return () => clearTimeout(timer);
});

export function DownloadNotice({ fraction }: { fraction: number }) {
  return (
    <Notice tone="info" actions={<Progress label={t().download} fraction={fraction} />}>
      {t().download}. {t().once}
    </Notice>
  );
}

export function CompilerNotice() {
  if (compilerStatus.value === "downloading") return <DownloadNotice fraction={downloaded.value} />;
  // The editor says so itself, as it happens at each pause in typing.
  if (!isLong.value || (currentTab.value === "code" && state.peek())) return null;
  return (
    <Notice tone="info">
      {t().compiling} {t().first}
    </Notice>
  );
}
