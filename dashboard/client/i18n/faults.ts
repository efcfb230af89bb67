import { wordFault } from "../../../sim/messages/fault.js";
import { state } from "../state/store.js";
import { language } from "./language.js";

/** A fault in the page's language. */
export function faultText(text: string): string {
  return wordFault(text, language.value);
}

/** The same for the Flow view and the timeline, which are given only the start of a long fault. */
export function clippedFaultText(text: string): string {
  const start = text.replace(/…$/, "");
  const whole = state.peek()?.faults.find(({ message }) => message.startsWith(start));
  return faultText(whole?.message ?? text);
}
