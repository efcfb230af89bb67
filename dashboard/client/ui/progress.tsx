import { locale } from "../i18n/language.js";

/** A bar with its percentage. `label` names it for a screen reader. */
export function Progress({ label, fraction }: { label: string; fraction: number }) {
  const done = Math.floor(100 * fraction) / 100;
  return (
    <span class="progress">
      <progress aria-label={label} value={done} />
      <span aria-hidden="true">{done.toLocaleString(locale.value, { style: "percent" })}</span>
    </span>
  );
}
