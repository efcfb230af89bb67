import { dirname, resolve } from "#path";
import type { Program } from "../../engine/program.js";
import { isProvided } from "../../files/lab-paths.js";
import { isWithin } from "../../files/paths.js";
import { revisionOf } from "../../files/revision.js";
import { editCause, type Problem } from "../../problem.js";
import {
  checkNamedFiles,
  confine,
  type LoadedScenario,
  parseScenario,
} from "../../scenario/load.js";
import { readScenarioText, SCENARIO_FILE } from "../../scenario/locate.js";
import { checkScenarioInside, rootsOf } from "../../scenario/roots.js";
import { compileWithModels } from "../../toolchain/models.js";
import type { Toolchain } from "../../toolchain/toolchain.js";
import type { SourceFile, Words } from "../protocol/messages.js";
import { problemsOf, RequestError } from "../protocol/request-error.js";
import { DRAFTS, readDrafts } from "./drafts.js";
import { Folder } from "./folder.js";
import type { Place } from "./scenario-source.js";

/** Compiled, with the texts that it was made from. `file` is the name of the main one. */
export interface Firmware {
  file: string;
  program: Program;
  sources: Record<string, string>;
}

/** A scenario with its firmware, and that of side "b" if it has its own. */
export interface Build {
  loaded: LoadedScenario;
  firmware: Firmware;
  variantFirmware: Firmware | null;
}

export interface ProjectOptions {
  toolchain: Toolchain;
  /** Whether the files come from somebody else, so that their firmware runs in the sandbox. */
  untrusted?: boolean;
  /** One more folder that files may be read from. */
  root?: string;
  /** Sees a scenario's text before it is parsed, and throws `InputError` to refuse it. */
  checkScenario?(text: string, file: string): void;
  /** Whether a copy of a lab opens with its scenario broken, as the page is the only way to repair it. */
  opensBroken?: boolean;
}

/** One open scenario and the files that it is made of. Everywhere here, a file is its name. */
export class Project {
  readonly folder: Folder;
  readonly scenarioFile: string;
  readonly lab: string | null;
  /** The scenario as it last loaded. */
  loaded: LoadedScenario;
  firmwareFile: string;
  /** The compiler's, from the last build. */
  warnings: Problem[] = [];
  /** The files of the last good build, with how its `where`s spell them. */
  private places = new Map<string, string>();
  /** The text of each file on which the last build, good or bad, depends. */
  private basis = new Map<string, string>();
  private broken = false;

  /** Throws `InputError` if the scenario does not load. */
  constructor(
    place: Place,
    private readonly options: ProjectOptions,
  ) {
    this.folder = place.folder;
    this.scenarioFile = place.scenarioFile;
    this.lab = place.lab;
    this.loaded = this.firstScenario();
    this.firmwareFile = this.folder.nameOf(this.loaded.firmware);
  }

  /** Changes when any file does that could matter. */
  get stamp(): string {
    return [...this.names(), DRAFTS].map((name) => `${name} ${this.folder.stamp(name)}`).join("\n");
  }

  /** Whether a build might now come out otherwise than the last. */
  get stale(): boolean {
    const names = this.broken ? this.names() : [...this.basis.keys()];
    return names.some((name) => this.contentOf(name) !== this.basis.get(name));
  }

  /** The title of the folder's scenario.yaml, if it has one and loads. */
  get folderTitle(): Words | null {
    if (this.scenarioFile === SCENARIO_FILE) return this.loaded.title ?? null;
    try {
      return this.parse(this.folder.read(SCENARIO_FILE) ?? "", SCENARIO_FILE).title ?? null;
    } catch {
      return null;
    }
  }

  parse(text: string, name = this.scenarioFile): LoadedScenario {
    const file = this.folder.pathOf(name);
    this.options.checkScenario?.(text, file);
    const loaded = parseScenario(this.folder.files, text, file);
    return confine(this.folder.files, loaded, this.folder.source, {
      root: this.options.root,
      sandbox: this.options.untrusted,
    });
  }

  readScenario(): LoadedScenario {
    const file = this.folder.pathOf(this.scenarioFile);
    checkScenarioInside(
      this.folder.files,
      file,
      rootsOf(this.folder.files, this.folder.source, this.options.root),
    );
    return this.parse(readScenarioText(this.folder.files, file));
  }

  /** Reads and compiles what is on disk. Throws `InputError`. */
  async build(variantFile?: string): Promise<Build> {
    const before = new Map(this.names().map((name) => [name, this.contentOf(name)]));
    this.basis = before;
    this.broken = true;
    this.warnings = [];
    const loaded = this.readScenario();
    this.loaded = loaded;
    this.firmwareFile = this.folder.nameOf(loaded.firmware);
    this.checkNamedFiles(loaded);
    const main = await this.compile(this.firmwareFile);
    const variant = variantFile === undefined ? null : await this.compile(variantFile);

    this.places = new Map([...(variant?.places ?? []), ...main.places]);
    const used = [this.scenarioFile, ...this.places.keys()];
    this.basis = new Map(used.map((name) => [name, before.get(name) ?? this.contentOf(name)]));
    this.broken = false;
    this.warnings = main.warnings;
    return { loaded, firmware: main, variantFirmware: variant };
  }

  /** Throws `InputError` if the scenario names code that is neither a file nor one of `drafts`. */
  checkNamedFiles(loaded: LoadedScenario, drafts: { name: string }[] = []): void {
    const { folder } = this;
    const isDraft = (path: string): boolean =>
      drafts.some(({ name }) => name === folder.nameOf(path));
    checkNamedFiles(folder.files, loaded, isDraft);
  }

  /** `texts` stand in for the files of those names. Throws `InputError`. */
  async compile(file: string, texts: { name: string; text: string }[] = []) {
    const { folder } = this;
    const { toolchain, untrusted } = this.options;
    const main = folder.pathOf(file);
    const overlay = Object.fromEntries(texts.map(({ name, text }) => [folder.pathOf(name), text]));
    const { timing } = this.loaded.scenario;
    // A saved run may take its firmware from the lab above it.
    const isOutside =
      !isWithin(this.folder.files, folder.source, main) && main === this.loaded.firmware;
    const roots = isOutside
      ? this.loaded.roots
      : rootsOf(this.folder.files, folder.source, this.options.root);
    const {
      program,
      sources,
      warnings = [],
    } = await compileWithModels(
      toolchain,
      { main, roots, timing, overlay, untrusted },
      this.loaded.models,
    ).catch((error) => {
      throw new RequestError("load", this.named(problemsOf(error), file));
    });
    const named = (place: string) => [folder.nameOf(resolve(dirname(main), place)), place] as const;
    const places = Object.keys(sources).map(named);
    return { file, program, sources, places, warnings: this.named(warnings, file) };
  }

  /** With each file by its name. Compiler and engine count theirs from the firmware's `mainFile`. */
  named(problems: Problem[], mainFile?: string): Problem[] {
    const start = this.folder.pathOf(dirname(mainFile ?? ""));
    return problems.map((problem) => ({
      ...editCause(problem, (text) => this.folder.censor(text)),
      file: problem.file && this.folder.nameOf(resolve(start, problem.file)),
    }));
  }

  files(): SourceFile[] {
    const drafts = new Map(
      readDrafts(this.folder).map(({ name, text, base, author }) => [
        name,
        { text, base, author, revision: revisionOf(text) },
      ]),
    );
    const shown = (name: string) =>
      !name.endsWith(".json") || name === this.scenarioFile || this.places.has(name);
    const names = new Set([...this.names().filter(shown), ...drafts.keys()]);
    return [...names].flatMap((name) => {
      const isOutside = !this.folder.allows(name);
      const { text, unreadable } =
        isOutside && this.options.untrusted ? { text: null } : this.textOf(name);
      const draft = drafts.get(name) ?? null;
      if (text === null && draft === null && !unreadable) return [];
      const revision = text === null ? null : revisionOf(text);
      const place = this.places.get(name) ?? null;
      const readOnly = isOutside || isProvided(name) || unreadable !== undefined;
      return { name, place, text: text ?? "", revision, readOnly, unreadable, draft };
    });
  }

  /** The lab's original stands in for a broken one, whose problems the first build then finds. */
  private firstScenario(): LoadedScenario {
    try {
      return this.readScenario();
    } catch (error) {
      const { files, original } = this.folder;
      const mayStandIn = this.options.opensBroken && original !== null;
      const text = mayStandIn ? new Folder(files, original).read(this.scenarioFile) : null;
      if (text === null) throw error;
      return this.parse(text);
    }
  }

  private textOf(name: string): { text: string | null; unreadable?: Problem } {
    try {
      return { text: this.folder.text(name) };
    } catch (error) {
      return { text: null, unreadable: problemsOf(error)[0] };
    }
  }

  /** Its text. For a file that has none, something that changes when the file does. */
  private contentOf(name: string): string {
    return this.folder.read(name) ?? this.folder.stamp(name);
  }

  private names(): string[] {
    const used = [this.firmwareFile, this.scenarioFile, ...this.places.keys()];
    return [...new Set([...used, ...this.folder.list()])];
  }
}
