// In a static site: whether the next visit needs a network, and whether there is a newer version.
import "./offline-status.css";
import { signal } from "@preact/signals";
import { isSlowToCompile } from "../../../sim/toolchain/extensions.js";
import { dictionary } from "../i18n/language.js";
import { compilerStatus } from "../state/compiler.js";
import { compilerDownload, lacksCompiler, offlineStatus, storeCompiler } from "../state/site.js";
import { bench } from "../state/store.js";
import { Button } from "../ui/button.js";
import { Icon } from "../ui/icon.js";
import { Badge, Notice } from "../ui/notice.js";
import { DownloadNotice } from "./compiler-notice.js";

const t = dictionary({
  en: {
    ready: "Works offline",
    waiting:
      "Part of this site has not been downloaded yet, so it does not work offline. It will try again when the network is back.",
    noRoom:
      "This browser could not store the site, so it does not work offline. It may have no room left.",
    outdated: "There is a new version of this site. Your work stays as it is.",
    reload: "Load the new version",
    store: "Store for offline",
    storeHint:
      "To change this firmware with no network, download the C compiler now. It has 26 MB.",
    notStored:
      "The C compiler could not be stored. The network has failed, or this browser has no room left. What has arrived is kept.",
  },
  es: {
    ready: "Funciona sin conexión",
    waiting:
      "Aún falta descargar parte de este sitio, así que no funciona sin conexión. Se intentará de nuevo cuando vuelva la red.",
    noRoom:
      "Este navegador no pudo guardar el sitio, así que no funciona sin conexión. Puede que no le quede espacio.",
    outdated: "Hay una versión nueva de este sitio. Tu trabajo se queda como está.",
    reload: "Cargar la versión nueva",
    store: "Guardar sin conexión",
    storeHint:
      "Para cambiar este firmware sin red, descarga ahora el compilador de C. Ocupa 26 MB.",
    notStored:
      "No se pudo guardar el compilador de C. Ha fallado la red, o a este navegador no le queda espacio. Lo que ha llegado se conserva.",
  },
});

const dismissed = signal<string | null>(null);

export function OfflineBadge() {
  if (offlineStatus.value !== "ready") return null;
  if (lacksCompiler.value && isSlowToCompile(bench.value?.firmwareFile ?? "")) {
    const isBusy = typeof compilerDownload.value === "number" || compilerStatus.value !== "idle";
    return (
      <span class="offline-badge">
        <Button icon="download" title={t().storeHint} disabled={isBusy} onClick={storeCompiler}>
          {t().store}
        </Button>
      </span>
    );
  }
  return (
    <span class="offline-badge" role="status">
      <Badge tone="ok">
        <Icon name="check" /> {t().ready}
      </Badge>
    </span>
  );
}

export function StoredCompilerNotice() {
  const download = compilerDownload.value;
  if (download === null || !lacksCompiler.value || compilerStatus.value === "downloading")
    return null;
  if (download !== "failed") return <DownloadNotice fraction={download} />;
  const dismiss = (): void => {
    compilerDownload.value = null;
  };
  return (
    <Notice tone="warning" onDismiss={dismiss}>
      {t().notStored}
    </Notice>
  );
}

export function OfflineNotice() {
  const status = offlineStatus.value;
  if (status === null || status === "ready" || status === dismissed.value) return null;
  const isOutdated = status === "outdated";
  return (
    <Notice
      tone={isOutdated ? "info" : "warning"}
      actions={isOutdated && <Button onClick={() => location.reload()}>{t().reload}</Button>}
      onDismiss={() => {
        dismissed.value = status;
      }}
    >
      {t()[status]}
    </Notice>
  );
}
