// What an editor needs in order to complete and check firmware and scenarios. All of it is copied
// into the student's folder: a path to the package would break when npx clears its cache, when
// irqlab is updated, and on the next computer.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { TEACHER_FOLDER } from "../../files/lab-paths.js";
import { scenarioSchema } from "../../scenario/format.js";
import { packagePath } from "./package-path.js";

const SUPPORT = ".irqlab";
const SCHEMA = `${SUPPORT}/scenario.schema.json`;
const ENTRY = "sim/index.d.ts";

/** As a scenario's first line, it points YAML editors at the schema. */
export const SCHEMA_COMMENT = `# yaml-language-server: $schema=${SCHEMA}`;

export const TSCONFIG_FILE = "tsconfig.json";

const TSCONFIG = {
  compilerOptions: {
    target: "ES2023",
    // Neither the browser's nor Node's globals: the chip has none of them.
    lib: ["ES2023"],
    types: [],
    module: "preserve",
    moduleResolution: "bundler",
    moduleDetection: "force",
    allowImportingTsExtensions: true,
    strict: true,
    skipLibCheck: true,
    noEmit: true,
    paths: { irqlab: [`./${SUPPORT}/types/${ENTRY}`] },
  },
  include: ["**/*.ts", `${SUPPORT}/console.d.ts`],
  exclude: ["node_modules", TEACHER_FOLDER],
};

const CONSOLE = `interface Console {
  /** Leaves a note in the trace, as hal.mark does. */
  log(...values: unknown[]): void;
}
declare var console: Console;
`;

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** Contents by path from the student's folder. */
export function editorFiles(): Map<string, string> {
  const files = new Map([
    [TSCONFIG_FILE, json(TSCONFIG)],
    [SCHEMA, json(scenarioSchema())],
    [`${SUPPORT}/console.d.ts`, CONSOLE],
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
