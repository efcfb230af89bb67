// The live run so far, as a file in one of the export formats.

import { isJudged } from "../engine/checks/verdict.js";
import type { Scenario } from "../engine/scenario.js";
import type { Subject } from "../exports/exporter.js";
import { FORMATS, runAndExport } from "../exports/formats.js";
import { RunPage } from "../exports/html/run-page.js";
import { openMemorySpool } from "../files/spool.js";
import { runJob } from "../host/run.js";
import { message } from "../messages/message.js";
import { InputError } from "../problem.js";
import { withModelsFrom } from "../scenario/models.js";
import type { Subscriber } from "./broadcaster.js";
import type { Report, Requests, Results } from "./protocol/messages.js";
import { writeRecording } from "./run/recording.js";
import type { Session } from "./session.js";

const CHUNK_BYTES = 32 * 1024;

export interface ExportTarget {
  /** Aborts when the client has gone. */
  signal: AbortSignal;
  /** Gets the finished file. `content` is read from a spool, so take it no faster than the client. */
  deliver(content: Iterable<Uint8Array>, name: string): Promise<void>;
  onProgress?(fraction: number): void;
}

/** Resolves with the file's name once it is delivered. Rejects with an `InputError` past a limit. */
export async function exportRun(
  session: Session,
  { format, side = "a", language = "en", region }: Requests["export"],
  { signal, deliver, onProgress }: ExportTarget,
): Promise<string> {
  const name = `${side === "b" ? "run-b" : "run"}.${FORMATS[format].extension}`;
  const { player, project, engines, stoppedBy } = session;
  const { run } = player;
  const { loaded, scenario, firmware, changes } = session.sideOf(side);
  const { program, sources, file } = firmware;
  const subjectOf = (recording: Scenario): Subject => ({
    name: project.lab ?? project.scenarioFile,
    title: loaded.title,
    labels: loaded.labels,
    scenario: recording,
    scenarioText: writeRecording(
      withModelsFrom(project.folder.pathOf(""), recording, loaded.models),
      { firmware: file, controls: {} },
      sources,
    ),
    changes,
    sources,
    stoppedBy,
    region,
  });

  // A run that has passed a limit has lost its engine, and can only be replayed.
  const isStopped = player.playback.status === "stopped";
  const replays = format !== "html" || isStopped;
  const checksMs = format === "html" && isJudged(scenario) ? scenario.durationMs : 0;
  const totalMs = checksMs + (replays ? run.recording(side).durationMs : 0);
  const progressAfter = (doneMs: number) => (atMs: number) =>
    onProgress?.((doneMs + atMs) / totalMs);
  // Expectations are about the scenario alone, so they get a run without the live inputs.
  const runChecks = async (): Promise<Report | undefined> => {
    if (checksMs === 0) return undefined;
    const job = { program, scenario };
    try {
      return await engines.forExport(job, signal, (host) =>
        runJob(job, { host, onProgress: progressAfter(0) }),
      );
    } catch (error) {
      // Firmware that passes a limit has no verdict, but the run up to there is worth a report.
      if (isStopped && error instanceof InputError) return undefined;
      throw error;
    }
  };

  if (replays) {
    const job = { program, scenario: run.recording(side) };
    const subject = { ...subjectOf(job.scenario), checks: await runChecks() };
    await engines.forExport(job, signal, (host) =>
      runAndExport(job, {
        host,
        onProgress: progressAfter(checksMs),
        subject,
        language,
        formats: [format],
        openSpool: (destination) => session.options.files.openSpool(destination),
        deliver: (_, content) => deliver(content, name),
      }),
    );
    return name;
  }

  // The report is made with no replay, which for a whole lesson in the sandbox would take minutes.
  const { report, curves, events, recording } = await player.betweenAdvances(async () => ({
    ...(await run.results(side)),
    recording: run.recording(side),
  }));
  const subject = { ...subjectOf(recording), checks: await runChecks() };
  const page = openMemorySpool();
  new RunPage(page.write, subject, language).finish(report, curves, events);
  await deliver(page.chunks(), name);
  return name;
}

/** Answers the `export` message. The file goes in `chunk` messages, as fast as the client reads. */
export async function sendExport(
  request: Requests["export"],
  session: Session,
  client: Subscriber,
): Promise<Results["export"]> {
  if (client.exporting) {
    throw new InputError({
      cause: message("requests.exporting"),
      remedy: message("requests.exportingRemedy"),
    });
  }
  const { signal } = client;
  const deliver = async (content: Iterable<Uint8Array>): Promise<void> => {
    for (const text of textChunks(content)) {
      if (signal.aborted) return;
      await client.sendChunk(text);
    }
  };
  client.exporting = true;
  try {
    const onProgress = client.progressOf("export");
    return { name: await exportRun(session, request, { signal, deliver, onProgress }) };
  } finally {
    client.exporting = false;
  }
}

/** Texts of about `CHUNK_BYTES`, from pieces of any size. No character is split. */
function* textChunks(content: Iterable<Uint8Array>): Generator<string> {
  // A CSV starts with a byte order mark, which must stay in the text.
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  let text = "";
  for (const bytes of content) {
    for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
      text += decoder.decode(bytes.subarray(start, start + CHUNK_BYTES), { stream: true });
      if (text.length < CHUNK_BYTES) continue;
      yield text;
      text = "";
    }
  }
  if (text) yield text;
}
