import type { Report } from "../engine/report.js";
import type { Job } from "../engine/simulation.js";
import type { OpenSpool } from "../files/spool.js";
import { type RunOptions, runJob } from "../host/run.js";
import { EventRows } from "./event-rows.js";
import type { MakeExporter, Subject } from "./exporter.js";
import { RunPage } from "./html/run-page.js";
import type { Language } from "./html/words.js";
import { Trace } from "./trace.js";
import { Vcd } from "./vcd.js";

export const FORMATS = {
  vcd: { extension: "vcd", make: (write, { scenario }) => new Vcd(write, scenario) },
  trace: { extension: "trace.json", make: (write, subject) => new Trace(write, subject) },
  csv: { extension: "csv", make: (write) => new EventRows(write) },
  html: { extension: "html", make: (...given) => new RunPage(...given) },
} satisfies Record<string, { extension: string; make: MakeExporter }>;

export type Format = keyof typeof FORMATS;

export interface ExportOptions extends RunOptions {
  subject: Subject;
  language: Language;
  formats: readonly Format[];
  /** Where each is going, for an error to name. */
  paths?: Partial<Record<Format, string>>;
  openSpool: OpenSpool;
  /** Gets each finished export, once all of them have been made. */
  deliver(format: Format, content: Iterable<Uint8Array>): Promise<void>;
}

/** Runs a job once for all the formats. Rejects with an `InputError` past a format's limit. */
export async function runAndExport(job: Job, options: ExportOptions): Promise<Report> {
  const { subject, language, formats, paths, openSpool, deliver, ...running } = options;
  const outputs = formats.map((format) => ({
    format,
    spool: openSpool(paths?.[format] ?? `run.${FORMATS[format].extension}`),
  }));
  try {
    const exporters = outputs.map(({ format, spool }) => {
      const make: MakeExporter = FORMATS[format].make;
      return make((text) => spool.write(text), subject, language);
    });
    const report = await runJob(job, {
      ...running,
      onFact(fact) {
        for (const exporter of exporters) exporter.see(fact);
        running.onFact?.(fact);
      },
    });
    for (const exporter of exporters) exporter.finish(report);
    for (const { format, spool } of outputs) await deliver(format, spool.chunks());
    return report;
  } finally {
    for (const { spool } of outputs) spool.close();
  }
}
