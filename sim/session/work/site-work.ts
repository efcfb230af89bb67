// What a student does with their work on a site as a whole: list it, download it, replace it.
import { dequal } from "dequal";
import { revisionOf } from "../../files/revision.js";
import { ANSWERS } from "../../lab/answers.js";
import { listLabFiles } from "../../lab/lab-files.js";
import { formatManifest, MANIFEST } from "../../lab/work-manifest.js";
import { message } from "../../messages/message.js";
import { InputError } from "../../problem.js";
import { withVariantOf } from "../../scenario/exercise/variant-text.js";
import { keepAnswer, storedAnswers } from "../files/answers.js";
import { workFiles, zipOf } from "../files/archive.js";
import { discardDraft, keepDraft, readDraft, readDrafts } from "../files/drafts.js";
import type { Folder } from "../files/folder.js";
import type { SavedWork, WorkStatus, ZippedWork } from "../protocol/work-messages.js";
import { SharedFolder } from "./shared-folder.js";
import { labOf, noSuchLab, SiteScenarios } from "./site-scenarios.js";
import { isEmpty, noWork, type SetAside, type StoredWork } from "./stored-work.js";
import { isOwn, isTemporary, newTemporaryPath, ownPath, type WorkRecords } from "./work-records.js";
import type { WorkStore } from "./work-store.js";

export class SiteWork {
  readonly scenarios: SiteScenarios;
  readonly records: WorkRecords;

  /** `version` changes whenever irqlab's engine or compiler does. */
  constructor(
    readonly store: WorkStore,
    firstLab: string,
    readonly version: string,
  ) {
    this.scenarios = new SiteScenarios(store, firstLab);
    this.records = store.records;
  }

  status(open: Folder): WorkStatus {
    const lab = labOf(open);
    const shared = open instanceof SharedFolder ? { isSameVersion: open.isSameVersion } : null;
    return {
      lab,
      saved: this.records
        .all()
        .filter(([path, work]) => !isTemporary(path) && !isEmpty(work))
        .map(([path, work]) => this.describe(path, work))
        .filter(({ files, answers }) => files.length + answers > 0),
      failure: this.records.failure,
      shared,
      outdated: shared ? [] : this.outdated(lab),
    };
  }

  /** The whole lab as the student has it, so that `irqlab grade` and `irqlab serve` need nothing else. */
  zip(path: string): { lab: string; bytes: Uint8Array } {
    const { lab, files } = this.saved(path);
    const folder = this.scenarios.folderAt(path, lab);
    const names = listLabFiles(this.store, path).names.filter((name) => folder.allows(name));
    const starter = names.flatMap((name) => {
      const revision = files[name] ? files[name].starter : this.store.starterRevision(lab, name);
      return revision === null ? [] : [[name, revision] as const];
    });
    const manifest = formatManifest({ lab, starter: Object.fromEntries(starter) });
    const bytes = zipOf(Object.fromEntries([...workFiles(folder, names), [MANIFEST, manifest]]));
    return { lab, bytes };
  }

  /** Throws `InputError`, and changes nothing, if any of it is refused. */
  openZipped(lab: string, { files, drafts, answers, starter }: ZippedWork): void {
    const folder = this.scenarios.folderAt(newTemporaryPath(), this.checkLab(lab));
    this.records.put(folder.path, noWork(lab));
    try {
      for (const name of Object.keys({ ...files, ...drafts })) folder.checkEditable(name);
      for (const [name, text] of Object.entries(files)) {
        // An editor on Windows may have changed the line ends alone.
        const revisions = [text, text.replaceAll("\r\n", "\n")].map(revisionOf);
        if (!revisions.includes(starter[name] ?? "")) folder.write(name, text);
      }
      for (const [name, text] of Object.entries(drafts)) {
        const saved = files[name];
        keepDraft(folder, { name, text, base: saved === undefined ? null : revisionOf(saved) });
      }
      for (const answer of answers) keepAnswer(folder, answer);
      const changed = Object.entries(this.saved(folder.path).files).map(([name, file]) => [
        name,
        { ...file, starter: starter[name] ?? file.starter },
      ]);
      this.replace(lab, Object.fromEntries(changed), "replaced");
    } finally {
      this.records.put(folder.path, null);
    }
  }

  /** Moves saved work into a lab, which need not be the one that it was made in. */
  restore(lab: string, path: string): void {
    const { files, setAside } = this.saved(path);
    if (path === ownPath(lab)) return;
    if (setAside?.reason === "shared") this.keepShared(lab, path);
    else this.replace(lab, files, "replaced");
    this.forget(path);
  }

  /** The files of a shared run become the student's own. Their answers stay. */
  keepShared(lab: string, path: string): void {
    const answers = this.saved(ownPath(this.checkLab(lab))).files[ANSWERS];
    this.replace(
      lab,
      { ...this.saved(path).files, ...(answers && { [ANSWERS]: answers }) },
      "replaced",
    );
  }

  delete(path: string): void {
    if (isOwn(path) && this.store.hasLab(this.saved(path).lab)) {
      throw new InputError({ cause: message("work.inUse"), remedy: message("work.inUseRemedy") });
    }
    this.forget(path);
  }

  startAgain(lab: string): void {
    this.replace(lab, {}, "startedAgain");
  }

  /** One file at a time, so that a corrected scenario can be taken without the starter's firmware. */
  updateStarter(lab: string, name: string, take: boolean): void {
    // Another tab may have settled it.
    if (!this.outdated(lab).includes(name)) return;
    const path = ownPath(lab);
    const folder = this.scenarios.folderAt(path, lab);
    const work = this.saved(path);
    const { [name]: own, ...others } = work.files;
    const starter = this.store.starterRevision(lab, name);
    const draft = readDraft(folder, name);
    if (take) {
      this.records.setAside(work, "replaced");
      this.records.put(path, { ...work, files: others });
      discardDraft(folder, name);
      const text = own && withVariantOf(own.text, folder.read(name) ?? "", name);
      if (text) folder.write(name, text);
    } else if (own) {
      this.records.put(path, { ...work, files: { ...others, [name]: { ...own, starter } } });
    } else if (draft) keepDraft(folder, { ...draft, base: starter });
  }

  /** Returns it. Throws `InputError` if the site has no lab of that name. */
  checkLab(lab: string): string {
    if (this.store.hasLab(lab)) return lab;
    throw noSuchLab(lab);
  }

  /** The only way by which all of a lab's work is replaced, so that it is always set aside first. */
  private replace(lab: string, files: StoredWork["files"], reason: SetAside["reason"]): void {
    const path = ownPath(this.checkLab(lab));
    const before = this.saved(path);
    if (dequal(before.files, files)) return;
    this.records.setAside(before, reason);
    this.records.put(path, { ...noWork(lab), files });
  }

  private forget(path: string): void {
    this.records.put(path, isOwn(path) ? noWork(this.saved(path).lab) : null);
  }

  private saved(path: string): StoredWork {
    const work = this.store.workAt(path);
    if (work) return work;
    throw new InputError({ cause: message("work.gone") });
  }

  /** The files that the student has saved, or only has a draft of, from an earlier starter. */
  private outdated(lab: string): string[] {
    const drafts = readDrafts(this.scenarios.folderAt(ownPath(lab), lab));
    const own = {
      ...Object.fromEntries(drafts.map(({ name, text, base }) => [name, { text, starter: base }])),
      ...this.saved(ownPath(lab)).files,
    };
    return Object.entries(own).flatMap(([name, { text, starter }]) => {
      const revision = this.store.starterRevision(lab, name);
      return revision === null || revision === starter || revision === revisionOf(text) ? [] : name;
    });
  }

  private describe(id: string, { lab, files, setAside }: StoredWork): SavedWork {
    const folder = this.scenarios.folderAt(id, lab);
    const sources = Object.keys(files).filter((name) => !name.startsWith("."));
    return {
      id,
      lab,
      isOnSite: this.store.hasLab(lab),
      setAside,
      files: [...new Set([...sources, ...readDrafts(folder).map(({ name }) => name)])].sort(),
      answers: storedAnswers(folder)?.length ?? 0,
      isStored: this.records.isStored(id),
    };
  }
}
