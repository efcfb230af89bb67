// Mistakes in a scenario's devices and their wiring.
import type { Templates } from "../template.js";

export const devices = {
  theDevices: { en: "The devices", es: "Los dispositivos" },
} as const satisfies Templates;
