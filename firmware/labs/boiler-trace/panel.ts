// The boiler panel as the course writes it on paper: L21 is a reading of 21 °C, P:SUBIR a press
// of "up", and E:humo the emergency of smoke.
import type { Hal, Handlers, QueuedEvent } from "irqlab";

export type Events = {
  reading: number;
  press: "SUBIR" | "MODO";
  emergency: string;
};

export type PanelEvent = QueuedEvent<Events>;

export const STEPS: (PanelEvent | "handle one")[] = [
  { type: "reading", data: 21 },
  { type: "press", data: "SUBIR" },
  { type: "reading", data: 31 },
  "handle one",
  { type: "press", data: "MODO" },
  { type: "emergency", data: "humo" },
  "handle one",
  "handle one",
  "handle one",
  "handle one",
  "handle one",
];

const PREFIX = { reading: "L", press: "P:", emergency: "E:" };
const OVERHEAT_CELSIUS = 30;
const HANDLER_MS = 20;

export function nameOf({ type, data }: PanelEvent): string {
  return PREFIX[type] + data;
}

/** `raise` posts an emergency. Each handler ends by giving `finished` the name of its event. */
export function panelHandlers(
  hal: Hal,
  raise: (emergency: string) => void,
  finished: (name: string) => void,
): Handlers<Events> {
  const work = (event: PanelEvent): void => {
    hal.busy(HANDLER_MS);
    finished(nameOf(event));
  };
  return {
    reading(celsius) {
      if (celsius >= OVERHEAT_CELSIUS) raise(`t${celsius}`);
      work({ type: "reading", data: celsius });
    },
    press: (data) => work({ type: "press", data }),
    emergency: (data) => work({ type: "emergency", data }),
  };
}
