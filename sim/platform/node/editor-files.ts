// What an editor needs in order to complete and check firmware and scenarios. All of it is copied
// into the student's folder: a path to the package would break when npx clears its cache, when
// irqlab is updated, and on the next computer.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { PROVIDED_FOLDER, TEACHER_FOLDER } from "../../files/lab-paths.js";
import { scenarioSchema } from "../../scenario/format.js";
import { isTab } from "../../toolchain/c/language.js";
import { isSlowToCompile, languageOf } from "../../toolchain/extensions.js";
import { CONSOLE_DECLARATION, compilerOptions } from "../../toolchain/typescript/type-settings.js";
import { packagePath } from "./package-path.js";

const SUPPORT = ".irqlab";
const SCHEMA = `${SUPPORT}/scenario.schema.json`;

/** As a scenario's first line, it points YAML editors at the schema. */
export const SCHEMA_COMMENT = `# yaml-language-server: $schema=${SCHEMA}`;

const TSCONFIG_FILE = "tsconfig.json";
const FLAGS_FILE = "compile_flags.txt";
export const EDITOR_SETTINGS = [TSCONFIG_FILE, FLAGS_FILE];

const SKETCH_FLAGS = ["-xc++", "-std=gnu++17", "-DF_CPU=16000000L", "-includeArduino.h"];

type File = [path: string, contents: string];

const TSCONFIG = {
  compilerOptions: compilerOptions(`./${SUPPORT}/types`),
  include: ["**/*.ts", `${SUPPORT}/console.d.ts`],
  exclude: ["node_modules", TEACHER_FOLDER],
};

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** Contents by path, for a folder that has the files `names`. */
export function editorFiles(names: string[]): Map<string, string> {
  const hasC = names.some(isSlowToCompile);
  const hasTypeScript = !hasC || names.some((name) => languageOf(name) === "typescript");
  return new Map([
    [SCHEMA, json(scenarioSchema())],
    ...(hasTypeScript ? forTypeScript(names) : []),
    ...(hasC ? forC(names.some(isTab)) : []),
  ]);
}

function forTypeScript(names: string[]): File[] {
  const prefix = `${TEACHER_FOLDER}/`;
  const answers = names.filter((name) => name.startsWith(prefix));
  return [
    [TSCONFIG_FILE, json(TSCONFIG)],
    [`${SUPPORT}/console.d.ts`, CONSOLE_DECLARATION],
    ...copyOf(packagePath("dist", "types"), /\.d\.ts$/, `${SUPPORT}/types`),
    ...(answers.length > 0
      ? [teacherTsconfig(answers.map((name) => name.slice(prefix.length)))]
      : []),
  ];
}

/** clangd reads the flags, for every file below them. The C library is the computer's own. */
function forC(isSketch: boolean): File[] {
  const include = `${SUPPORT}/include`;
  const flags = [
    `-I${include}`,
    "-I.",
    `-I${PROVIDED_FOLDER}`,
    "-Wall",
    ...(isSketch ? SKETCH_FLAGS : []),
  ];
  return [
    [FLAGS_FILE, `${flags.join("\n")}\n`],
    ...copyOf(packagePath("firmware", "c", "include"), /^irqlab.*\.h$/, include),
    ...(isSketch
      ? copyOf(packagePath("firmware", "c", "arduino", "include"), /\.h$/, include)
      : []),
  ];
}

function copyOf(folder: string, pattern: RegExp, to: string): File[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => pattern.test(name))
    .map((name) => [`${to}/${name}`, readFileSync(join(folder, name), "utf8")]);
}

/**
 * Its path and its contents. It tells an editor that the answers in teacher/, which has files of
 * these names, import as though they lay in the lab's folder.
 */
function teacherTsconfig(names: string[]): File {
  const answers = new Set(names.map(posix.dirname).filter((folder) => folder !== "."));
  const config = {
    extends: `../${TSCONFIG_FILE}`,
    compilerOptions: { rootDirs: ["..", ...answers] },
    include: ["**/*.ts", `../${SUPPORT}/console.d.ts`],
    exclude: [],
  };
  return [`${TEACHER_FOLDER}/${TSCONFIG_FILE}`, json(config)];
}
