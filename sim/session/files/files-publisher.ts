// Tells a session's clients of its files and answers, and of what is wrong with its drafts.
import { InputError, type Problem } from "../../problem.js";
import { isSlowToCompile } from "../../toolchain/extensions.js";
import type { FilesMessage } from "../protocol/messages.js";
import { problemsOf, Superseded } from "../protocol/request-error.js";
import type { WorkStatus } from "../protocol/work-messages.js";
import { LatestOnly } from "../run/latest-only.js";
import { readAnswers } from "./answers.js";
import { readDrafts } from "./drafts.js";
import type { Folder } from "./folder.js";
import { handoutRevision } from "./handouts.js";
import type { Project } from "./project.js";

type Checked = Pick<FilesMessage, "draftProblems" | "warnings">;

export class FilesPublisher {
  private readonly slowChecks = new LatestOnly();
  private message: FilesMessage | undefined;
  /** The latest check of the drafts, and all that its result depends on. */
  private check: { basis: string; problems: Promise<Problem[] | null> } | undefined;

  constructor(
    private readonly post: (message: FilesMessage) => void,
    private readonly site?: { status(open: Folder): WorkStatus },
  ) {}

  /**
   * Posts the files at once, and again when the drafts have been checked. Any file can break or
   * correct a draft, so they are checked after every change. Resolves with `draftProblems`.
   */
  publish(project: Project, variantFile: string | undefined): Promise<Problem[] | null> {
    const { label: folder, bundled } = project.folder;
    const files = project.files();
    // The last check's problems stay up until the next has ended, so that they do not flicker.
    const earlier = this.message?.folder === folder ? this.message : undefined;
    const hasDraft = files.some(({ draft }) => draft);
    const checked: Checked = hasDraft
      ? { draftProblems: earlier?.draftProblems ?? [], warnings: earlier?.warnings ?? [] }
      : { draftProblems: null, warnings: project.warnings };
    const answers = readAnswers(project.folder);
    const handout = handoutRevision(project);
    const work = this.site?.status(project.folder);
    this.send({ type: "files", folder, bundled, files, ...checked, answers, handout, work });

    const basis = JSON.stringify([folder, project.stamp, variantFile, files]);
    if (this.check?.basis === basis) return this.check.problems;
    const check = (): Promise<Checked> =>
      checkDrafts(project, variantFile).catch((error) => ({
        draftProblems: problemsOf(error),
        warnings: [],
      }));
    // A student types faster than clang compiles, and Run must not wait for every version.
    const isSlow = isSlowToCompile(project.firmwareFile);
    const problems: Promise<Problem[] | null> = (
      isSlow ? this.slowChecks.run(check) : check()
    ).then(
      (result) => {
        if (this.message && this.check?.basis === basis) this.send({ ...this.message, ...result });
        return result.draftProblems;
      },
      (error) => (error instanceof Superseded ? (this.check?.problems ?? null) : problemsOf(error)),
    );
    this.check = { basis, problems };
    return problems;
  }

  private send(message: FilesMessage): void {
    this.message = message;
    this.post(message);
  }
}

/** What would be wrong if every draft were saved. */
async function checkDrafts(project: Project, variantFile?: string): Promise<Checked> {
  const { folder, scenarioFile } = project;
  const drafts = readDrafts(folder);
  if (drafts.length === 0) return { draftProblems: null, warnings: project.warnings };
  const problems: Problem[] = [];
  const attempt = async <T>(work: () => T | Promise<T>): Promise<T | undefined> => {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(...project.named(error.problems));
      return undefined;
    }
  };

  const own = drafts.find(({ name }) => name === scenarioFile);
  const loaded = await attempt(() => (own ? project.parse(own.text) : project.readScenario()));
  for (const { name, text } of drafts) {
    if (name !== scenarioFile && /\.ya?ml$/i.test(name))
      await attempt(() => project.parse(text, name));
  }
  const firmwareFile = loaded ? folder.nameOf(loaded.firmware) : project.firmwareFile;
  const main = await attempt(() => {
    if (loaded) project.checkNamedFiles(loaded, drafts);
    // The scenario's draft does not load, and may well have corrected that name.
    else if (own && !folder.has(firmwareFile)) return undefined;
    return project.compile(firmwareFile, drafts);
  });
  if (variantFile !== undefined && variantFile !== firmwareFile)
    await attempt(() => project.compile(variantFile, drafts));
  return { draftProblems: problems, warnings: main?.warnings ?? [] };
}
