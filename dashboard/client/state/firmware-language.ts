import { computed } from "@preact/signals";
import { type FirmwareLanguage, spelledIn } from "../../../sim/engine/wasm/spelling.js";
import { includesIn, isTab } from "../../../sim/toolchain/c/language.js";
import { isSlowToCompile } from "../../../sim/toolchain/extensions.js";
import { bench, files } from "./store.js";

/** That of the open lab's main file. */
export const firmwareLanguage = computed((): FirmwareLanguage => {
  const main = bench.value?.firmwareFile ?? "";
  if (!isSlowToCompile(main)) return "typescript";
  const text = files.value?.files.find(({ name }) => name === main)?.text ?? "";
  return isTab(main) || includesIn(text).some(({ name }) => name === "Arduino.h") ? "arduino" : "c";
});

/** A text of the page's that names the HAL, with the calls as this firmware would write them. */
export const inFirmwareLanguage = (text: string): string => spelledIn(firmwareLanguage.value, text);
