import { faultText } from "../../i18n/faults.js";
import "./serial.css";
import { computed, signal } from "@preact/signals";
import { formatNumber, formatTimestamp } from "../../i18n/format.js";
import { label } from "../../i18n/labels.js";
import { dictionary } from "../../i18n/language.js";
import { common } from "../../i18n/words.js";
import { firmwareLanguage, inFirmwareLanguage } from "../../state/firmware-language.js";
import { getOwn } from "../../state/store.js";
import { log, useTopics } from "../../state/topics.js";
import { showInTimeline } from "../../ui/navigation.js";
import { Empty } from "../../ui/notice.js";
import { Segmented } from "../../ui/segmented.js";
import { type Line, linesOf } from "./lines.js";

const t = dictionary({
  en: {
    title: "Serial monitor",
    show: "What to show",
    filters: { all: "Everything", serial: "hal.print", mark: "hal.mark" },
    kinds: { serial: "", mark: "mark", reset: "reset", fault: "fault" },
    none: {
      typescript:
        "Nothing so far. hal.print(text) writes here through the UART, which takes time. hal.mark(text) and console.log leave a note for free.",
      c: "Nothing so far. printf() and hal_print(text) write here through the UART, which takes time. hal_mark(text) leaves a note for free.",
      arduino:
        "Nothing so far. After Serial.begin(), Serial.print() writes here through the UART, which takes time.",
    },
    latest: (count: string) => `The latest ${count} lines.`,
    hint: "Click a time to see it in the timeline.",
  },
  es: {
    title: "Monitor serie",
    show: "Qué mostrar",
    filters: { all: "Todo", serial: "hal.print", mark: "hal.mark" },
    kinds: { serial: "", mark: "marca", reset: "reinicio", fault: "fallo" },
    none: {
      typescript:
        "Nada por ahora. hal.print(texto) escribe aquí por la UART, y eso lleva tiempo. hal.mark(texto) y console.log dejan una nota sin gastarlo.",
      c: "Nada por ahora. printf() y hal_print(texto) escriben aquí por la UART, y eso lleva tiempo. hal_mark(texto) deja una nota sin gastarlo.",
      arduino:
        "Nada por ahora. Tras Serial.begin(), Serial.print() escribe aquí por la UART, y eso lleva tiempo.",
    },
    latest: (count) => `Las últimas ${count} líneas.`,
    hint: "Haz clic en un instante para verlo en el cronograma.",
  },
});

const LINES_SHOWN = 200;
const FILTERS = ["all", "serial", "mark"] as const;

const filter = signal<(typeof FILTERS)[number]>("all");

const lines = computed(() => {
  const { serial, mark, reset, fault } = log.value;
  return linesOf([
    ...(filter.value === "mark" ? [] : serial),
    ...(filter.value === "serial" ? [] : mark),
    ...reset,
    ...fault,
  ]);
});

function describeLine(kind: Line["kind"], text: string): string | undefined {
  if (kind === "reset") return getOwn<string>(common().causes, text);
  return kind === "fault" ? faultText(text) : label().output(text);
}

function Row({ kind, atMs, text }: Omit<Line, "key">) {
  return (
    <div class={kind}>
      {/* Out of the tab order, or hundreds of them would stand between the keyboard and the rest. */}
      <button type="button" tabIndex={-1} onClick={() => showInTimeline(atMs)}>
        {formatTimestamp(atMs)}
      </button>{" "}
      {kind !== "serial" && <b>{t().kinds[kind]}</b>} <samp>{describeLine(kind, text)}</samp>
    </div>
  );
}

/** What the firmware printed, among its marks, resets and faults. */
export function Serial() {
  useTopics({ log: true });
  const shown = lines.value.slice(-LINES_SHOWN);
  return (
    <>
      <div class="row">
        <Segmented
          label={t().show}
          options={FILTERS.map((value) => ({
            value,
            label: inFirmwareLanguage(t().filters[value]),
          }))}
          value={filter.value}
          onChange={(value) => {
            filter.value = value;
          }}
        />
        <span class="caption-text align-end">
          {lines.value.length > LINES_SHOWN && t().latest(formatNumber(LINES_SHOWN))}{" "}
          {shown.length > 0 && t().hint}
        </span>
      </div>
      {shown.length === 0 ? (
        <Empty icon="terminal">{t().none[firmwareLanguage.value]}</Empty>
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <div class="monitor" role="log" aria-label={t().title} tabIndex={0}>
          <div>
            {shown.map(({ key, ...line }) => (
              <Row key={key} {...line} />
            ))}
          </div>
        </div>
      )}
    </>
  );
}
