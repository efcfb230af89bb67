// What a list or a mapping holds, as in "Expected a list of steps".
import type { Templates } from "../template.js";

export const nouns = {
  checks: { en: "checks", es: "comprobaciones" },
  deadlines: { en: "deadlines", es: "plazos" },
  posts: { en: "posts", es: "publicaciones" },
  events: { en: "events", es: "eventos" },
  entries: { en: "entries", es: "entradas" },
  steps: { en: "steps", es: "pasos" },
  arrivals: { en: "arrivals", es: "llegadas" },
  priorities: { en: "priorities", es: "prioridades" },
  eventTypes: { en: "event types", es: "tipos de evento" },
  params: { en: "params", es: "parámetros" },
  texts: { en: "texts", es: "textos" },
  lines: { en: "lines", es: "líneas" },
  expectations: { en: "expectations", es: "expectativas" },
  devices: { en: "devices", es: "dispositivos" },
  probes: { en: "probes", es: "sondas" },
  controls: { en: "controls", es: "controles" },
  labels: { en: "labels", es: "etiquetas" },
  options: { en: "options", es: "opciones" },
  figures: { en: "figures", es: "cifras" },
  bytes: { en: "bytes", es: "bytes" },
  seeds: { en: "seeds", es: "semillas" },
  changes: { en: "changes", es: "cambios" },
  scenarios: { en: "scenarios", es: "escenarios" },
} as const satisfies Templates;
