import { basename, dirname, join, resolve } from "#path";
import type { FileStore } from "../../files/file-store.js";
import { isWithin } from "../../files/paths.js";
import { COPIES_FOLDER } from "../../lab/lab-files.js";
import { type Lab as BundledLab, listLabs } from "../../lab/labs.js";
import { message } from "../../messages/message.js";
import { InputError } from "../../problem.js";
import { labFiles, locateScenario } from "../../scenario/locate.js";
import type { Lab, Opening } from "../protocol/messages.js";
import { Folder } from "./folder.js";

const HOME = "~/";

/** A scenario file, by its name in the folder to which its edits go. */
export interface Place {
  folder: Folder;
  scenarioFile: string;
  lab: string | null;
}

/** What a session needs of a source. A class gives each student one of its own kind. */
export type ScenarioSource = Pick<LocalScenarios, keyof LocalScenarios>;

/** All that one session may open: the bundled labs, and the scenarios in the folder it was given. */
export class LocalScenarios {
  readonly first: Place;
  private readonly home: Folder | null;
  private readonly copies: string;
  private readonly boundary: string;
  private bundledLabs: BundledLab[] | undefined;

  /** `scenario` is a file or a lab, as the user typed it. Throws `InputError`. */
  constructor(
    private readonly store: FileStore,
    scenario: string,
    dir?: string,
  ) {
    const file = resolve(locateScenario(this.store, scenario).file);
    // A bundled lab is copied even when it is named by its path.
    const lab = [...labFiles(this.store)].find(([, path]) => isWithin(this.store, path, file))?.[0];
    this.home = lab === undefined ? new Folder(this.store, dirname(file)) : null;
    this.copies = resolve(dir ?? join(this.home?.path ?? ".", COPIES_FOLDER));
    this.boundary = dir === undefined ? dirname(this.copies) : this.copies;
    this.first = this.home
      ? { folder: this.home, scenarioFile: basename(file), lab: null }
      : this.lab(lab ?? scenario);
  }

  lab(name: string): Place {
    const file = labFiles(this.store).get(name);
    if (file === undefined) {
      throw new InputError({
        cause: message("requests.unknownLab", { name: JSON.stringify(name) }),
      });
    }
    const original = dirname(file);
    const folder = new Folder(
      this.store,
      join(this.copies, basename(original)),
      original,
      this.boundary,
    );
    return { folder, scenarioFile: basename(file), lab: name };
  }

  /** `name` is one that `files` gave while `current` was open. */
  file(name: string, current: Folder): Place {
    const home = name.startsWith(HOME) ? this.home : null;
    const place = {
      folder: home ?? current,
      scenarioFile: name.slice(home ? HOME.length : 0),
      lab: null,
    };
    place.folder.checkName(place.scenarioFile);
    return place;
  }

  labs(): Lab[] {
    this.bundledLabs ??= listLabs(this.store);
    return this.bundledLabs.map((lab) => ({
      ...lab,
      about: lab.about ?? null,
      copied: this.store.stat(join(this.copies, lab.name)) !== undefined,
    }));
  }

  files(current: Folder): string[] {
    const atHome = this.home && this.home !== current ? scenariosIn(this.home) : [];
    return [...scenariosIn(current), ...atHome.map((name) => HOME + name)];
  }
}

/** Where these requests lead, one after another, from the source's first scenario. */
export function placeAfter(source: ScenarioSource, opened: Opening[]): Place {
  return opened.reduce(
    ({ folder }, which) =>
      "lab" in which ? source.lab(which.lab) : source.file(which.file, folder),
    source.first,
  );
}

/** Adds a request, and drops the earlier ones but for the one that chose the folder. */
export function withOpening(opened: Opening[], which: Opening): Opening[] {
  const choosesFolder = (each: Opening): boolean => "lab" in each || each.file.startsWith(HOME);
  const choice = "lab" in which ? { lab: which.lab } : { file: which.file };
  return choosesFolder(choice) ? [choice] : [...opened.filter(choosesFolder), choice];
}

export function scenariosIn(folder: Folder): string[] {
  // One that cannot be read is listed too, so that opening it says why.
  const namesFirmware = (name: string): boolean => {
    const text = folder.read(name);
    return text === null || /\bfirmware["']?\s*:/i.test(text);
  };
  return folder.list().filter((name) => /\.(ya?ml|json)$/i.test(name) && namesFirmware(name));
}
