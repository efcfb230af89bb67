import type { ButtonHTMLAttributes } from "preact";
import { Icon, type IconName } from "./icon.js";

export interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  kind?: "plain" | "primary" | "quiet" | "danger";
  icon?: IconName;
  /** The name of a button that shows only its icon, which is also its tooltip. */
  label?: string;
}

export function Button({ kind = "plain", icon, label, children, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      {...rest}
      class={`button ${kind} ${children ? "" : "icon-only"} ${rest.class ?? ""}`}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
