// `POST export/FORMAT?lang=es&side=b`: the live run so far, as one of the exports.
import { pipeline } from "node:stream/promises";
import { type Request, Router } from "express";
import type { Scenario } from "../../sim/engine/scenario.js";
import type { Subject } from "../../sim/exports/exporter.js";
import { FORMATS, type Format, runAndExport } from "../../sim/exports/formats.js";
import { RunPage } from "../../sim/exports/html/run-page.js";
import type { Language } from "../../sim/exports/html/words.js";
import { runJob } from "../../sim/host/run.js";
import { InputError } from "../../sim/problem.js";
import type { Report, Side } from "../../sim/session/protocol/messages.js";
import { writeRecording } from "../../sim/session/run/recording.js";
import type { Session } from "../../sim/session/session.js";

interface Download {
  format: Format;
  side: Side;
  language: Language;
  /** Aborts when the browser has gone. */
  signal: AbortSignal;
  deliver(format: Format, content: Iterable<Buffer>): Promise<void>;
}

const isFormat = (name: string): name is Format => Object.hasOwn(FORMATS, name);

async function exportRun(bench: Session, download: Download): Promise<void> {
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
  const isStopped = player.playback.status === "stopped";
  // Expectations speak of the scenario alone, so they get a run without the live inputs.
  const runChecks = async (): Promise<Report | undefined> => {
    if (format !== "html" || Object.keys(scenario.expect).length === 0) return undefined;
    const job = { program, scenario };
    try {
      return await batch.forExport(job, signal, (host) => runJob(job, { host }));
    } catch (error) {
      // Firmware that passes a limit has no verdict, but the run up to there is worth a report.
      if (isStopped && error instanceof InputError) return undefined;
      throw error;
    }
  };

  if (format !== "html" || isStopped) {
    const job = { program, scenario: run.recording(side) };
    const subject = { ...subjectOf(job.scenario), checks: await runChecks() };
    const options = { subject, language, formats: [format], deliver };
    await batch.forExport(job, signal, (host) => runAndExport(job, { ...options, host }));
    return;
  }

  // The report is made with no replay, which for a whole lesson in the sandbox would take minutes.
  const { report, curves, recording } = await player.between(async () => ({
    ...(await run.results(side)),
    recording: run.recording(side),
  }));
  const subject = { ...subjectOf(recording), checks: await runChecks() };
  const pieces: Buffer[] = [];
  const write = (text: string): void => void pieces.push(Buffer.from(text));
  new RunPage(write, subject, language).finish(report, curves);
  await deliver(format, pieces);
}

/** A POST always names its origin, so another site cannot set the replay going. */
export function downloads(benchOf: (request: Request) => Session): Router {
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
