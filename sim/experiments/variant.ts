// A scenario with some changes made, read and compiled: what each experiment starts from.
import type { Job } from "../engine/simulation.js";
import type { FileStore } from "../files/file-store.js";
import { type LoadedScenario, loadScenario } from "../scenario/load.js";
import { parseOverride } from "../scenario/override.js";
import { compileWithModels } from "../toolchain/models.js";
import type { Compiled, Toolchain } from "../toolchain/toolchain.js";

export interface Variant {
  job: Job;
  loaded: LoadedScenario;
  /** The changes that all variants have, each as `--set` takes it. */
  changes: readonly string[];
  sources: Compiled["sources"];
  warnings?: Compiled["warnings"];
  /** The absolute path of every file that it was made from. */
  inputs: string[];
}

export interface VariantOptions {
  files: FileStore;
  toolchain: Toolchain;
  /** The changes that all variants have. */
  set?: readonly string[];
  sandbox?: boolean;
  root?: string;
}

/** Loads variants of one scenario, compiling each firmware once. Throws `InputError`. */
export class Variants {
  private readonly compiled = new Map<string, Compiled>();

  constructor(
    private readonly name: string,
    private readonly options: VariantOptions,
  ) {}

  /** `varied` holds this one's own changes, which come from `--vary`. */
  async load(varied: readonly string[] = []): Promise<Variant> {
    const loaded = this.read(varied);
    const { toolchain, set: changes = [], sandbox: untrusted = false } = this.options;
    const { scenario, firmware: main, roots, file, models } = loaded;
    const { timing } = scenario;
    const key = JSON.stringify([timing, main, models]);
    const compiled =
      this.compiled.get(key) ??
      (await compileWithModels(toolchain, { main, roots, timing, untrusted }, models));
    this.compiled.set(key, compiled);
    const { program, sources, paths, warnings } = compiled;
    return {
      job: { scenario, program },
      loaded,
      changes,
      sources,
      warnings,
      inputs: [file, ...paths],
    };
  }

  private read(varied: readonly string[]): LoadedScenario {
    const { files, set, root, sandbox } = this.options;
    const overrides = varied.map((change) => parseOverride(change, "--vary"));
    return loadScenario(files, this.name, { set, overrides, root, sandbox });
  }
}
