import type { ComponentChildren } from "preact";
import { dictionary } from "../i18n/language.js";
import { Button } from "./button.js";
import { Icon, type IconName } from "./icon.js";

export type Tone = "info" | "ok" | "warning" | "danger";

const ICONS = { info: "info", ok: "check", warning: "warning", danger: "error" } as const;

const t = dictionary({ en: { dismiss: "Dismiss" }, es: { dismiss: "Cerrar" } });

interface Props {
  tone: Tone;
  actions?: ComponentChildren;
  onDismiss?(): void;
  children: ComponentChildren;
}

/** A message. Each tone has an icon of its own, so that colour never stands alone. */
export function Notice({ tone, actions, onDismiss, children }: Props) {
  return (
    <div class={`notice ${tone}`} role={tone === "danger" ? "alert" : "status"}>
      <Icon name={ICONS[tone]} />
      <div>{children}</div>
      {actions}
      {onDismiss && <Button kind="quiet" icon="close" label={t().dismiss} onClick={onDismiss} />}
    </div>
  );
}

export function Badge({ tone, children }: { tone?: Tone; children: ComponentChildren }) {
  return <span class={`badge ${tone ?? ""}`}>{children}</span>;
}

/** What a view shows while it has nothing to show: say how to get something. */
export function Empty({ icon, children }: { icon: IconName; children: ComponentChildren }) {
  return (
    <div class="empty">
      <Icon name={icon} />
      <p>{children}</p>
    </div>
  );
}
