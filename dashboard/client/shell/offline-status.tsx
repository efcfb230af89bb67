// In a static site: whether the next visit needs a network, and whether there is a newer version.
import "./offline-status.css";
import { signal } from "@preact/signals";
import { dictionary } from "../i18n/language.js";
import { offlineStatus } from "../state/site.js";
import { Button } from "../ui/button.js";
import { Icon } from "../ui/icon.js";
import { Badge, Notice } from "../ui/notice.js";

const t = dictionary({
  en: {
    ready: "Works offline",
    waiting:
      "Part of this site has not been downloaded yet, so it does not work offline. It will try again when the network is back.",
    noRoom:
      "This browser could not store the site, so it does not work offline. It may have no room left.",
    outdated: "There is a new version of this site. Your work stays as it is.",
    reload: "Load the new version",
  },
  es: {
    ready: "Funciona sin conexión",
    waiting:
      "Aún falta descargar parte de este sitio, así que no funciona sin conexión. Se intentará de nuevo cuando vuelva la red.",
    noRoom:
      "Este navegador no pudo guardar el sitio, así que no funciona sin conexión. Puede que no le quede espacio.",
    outdated: "Hay una versión nueva de este sitio. Tu trabajo se queda como está.",
    reload: "Cargar la versión nueva",
  },
});

const dismissed = signal<string | null>(null);

export function OfflineBadge() {
  if (offlineStatus.value !== "ready") return null;
  return (
    <span class="offline-badge" role="status">
      <Badge tone="ok">
        <Icon name="check" /> {t().ready}
      </Badge>
    </span>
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
