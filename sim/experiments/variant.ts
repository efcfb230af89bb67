// A scenario with some changes made, read and compiled: what each experiment starts from.
import { basename } from "#path";
import type { Job } from "../engine/simulation.js";
import type { Subject } from "../exports/exporter.js";
import { loadScenario } from "../platform/node/load.js";
import { compileFor } from "../platform/node/toolchain/toolchain.js";
import { InputError } from "../problem.js";
import type { LoadedScenario } from "../scenario/load.js";
import type { Compiled } from "../toolchain/toolchain.js";

export interface Variant {
  job: Job;
  loaded: LoadedScenario;
  subject: Subject;
  /** The absolute path of every file that it was made from. */
  inputs: string[];
}

/** Loads variants of one scenario, compiling each firmware once. Throws `InputError`. */
export class Variants {
  private readonly compiled = new Map<string, Compiled>();

  /** `set` holds the changes that all of them have. */
  constructor(
    private readonly name: string,
    private readonly set: readonly string[] = [],
    private readonly sandbox = false,
    private readonly root?: string,
  ) {}

  /** `varied` holds this one's own changes, which come from `--vary`. */
  async load(varied: readonly string[] = []): Promise<Variant> {
    const loaded = this.read(varied);
    const { scenario, firmware, file, text, title, lab } = loaded;
    const key = `${scenario.timing} ${firmware}`;
    const compiled = this.compiled.get(key) ?? (await compileFor(loaded, this.sandbox));
    this.compiled.set(key, compiled);
    const { program, sources, paths } = compiled;
    const name = lab ?? basename(file);
    return {
      job: { scenario, program },
      loaded,
      subject: { name, title, scenario, scenarioText: text, changes: this.set, sources },
      inputs: [file, ...paths],
    };
  }

  private read(varied: readonly string[]): LoadedScenario {
    try {
      const { root, sandbox } = this;
      return loadScenario(this.name, { set: [...this.set, ...varied], root, sandbox });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // The reader takes every change for a --set.
      const renamed = (cause: string): string =>
        varied.reduce(
          (text, change) => text.replace(`--set ${change}:`, () => `--vary ${change}:`),
          cause,
        );
      throw new InputError(
        error.problems.map((problem) => ({ ...problem, cause: renamed(problem.cause) })),
      );
    }
  }
}
