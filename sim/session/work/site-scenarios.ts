import { basename, join } from "#path";
import { InputError } from "../../problem.js";
import { confine, parseScenario } from "../../scenario/load.js";
import { Folder } from "../files/folder.js";
import { LocalScenarios, type Place, type ScenarioSource } from "../files/scenario-source.js";
import type { Lab } from "../protocol/messages.js";
import type { SharedFolder } from "./shared-folder.js";
import { isEmpty } from "./stored-work.js";
import { OWN_FOLDER, ownPath } from "./work-records.js";
import type { WorkStore } from "./work-store.js";

/** The name of the folder of the lab that a session has open. */
export const labOf = (folder: Folder): string => basename(folder.original ?? folder.path);

/** All that a site's session may open: each published lab with the student's changes, or a shared run. */
export class SiteScenarios implements ScenarioSource {
  /** While there is one, it stands in for the student's own folder of its lab. */
  shared: SharedFolder | null = null;
  /** By lab, the name under which a scenario of the student's was kept because it did not load. */
  readonly broken = new Map<string, string>();
  private readonly published: LocalScenarios;

  constructor(
    private readonly store: WorkStore,
    private readonly firstLab: string,
  ) {
    this.published = new LocalScenarios(store, firstLab, OWN_FOLDER);
  }

  get first(): Place {
    return this.own(this.firstLab);
  }

  lab(name: string): Place {
    const place = this.own(name);
    if (this.shared?.lab !== labOf(place.folder)) this.shared = null;
    return { ...place, folder: this.shared ?? place.folder };
  }

  file(name: string, current: Folder): Place {
    return this.published.file(name, current);
  }

  labs(): Lab[] {
    return this.published.labs().map((lab) => {
      const work = this.store.workAt(ownPath(lab.name));
      return { ...lab, copied: work !== undefined && !isEmpty(work) };
    });
  }

  files(current: Folder): string[] {
    return this.published.files(current);
  }

  /** The folder of any record. */
  folderAt(path: string, lab: string): Folder {
    return new Folder(this.store, path, join(this.store.labsFolder, lab));
  }

  private own(name: string): Place {
    const place = this.published.lab(name);
    this.restoreIfBroken(place);
    return place;
  }

  /**
   * A scenario from a zip, or from another version of the site, may not load. The lab could then not
   * be opened even to correct it. So the teacher's takes its place, and the student's gets a new name.
   */
  private restoreIfBroken({ folder, scenarioFile }: Place): void {
    const { store } = this;
    const text = store.records.get(folder.path)?.files[scenarioFile]?.text;
    if (text === undefined) return;
    try {
      const loaded = parseScenario(store, text, folder.pathOf(scenarioFile));
      confine(store, loaded, folder.path, { sandbox: true });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.broken.set(labOf(folder), folder.keepBeside(scenarioFile, text, "broken"));
      folder.remove(scenarioFile);
      void store.commit();
    }
  }
}
