// The figures by which runs are compared. A queue's wait or drops alone would mislead: firmware
// that does its work in ISRs has neither, and loses as much or more at the latches.
import { TIMING_FAULTS } from "../../devices/timing-faults.js";
import type { Report, Statistic } from "../engine/report.js";

export type Unit = "ms" | "count" | "fraction";

/** What a report and a snapshot of a live run both have. */
export type Run = Omit<Report, "version" | "durationMs" | "expectations">;

export interface Measure<From = Report> {
  /** As JSON and CSV name it. */
  key: string;
  label: { en: string; es: string };
  unit: Unit;
  /** Null if the run had nothing of the kind. */
  of(report: From): number | null;
}

function measure(
  key: string,
  unit: Unit,
  en: string,
  es: string,
  of: Measure<Run>["of"],
): Measure<Run> {
  return { key, unit, label: { en, es }, of };
}

export function largest(values: readonly (number | null)[]): number | null {
  return values.reduce(
    (most, value) => (most === null || (value ?? most) > most ? value : most),
    null,
  );
}

function total(values: readonly number[]): number | null {
  return values.length > 0 ? values.reduce((sum, value) => sum + value) : null;
}

function worst<Entry>(entries: Record<string, Entry>, of: (entry: Entry) => Statistic) {
  return largest(Object.values(entries).map((entry) => of(entry).max));
}

/** The age of the oldest stimulus, event or request that still waits, or 0. */
export function longestWaiting(entries: Record<string, { waitingMs: number | null }>): number {
  return largest(Object.values(entries).map(({ waitingMs }) => waitingMs)) ?? 0;
}

// biome-ignore format: a table
export const MEASURES = {
  response: measure("responseMs", "ms", "Worst response", "Peor respuesta",
    ({ probes }) => worst(probes, (probe) => probe.responseMs)),
  unanswered: measure("unanswered", "count", "Late or unanswered", "Tarde o sin respuesta",
    ({ probes }) => Object.values(probes).reduce((sum, { missed }) => sum + missed, 0)),
  latency: measure("latencyMs", "ms", "Worst event latency", "Peor latencia de evento",
    ({ events }) => worst(events, (event) => event.latencyMs)),
  lost: measure("lost", "count", "Lost in all", "Pérdidas en total",
    ({ lost }) => lost.total),
  lostAtLatch: measure("lostAtLatch", "count", "Lost at a latch", "Pérdidas en un latch",
    ({ lost }) => lost.latch),
  lostAtQueue: measure("lostAtQueue", "count", "Lost at a queue", "Pérdidas en una cola",
    ({ lost }) => lost.queue),
  lostOnReset: measure("lostOnReset", "count", "Lost in a reset", "Pérdidas en un reinicio",
    ({ lost }) => lost.reset),
  peakDepth: measure("peakDepth", "count", "Peak depth", "Ocupación máxima",
    ({ queues }) => largest(Object.values(queues).map(({ peakDepth }) => peakDepth))),
  resets: measure("resets", "count", "Resets", "Reinicios",
    ({ resets, omitted }) => resets.length + omitted.resets),
  faults: measure("faults", "count", "Faults", "Fallos",
    ({ faults, omitted }) => faults.length + omitted.faults),
  unfed: measure("unfedMs", "ms", "Longest unfed", "Máximo sin alimentar",
    ({ watchdog }) => watchdog.maxGapMs),
  irqLatency: measure("irqLatencyMs", "ms", "Worst interrupt latency", "Peor latencia de interrupción",
    ({ irqs }) => worst(irqs, (irq) => irq.latencyMs)),
  longestIsr: measure("longestIsrMs", "ms", "Longest ISR", "ISR más larga",
    ({ irqs }) => worst(irqs, (irq) => irq.durationMs)),
  cpuIsr: measure("cpuIsr", "fraction", "CPU in ISRs", "CPU en ISR",
    ({ cpu }) => cpu.isr),
  cpuAwake: measure("cpuAwake", "fraction", "CPU awake", "CPU despierta",
    ({ cpu }) => cpu.isr + cpu.main),
  lostAtUart: measure("lostAtUart", "count", "Lost in the UART", "Pérdidas en la UART",
    ({ lost }) => lost.uart),
  lostHarmlessly: measure("lostHarmlessly", "count", "Of those, harmless (bounce)", "De ellas, inofensivas (rebotes)",
    ({ lost }) => lost.harmless),
};

function mistimedDevices({ findings }: Run): number {
  const faults = findings.filter(({ code }) => TIMING_FAULTS.some((fault) => fault === code));
  return new Set(faults.map(({ evidence }) => evidence.device)).size;
}

/** What only a comparison shows. */
// biome-ignore format: a table
export const OUTCOMES = {
  lostInputs: measure("lostInputs", "count", "Lost, not counting bounce", "Pérdidas, sin contar rebotes",
    ({ lost }) => lost.total - lost.harmless),
  stillWaiting: measure("stillWaitingMs", "ms", "Still waiting after", "Aún en espera tras",
    ({ events, irqs }) => Math.max(longestWaiting(events), longestWaiting(irqs))),
  missedFrames: measure("missedFrames", "count", "Missed frames", "Fotogramas perdidos",
    ({ frames }) => frames.missed),
  framingErrors: measure("framingErrors", "count", "Framing errors", "Errores de trama",
    ({ uart }) => uart.framingErrors),
  mistimedDevices: measure("mistimedDevices", "count", "Parts with a timing fault", "Componentes mal temporizados",
    mistimedDevices),
};

/** Null for a run that has no checks, or no deadlines. */
// biome-ignore format: a table
export const OVER_TIME = {
  violatedChecks: measure("violatedChecks", "count", "Checks violated", "Comprobaciones incumplidas",
    ({ checks }) => total(Object.values(checks).map(({ violations }) => Math.sign(violations)))),
  missedDeadlines: measure("missedDeadlines", "count", "Deadlines missed", "Plazos incumplidos",
    ({ deadlines }) => total(Object.values(deadlines).map(({ missed }) => missed))),
};

/** A probe's response times, and a count of the stimuli that got no response and so have no time. */
export function probeMeasures(
  name: string,
  shown: string,
): Record<"worst" | "mean" | "unanswered", Measure<Run>> {
  const probeOf = ({ probes }: Run) => (Object.hasOwn(probes, name) ? probes[name] : undefined);
  const key = `probes.${name}`;
  // biome-ignore format: a table
  return {
    worst: measure(`${key}.responseMs.max`, "ms", `${shown}: worst response`, `${shown}: peor respuesta`,
      (report) => probeOf(report)?.responseMs.max ?? null),
    mean: measure(`${key}.responseMs.mean`, "ms", `${shown}: mean response`, `${shown}: respuesta media`,
      (report) => probeOf(report)?.responseMs.mean ?? null),
    unanswered: measure(`${key}.missed`, "count", `${shown}: late or unanswered`, `${shown}: tarde o sin respuesta`,
      (report) => probeOf(report)?.missed ?? null),
  };
}

/** From the first interrupt request, through latches and queues, to the start of the handler. */
export function eventLatency(type: string, shown: string): Measure<Run> {
  const [en, es] = [`${shown}: worst total latency`, `${shown}: peor latencia total`];
  return measure(`events.${type}.endToEndMs`, "ms", en, es, ({ events }) =>
    Object.hasOwn(events, type) ? (events[type]?.endToEndMs ?? null) : null,
  );
}

/** The probes that had a stimulus in any of the runs. */
export function probesAsked(reports: readonly Run[]): string[] {
  const asked = reports.flatMap(({ probes }) =>
    Object.entries(probes).filter(([, { responseMs, missed }]) => responseMs.count + missed > 0),
  );
  return [...new Set(asked.map(([name]) => name))];
}

/** The parts that a run ignores, although one of `runs` uses them. */
export function ignoredParts({ devices }: Run, runs: readonly Run[]): string[] {
  const isUsed = (name: string): boolean =>
    runs.some((run) => run.devices[name]?.ignored === false);
  return Object.entries(devices).flatMap(([name, { ignored }]) =>
    ignored && isUsed(name) ? name : [],
  );
}

export function ignoredAmong(runs: readonly Run[]): Measure<Run> {
  const count = (run: Run): number => ignoredParts(run, runs).length;
  return measure("ignoredDevices", "count", "Parts ignored", "Componentes ignorados", count);
}
