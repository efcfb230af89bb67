import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { dictionary } from "../i18n/language.js";
import { Button } from "./button.js";

const t = dictionary({ en: { close: "Close" }, es: { close: "Cerrar" } });

interface Props {
  title: string;
  class?: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is mounted. */
export function Dialog({ title, class: extra = "", onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  // The browser gives the focus back when a dialog is closed, but not when it is removed.
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    return () =>
      queueMicrotask(() => {
        if (document.activeElement === document.body) opener?.focus();
      });
  }, []);
  return (
    <dialog ref={dialog} class={`dialog ${extra}`} aria-label={title} onClose={onClose}>
      <header>
        <h2>{title}</h2>
        <Button
          kind="quiet"
          icon="close"
          label={t().close}
          onClick={() => dialog.current?.close()}
        />
      </header>
      {children}
    </dialog>
  );
}
