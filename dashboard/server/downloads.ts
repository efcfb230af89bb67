// `POST export/FORMAT?lang=es&side=b`: the live run so far, as one of the exports.
import { pipeline } from "node:stream/promises";
import { type Request, Router } from "express";
import type { Scenario } from "../../sim/engine/scenario.js";
import type { Subject } from "../../sim/exports/exporter.js";
import { FORMATS, type Format, runAndExport } from "../../sim/exports/formats.js";
import { RunPage } from "../../sim/exports/html/run-page.js";
import type { Language } from "../../sim/exports/html/words.js";
import { runJob } from "../../sim/host/run.js";
import { writeRecording } from "../../sim/live/recording.js";
import { InputError } from "../../sim/problem.js";
import type { Side } from "../messages.js";
import type { Workbench } from "./workbench.js";

interface Download {
  format: Format;
  side: Side;
  language: Language;
  /** Aborts when the browser has gone. */
  signal: AbortSignal;
  deliver(format: Format, content: Iterable<Buffer>): Promise<void>;
}

const isFormat = (name: string): name is Format => Object.hasOwn(FORMATS, name);

async function exportRun(bench: Workbench, download: Download): Promise<void> {
  const { format, side, language, signal, deliver } = download;
  const { player, project, batch } = bench;
  const { run } = player;
  const { loaded, scenario, firmware, changes } = bench.sideOf(side);
  const { program, sources, file } = firmware;
  const subjectOf = (recording: Scenario): Subject => ({
    name: project.lab ?? project.scenarioFile,
    title: loaded.title,
    scenario: recording,
    scenarioText: writeRecording(recording, { firmware: file, controls: {} }, sources),
    changes,
    sources,
  });

  // A run that has passed a limit has lost its engine, and can only be replayed.
  if (format !== "html" || player.playback.status === "stopped") {
    const job = { program, scenario: run.recording(side) };
    const options = { subject: subjectOf(job.scenario), language, formats: [format], deliver };
    await batch.forExport(job, signal, (host) => runAndExport(job, { ...options, host }));
    return;
  }

  // The report is made with no replay, which for a whole lesson in the sandbox would take minutes.
  const { report, curves, recording } = await player.between(async () => ({
    ...(await run.results(side)),
    recording: run.recording(side),
  }));
  // Expectations speak of the scenario alone, so they get a run without the live inputs.
  const job = { program, scenario };
  const checks =
    Object.keys(scenario.expect).length > 0
      ? await batch.forExport(job, signal, (host) => runJob(job, { host }))
      : undefined;
  const pieces: Buffer[] = [];
  const write = (text: string): void => void pieces.push(Buffer.from(text));
  new RunPage(write, { ...subjectOf(recording), checks }, language).finish(report, curves);
  await deliver(format, pieces);
}

/** A POST always names its origin, so another site cannot set the replay going. */
export function downloads(benchOf: (request: Request) => Workbench): Router {
  return Router().post("/export/:format", async (request, response, next) => {
    const { format } = request.params;
    if (!isFormat(format)) return next();
    const bench = benchOf(request);
    const language = request.query.lang === "es" ? "es" : "en";
    const side = request.query.side === "b" ? "b" : "a";
    const name = `${side === "b" ? "run-b" : "run"}.${FORMATS[format].extension}`;
    const gone = new AbortController();
    response.on("close", () => gone.abort());
    try {
      await exportRun(bench, {
        format,
        side,
        language,
        signal: gone.signal,
        deliver: (_, content) => pipeline(content, response.attachment(name)),
      });
    } catch (error) {
      if (gone.signal.aborted || response.headersSent) return;
      if (!(error instanceof InputError)) throw error;
      response.status(422).json({ problems: bench.project.named(error.problems) });
    }
  });
}
