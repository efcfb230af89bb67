import { useSignal } from "@preact/signals";
import type { Format } from "../../../sim/exports/formats.js";
import type { Side } from "../../../sim/session/protocol/messages.js";
import { dictionary, language, locale } from "../i18n/language.js";
import { onMessage, RequestError, request, requestError } from "../state/connection.js";
import { download } from "../state/file-transfer.js";
import { withProgress } from "../state/progress.js";
import { SIDES, viewedSide } from "../state/side.js";
import { bench } from "../state/store.js";
import { Button } from "../ui/button.js";
import { Menu } from "../ui/menu.js";
import { Segmented } from "../ui/segmented.js";

const FORMATS = ["html", "csv", "vcd", "trace"] as const;

export const t = dictionary({
  en: {
    menu: "Export the run so far",
    side: "Side to export",
    ofSide: (side: string) => `Side ${side}`,
    busy: "Exporting…",
    failed: "The run could not be exported.",
    html: "Report to hand in (HTML)",
    csv: "Events, for a spreadsheet (CSV)",
    vcd: "Waveforms, for PulseView (VCD)",
    trace: "Timeline, for Perfetto (JSON)",
  },
  es: {
    menu: "Exportar la ejecución hasta ahora",
    side: "Variante que se exporta",
    ofSide: (side) => `Variante ${side}`,
    busy: "Exportando…",
    failed: "No se pudo exportar la ejecución.",
    html: "Informe para entregar (HTML)",
    csv: "Eventos, para una hoja de cálculo (CSV)",
    vcd: "Formas de onda, para PulseView (VCD)",
    trace: "Cronograma, para Perfetto (JSON)",
  },
});

/** The file arrives in `chunk` messages, and then the reply gives its name. */
async function downloadExport(format: Format, side: Side): Promise<void> {
  const chunks: string[] = [];
  const stopListening = onMessage("chunk", ({ text }) => chunks.push(text));
  const { region } = new Intl.Locale(locale.value);
  const exported = request("export", { format, side, language: language.value, region });
  const { name } = await withProgress("export", exported).finally(stopListening);
  download(name, new Blob(chunks));
}

/** While two variants run, the export is of the side that the views show. */
function SideChoice() {
  if (!bench.value?.variant) return null;
  return (
    <Segmented
      label={t().side}
      options={SIDES.map((value) => ({ value, label: t().ofSide(value.toUpperCase()) }))}
      value={viewedSide.value}
      onChange={(side) => {
        viewedSide.value = side;
      }}
    />
  );
}

export function ExportMenu() {
  const busy = useSignal(false);
  const choose = async (format: Format): Promise<void> => {
    busy.value = true;
    try {
      await downloadExport(format, viewedSide.value);
      requestError.value = null;
    } catch (error) {
      const hasCause = error instanceof RequestError && error.problems.length > 0;
      requestError.value = hasCause ? error : new RequestError("offline", [{ cause: t().failed }]);
    }
    busy.value = false;
  };
  const items = FORMATS.map((format) => (
    <Button key={format} kind="quiet" disabled={busy.value} onClick={() => choose(format)}>
      {t()[format]}
    </Button>
  ));
  return (
    <Menu
      icon={busy.value ? "clock" : "download"}
      label={busy.value ? t().busy : t().menu}
      items={[<SideChoice key="side" />, items]}
    />
  );
}
