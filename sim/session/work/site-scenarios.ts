import { basename, join } from "#path";
import { message } from "../../messages/message.js";
import { InputError } from "../../problem.js";
import { labFiles } from "../../scenario/locate.js";
import { Folder } from "../files/folder.js";
import { LocalScenarios, type Place, type ScenarioSource } from "../files/scenario-source.js";
import type { Lab } from "../protocol/messages.js";
import type { SharedFolder } from "./shared-folder.js";
import { isEmpty } from "./stored-work.js";
import { OWN_FOLDER, ownPath } from "./work-records.js";
import type { WorkStore } from "./work-store.js";

/** The name of the folder of the lab that a session has open. */
export const labOf = (folder: Folder): string => basename(folder.original ?? folder.path);

export const noSuchLab = (lab: string): InputError =>
  new InputError({ cause: message("work.noLab", { lab }), remedy: message("work.noLabRemedy") });

const lettersOf = (name: string): string =>
  name
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}/]|\/$/gu, "");

/** All that a site's session may open: each published lab with the student's changes, or a shared run. */
export class SiteScenarios implements ScenarioSource {
  /** While there is one, it stands in for the student's own folder of its lab. */
  shared: SharedFolder | null = null;
  readonly first: Place;
  private readonly published: LocalScenarios;

  constructor(
    private readonly store: WorkStore,
    firstLab: string,
  ) {
    this.published = new LocalScenarios(store, firstLab, OWN_FOLDER);
    this.first = this.published.first;
  }

  lab(name: string): Place {
    const place = this.published.lab(this.labMeant(name));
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

  /** An address may be typed from the blackboard, or from the name of the teacher's folder. */
  private labMeant(typed: string): string {
    const names = [...labFiles(this.store).keys()];
    if (names.includes(typed.normalize())) return typed.normalize();
    const [meant, another] = names.filter((name) => lettersOf(name) === lettersOf(typed));
    if (meant !== undefined && another === undefined) return meant;
    throw noSuchLab(typed);
  }
}
