import type { DeviceConfig } from "../../devices/device.js";
import { DDRAM_CHARACTERS } from "../../devices/hd44780.js";
import { message } from "../messages/message.js";
import { refuse } from "./mistake.js";
import { writeDuration } from "./quantity.js";

/** Refuses properties that are each in range, but that no such part has together. */
export function checkConflicts(config: DeviceConfig): void {
  if (config.type === "servo" && Number(config.minPulse) >= Number(config.maxPulse)) {
    const min = writeDuration(Number(config.minPulse));
    const max = writeDuration(Number(config.maxPulse));
    refuse(message("parts.pulseOrder", { min, max }), message("parts.pulseOrderRemedy"));
  }
  if (config.type !== "lcd") return;
  const [rows, columns] = [Number(config.rows), Number(config.columns)];
  if (rows === 3 || rows * columns > DDRAM_CHARACTERS) {
    refuse(message("parts.lcdSize", { rows, columns }), message("parts.lcdSizeRemedy"), ["rows"]);
  }
}
