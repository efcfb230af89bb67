// `POST export/FORMAT?lang=es`: the live run so far, replayed into one of the exports.
import { pipeline } from "node:stream/promises";
import { type Request, Router } from "express";
import type { Subject } from "../../sim/exports/exporter.js";
import { FORMATS, type Format, runAndExport } from "../../sim/exports/formats.js";
import { writeRecording } from "../../sim/live/recording.js";
import { InputError } from "../../sim/problem.js";
import type { Workbench } from "./workbench.js";

const isFormat = (name: string): name is Format => Object.hasOwn(FORMATS, name);

/** A POST always names its origin, so another site cannot set the replay going. */
export function downloads(benchOf: (request: Request) => Workbench): Router {
  return Router().post("/export/:format", async (request, response, next) => {
    const { format } = request.params;
    if (!isFormat(format)) return next();
    const bench = benchOf(request);
    const language = request.query.lang === "es" ? "es" : "en";
    const gone = new AbortController();
    response.on("close", () => gone.abort());
    try {
      await bench.replay(gone.signal, (build, scenario, host) => {
        const { loaded, firmwareFile, program, sources } = build;
        const name = bench.project.lab ?? bench.project.scenarioFile;
        const scenarioText = writeRecording(scenario, { firmware: firmwareFile, controls: {} });
        const subject: Subject = {
          name,
          title: loaded.title,
          scenario,
          scenarioText,
          changes: [],
          sources,
        };
        const deliver = (_: Format, content: Iterable<Buffer>): Promise<void> =>
          pipeline(content, response.attachment(`run.${FORMATS[format].extension}`));
        return runAndExport(
          { scenario, program },
          { host, subject, language, formats: [format], deliver },
        );
      });
    } catch (error) {
      if (gone.signal.aborted || response.headersSent) return;
      if (!(error instanceof InputError)) throw error;
      response.status(422).json({ problems: bench.project.named(error.problems) });
    }
  });
}
