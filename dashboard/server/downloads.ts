// `POST export/FORMAT?lang=es`: the live run so far, as one of the exports.
import { pipeline } from "node:stream/promises";
import { type Request, Router } from "express";
import type { Scenario } from "../../sim/engine/scenario.js";
import type { Subject } from "../../sim/exports/exporter.js";
import { FORMATS, type Format, runAndExport } from "../../sim/exports/formats.js";
import { RunPage } from "../../sim/exports/html/run-page.js";
import type { Language } from "../../sim/exports/html/words.js";
import { writeRecording } from "../../sim/live/recording.js";
import { InputError } from "../../sim/problem.js";
import type { Build } from "./project.js";
import type { Workbench } from "./workbench.js";

const isFormat = (name: string): name is Format => Object.hasOwn(FORMATS, name);

function subjectOf({ project }: Workbench, build: Build, scenario: Scenario): Subject {
  const { loaded, firmwareFile, sources } = build;
  const name = project.lab ?? project.scenarioFile;
  const scenarioText = writeRecording(scenario, { firmware: firmwareFile, controls: {} });
  return { name, title: loaded.title, scenario, scenarioText, changes: [], sources };
}

/** Made with no replay, which for a whole lesson in the sandbox would take minutes. */
async function reportPage(bench: Workbench, language: Language): Promise<Buffer[]> {
  const { build, recording, report, curves } = await bench.results();
  const pieces: Buffer[] = [];
  const write = (text: string): void => void pieces.push(Buffer.from(text));
  new RunPage(write, subjectOf(bench, build, recording), language).finish(report, curves);
  return pieces;
}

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
      const deliver = (_: Format, content: Iterable<Buffer>): Promise<void> =>
        pipeline(content, response.attachment(`run.${FORMATS[format].extension}`));
      // A run that has passed a limit has lost its engine, and can only be replayed.
      if (format === "html" && bench.player.playback.status !== "stopped") {
        return await deliver(format, await reportPage(bench, language));
      }
      await bench.replay(gone.signal, (build, scenario, host) => {
        const subject = subjectOf(bench, build, scenario);
        return runAndExport(
          { scenario, program: build.program },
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
