import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { dictionary } from "../i18n/language.js";
import { Button } from "./button.js";
import { Empty, Notice } from "./notice.js";

const t = dictionary({
  en: { loading: "Loading…", failed: "This view could not be loaded.", reload: "Reload the page" },
  es: {
    loading: "Cargando…",
    failed: "No se pudo cargar esta vista.",
    reload: "Recargar la página",
  },
});

/** A view whose code is fetched when it is first shown. */
export function lazy(load: () => Promise<ComponentType>): ComponentType {
  const loaded = signal<ComponentType | "failed" | null>(null);
  const fetchOnce = async (): Promise<void> => {
    loaded.value ??= await load().catch(() => "failed" as const);
  };
  return () => {
    useEffect(() => void fetchOnce(), []);
    const View = loaded.value;
    if (View === null) return <Empty icon="clock">{t().loading}</Empty>;
    if (View !== "failed") return <View />;
    // A browser remembers that a module failed, for as long as the page lasts.
    return (
      <Notice
        tone="danger"
        actions={<Button onClick={() => location.reload()}>{t().reload}</Button>}
      >
        {t().failed}
      </Notice>
    );
  };
}
