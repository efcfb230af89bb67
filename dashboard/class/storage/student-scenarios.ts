import { message } from "../../../sim/messages/message.js";
import { InputError } from "../../../sim/problem.js";
import { Project } from "../../../sim/session/files/project.js";
import {
  type Place,
  type ScenarioSource,
  scenariosIn,
} from "../../../sim/session/files/scenario-source.js";
import type { Lab } from "../../../sim/session/protocol/messages.js";
import type { Toolchain } from "../../../sim/toolchain/toolchain.js";
import type { ClassLab } from "./lab.js";
import { checkScenarioSize } from "./size-checks.js";
import type { StudentFolder } from "./student-folder.js";

/** All that a student may open: the class's lab, and the scenarios in their own folder. */
export class StudentScenarios implements ScenarioSource {
  readonly first: Place;
  /** The lab's scenarios by the names that open them: "boiler", "boiler/busy". */
  private readonly scenarios = new Map<string, string>();

  constructor(
    private readonly classLab: ClassLab,
    private readonly folder: StudentFolder,
  ) {
    const { loaded, scenarioFile, sources } = classLab;
    this.first = { folder, scenarioFile, lab: loaded.lab ?? null };
    const [family] = loaded.lab?.split("/") ?? [];
    if (family === undefined) return;
    for (const file of [...sources.keys()].filter((name) => name.endsWith(".yaml"))) {
      const stem = file.slice(0, -".yaml".length);
      this.scenarios.set(stem === "scenario" ? family : `${family}/${stem}`, file);
    }
  }

  /**
   * A session needs a scenario to start from, and a student can break this one while another is
   * open. The lab's original then replaces it, and the student's text is kept under a new name.
   */
  restoreFirstIfBroken(toolchain: Toolchain): void {
    const { folder, first, classLab } = this;
    try {
      new Project(first, { toolchain, untrusted: true, checkScenario: checkScenarioSize });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      folder.renameAsBroken(first.scenarioFile);
      folder.restore(first.scenarioFile, classLab.loaded.text);
    }
  }

  lab(name: string): Place {
    const scenarioFile = this.scenarios.get(name);
    if (scenarioFile !== undefined) return { folder: this.folder, scenarioFile, lab: name };
    throw new InputError({
      cause: message("server.labNotInClass", { name: JSON.stringify(name) }),
    });
  }

  file(name: string): Place {
    this.folder.checkName(name);
    const lab = [...this.scenarios].find(([, file]) => file === name)?.[0] ?? null;
    return { folder: this.folder, scenarioFile: name, lab };
  }

  labs(): Lab[] {
    const { title, loaded, sources } = this.classLab;
    const { lab: name, topic = "course", about = null } = loaded;
    if (name === undefined) return [];
    const others = [...this.scenarios.keys()].filter((other) => other !== name);
    const edited = [...sources].some(([file, text]) => this.folder.read(file) !== text);
    return [{ name, topic, title, about, others, copied: edited }];
  }

  files(): string[] {
    return scenariosIn(this.folder);
  }
}
