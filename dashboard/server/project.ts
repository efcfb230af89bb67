import { dirname, resolve } from "node:path";
import { compileFirmware } from "../../sim/compiler/compile.js";
import type { Program } from "../../sim/engine/program.js";
import { isWithin } from "../../sim/paths.js";
import type { Problem } from "../../sim/problem.js";
import { confine, type LoadedScenario, parseScenario } from "../../sim/scenario/load.js";
import { readScenarioText } from "../../sim/scenario/locate.js";
import { checkScenarioInside, rootsOf } from "../../sim/scenario/roots.js";
import type { SourceFile } from "../messages.js";
import { readDrafts } from "./drafts.js";
import { type Folder, revisionOf } from "./folder.js";
import { problemsOf, Refusal } from "./refusal.js";
import type { Place } from "./shelf.js";

/** A scenario with its firmware compiled, and that of side "b" if it has its own. */
export interface Build {
  loaded: LoadedScenario;
  firmwareFile: string;
  program: Program;
  sources: Record<string, string>;
  variantProgram: Program | null;
}

/** What turns texts into a build. A class has limits of its own, and compiles in another thread. */
export interface Toolchain {
  parseScenario: typeof parseScenario;
  compileFirmware: typeof compileFirmware;
}

/** One open scenario and the files that it is made of. Everywhere here, a file is its name. */
export class Project {
  readonly folder: Folder;
  readonly scenarioFile: string;
  readonly lab: string | null;
  /** The scenario as it last loaded. */
  loaded: LoadedScenario;
  firmwareFile: string;
  /** The files of the last good build, with how its `where`s spell them. */
  private places = new Map<string, string>();
  /** The text of each file on which the last build, good or bad, depends. */
  private basis = new Map<string, string | null>();
  private broken = false;

  /**
   * Throws `InputError` if the scenario does not load. `confined` firmware runs in the sandbox.
   * `root` is one more folder that files may be read from.
   */
  constructor(
    place: Place,
    private readonly confined: boolean,
    private readonly toolchain: Toolchain = { parseScenario, compileFirmware },
    private readonly root?: string,
  ) {
    this.folder = place.folder;
    this.scenarioFile = place.scenarioFile;
    this.lab = place.lab;
    this.loaded = this.readScenario();
    this.firmwareFile = this.folder.nameOf(this.loaded.firmware);
  }

  /** Changes when any file does that could matter. */
  get stamp(): string {
    return this.names()
      .map((name) => `${name} ${this.folder.stamp(name)}`)
      .join("\n");
  }

  /** Whether a build might now come out otherwise than the last. */
  get stale(): boolean {
    const names = this.broken ? this.names() : [...this.basis.keys()];
    return names.some((name) => this.folder.read(name) !== this.basis.get(name));
  }

  parse(text: string, name = this.scenarioFile): LoadedScenario {
    const loaded = this.toolchain.parseScenario(text, this.folder.pathOf(name));
    return confine(loaded, this.folder.source, { root: this.root, sandbox: this.confined });
  }

  readScenario(): LoadedScenario {
    const file = this.folder.pathOf(this.scenarioFile);
    checkScenarioInside(file, rootsOf(this.folder.source, this.root));
    return this.parse(readScenarioText(file));
  }

  /** Reads and compiles what is on disk. Throws `InputError`. */
  async build(variantFile?: string): Promise<Build> {
    const before = new Map(this.names().map((name) => [name, this.folder.read(name)]));
    this.basis = before;
    this.broken = true;
    const loaded = this.readScenario();
    this.loaded = loaded;
    this.firmwareFile = this.folder.nameOf(loaded.firmware);
    const main = await this.compile(this.firmwareFile);
    const variant = variantFile === undefined ? null : await this.compile(variantFile);

    this.places = new Map([...(variant?.places ?? []), ...main.places]);
    const used = [this.scenarioFile, ...this.places.keys()];
    this.basis = new Map(used.map((name) => [name, before.get(name) ?? this.folder.read(name)]));
    this.broken = false;
    const { firmwareFile } = this;
    return {
      loaded,
      firmwareFile,
      program: main.program,
      sources: main.sources,
      variantProgram: variant?.program ?? null,
    };
  }

  /** `texts` stand in for the files of those names. Throws `InputError`. */
  async compile(file: string, texts: { name: string; text: string }[] = []) {
    const { folder, confined } = this;
    const main = folder.pathOf(file);
    const overlay = Object.fromEntries(texts.map(({ name, text }) => [folder.pathOf(name), text]));
    const { timing } = this.loaded.scenario;
    // A saved run may take its firmware from the lab above it.
    const isOutside = !isWithin(folder.source, main) && main === this.loaded.firmware;
    const roots = isOutside ? this.loaded.roots : rootsOf(folder.source, this.root);
    const { program, sources } = await this.toolchain
      .compileFirmware({ main, roots, timing, overlay, confined })
      .catch((error) => {
        throw new Refusal("load", this.named(problemsOf(error), file));
      });
    const named = (place: string) => [folder.nameOf(resolve(dirname(main), place)), place] as const;
    return { program, sources, places: Object.keys(sources).map(named) };
  }

  /** With each file by its name. Compiler and engine count theirs from the firmware's `mainFile`. */
  named(problems: Problem[], mainFile?: string): Problem[] {
    const start = this.folder.pathOf(dirname(mainFile ?? ""));
    return problems.map(({ file, cause, ...problem }) => ({
      file: file && this.folder.nameOf(resolve(start, file)),
      cause: this.folder.censor(cause),
      ...problem,
    }));
  }

  files(): SourceFile[] {
    const drafts = new Map(
      readDrafts(this.folder).map(({ name, text, base }) => [name, { text, base }]),
    );
    const shown = (name: string) =>
      !name.endsWith(".json") || name === this.scenarioFile || this.places.has(name);
    const names = new Set([...this.names().filter(shown), ...drafts.keys()]);
    return [...names].flatMap((name) => {
      const readOnly = !this.folder.allows(name);
      const text = readOnly && this.confined ? null : this.folder.read(name);
      const draft = drafts.get(name) ?? null;
      if (text === null && draft === null) return [];
      const revision = text === null ? null : revisionOf(text);
      const place = this.places.get(name) ?? null;
      return { name, place, text: text ?? "", revision, readOnly, draft };
    });
  }

  private names(): string[] {
    const used = [this.firmwareFile, this.scenarioFile, ...this.places.keys()];
    return [...new Set([...used, ...this.folder.list()])];
  }
}
