// What an editor needs in order to complete and check firmware and scenarios. All of it is copied
// into the student's folder: a path to the package would break when npx clears its cache, when
// irqlab is updated, and on the next computer.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { TEACHER_FOLDER } from "../../files/lab-paths.js";
import { scenarioSchema } from "../../scenario/format.js";
import { CONSOLE_DECLARATION, compilerOptions } from "../../toolchain/typescript/type-settings.js";
import { packagePath } from "./package-path.js";

const SUPPORT = ".irqlab";
const SCHEMA = `${SUPPORT}/scenario.schema.json`;

/** As a scenario's first line, it points YAML editors at the schema. */
export const SCHEMA_COMMENT = `# yaml-language-server: $schema=${SCHEMA}`;

export const TSCONFIG_FILE = "tsconfig.json";

const TSCONFIG = {
  compilerOptions: compilerOptions(`./${SUPPORT}/types`),
  include: ["**/*.ts", `${SUPPORT}/console.d.ts`],
  exclude: ["node_modules", TEACHER_FOLDER],
};

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** Contents by path from the student's folder. */
export function editorFiles(): Map<string, string> {
  const files = new Map([
    [TSCONFIG_FILE, json(TSCONFIG)],
    [SCHEMA, json(scenarioSchema())],
    [`${SUPPORT}/console.d.ts`, CONSOLE_DECLARATION],
  ]);
  const types = packagePath("dist", "types");
  for (const name of readdirSync(types, { recursive: true, encoding: "utf8" })) {
    if (!name.endsWith(".d.ts")) continue;
    files.set(`${SUPPORT}/types/${name}`, readFileSync(join(types, name), "utf8"));
  }
  return files;
}

/**
 * Its path and its contents. It tells an editor that the answers in teacher/, which has files of
 * these names, import as though they lay in the lab's folder.
 */
export function teacherTsconfig(names: string[]): [string, string] {
  const answers = new Set(names.map(posix.dirname).filter((folder) => folder !== "."));
  const config = {
    extends: `../${TSCONFIG_FILE}`,
    compilerOptions: { rootDirs: ["..", ...answers] },
    include: ["**/*.ts", `../${SUPPORT}/console.d.ts`],
    exclude: [],
  };
  return [`${TEACHER_FOLDER}/${TSCONFIG_FILE}`, json(config)];
}
