// What the Flow view calls events, producers and output, in the page's language.

import type { EventRow, Output } from "../../../../sim/session/protocol/messages.js";
import { clippedFaultText } from "../../i18n/faults.js";
import { formatNumber } from "../../i18n/format.js";
import { label } from "../../i18n/labels.js";
import { sourceOf } from "../../i18n/line-source.js";
import { common } from "../../i18n/words.js";
import { bench, status } from "../../state/store.js";
import { t } from "./words.js";

type Named = Pick<EventRow, "type" | "data" | "text">;

/** Text that is only white space is written as in code, or the event would seem to carry nothing. */
const visible = (text: string): string => (text.trim() === "" ? JSON.stringify(text) : text);

/** What follows an event's type. An exercise writes it as its sheet does: "L21", "P:SUBIR". */
export function dataOf({ data, text }: Named): string {
  const isExercise = Boolean(bench.value?.scenario.exercise);
  if (text !== undefined) return (isExercise ? ":" : " ") + visible(label().data(text));
  return data === null ? "" : (isExercise ? "" : " ") + formatNumber(data, 6);
}

export const nameOf = (event: Named): string => label().event(event.type) + dataOf(event);

/** In milliseconds however long, so that a student can subtract one time from another. */
export const inMs = (ms: number): string => `${formatNumber(ms, 3)}\u00a0ms`;

/** For a time that still grows. While the run plays, its decimals would be only noise. */
export const soFar = (ms: number): string =>
  inMs(status.value === "running" && ms >= 10 ? Math.floor(ms) : ms);

/** A producer's name, and what kind of code it is. */
export function describeProducer(producer: string): { name: string; kind: string } {
  if (producer.startsWith("irq:")) {
    const line = producer.slice("irq:".length);
    return { name: sourceOf(line), kind: /^D\d/.test(line) ? common().isr(line) : "ISR" };
  }
  if (producer === "main") return { name: common().main, kind: "" };
  return { name: label().event(producer.slice("handler:".length)), kind: t().aHandler };
}

export function describeOutput(output: Output): string {
  switch (output.kind) {
    case "mark":
    case "serial":
      return label().output(output.text);
    case "fault":
      return t().fault(clippedFaultText(output.text));
    case "device":
      return t().device(label().device(output.device), output.active);
    case "reset":
      return t().reset(common().causes[output.cause], output.wiped);
    case "notResponding":
      return t().notResponding;
  }
}
