import type { AnyNode, Identifier, Literal } from "acorn";
import { dirname, extname, join, resolve } from "#path";
import * as library from "../../../firmware/index.js";
import { OUT_OF_TEACHER_FOLDER } from "../../files/lab-paths.js";
import { WIDEN_ROOT } from "../../files/paths.js";
import { message } from "../../messages/message.js";
import type { CodedProblem } from "../../problem.js";
import { listed, nearMiss } from "../../spelling.js";
import { MAX_NODES } from "../limits.js";
import type { SourceFiles } from "../source-files.js";
import type { Esbuild } from "./esbuild.js";
import { TYPESCRIPT } from "./language.js";
import { Module } from "./module.js";
import { type NodeOf, propertyName } from "./syntax.js";

export const LIBRARY = "irqlab";
export const LIBRARY_NAMES = Object.keys(library).sort();
const IMPORTABLE = [...TYPESCRIPT.extensions, ".json"];

type Import = NodeOf<"ImportDeclaration" | "ExportNamedDeclaration" | "ExportAllDeclaration">;

/** The statements of `module` that name another file or a package. */
function importsOf(module: Module): { statement: Import; specifier: string }[] {
  return module.tree.body.flatMap((statement) =>
    "source" in statement && statement.source
      ? { statement, specifier: String(statement.source.value) }
      : [],
  );
}

/** Reads `main` and all that it imports, in an order that only their texts decide. */
export async function loadModules(esbuild: Esbuild, main: string, folder: SourceFiles) {
  const modules = new Map<string, Module>();
  const problems: CodedProblem[] = [];
  let nodesLeft = MAX_NODES;

  async function load(path: string): Promise<Module> {
    const module = await Module.parse(
      esbuild,
      path,
      folder.nameOf(path),
      folder.read(path),
      nodesLeft,
    );
    nodesLeft -= module.size;
    modules.set(path, module);
    for (const { statement, specifier } of importsOf(module)) {
      if (specifier === LIBRARY) continue;
      const isRelative = /^\.\.?(\/|$)/.test(specifier);
      const found = isRelative ? folder.find(candidatesFor(specifier, path)) : undefined;
      if (found) module.imports.set(specifier, modules.get(found) ?? (await load(found)));
      else {
        const problem = isRelative ? notFound(specifier, path, folder) : notFirmware(specifier);
        problems.push({ ...module.placeOf(statement), ...problem });
      }
    }
    return module;
  }

  return { entry: await load(main), modules: [...modules.values()], problems };
}

/** What a relative import may mean, by TypeScript's rules. A Mac decomposes a name's accents. */
function candidatesFor(specifier: string, importer: string): string[] {
  const spellings = new Set([specifier, specifier.normalize("NFC"), specifier.normalize("NFD")]);
  return [...spellings]
    .flatMap((spelling) => {
      const path = resolve(dirname(importer), spelling);
      const endings = [".ts", ".js"].flatMap((end) => [path + end, join(path, `index${end}`)]);
      return [path.replace(/\.(m?)js$/, ".$1ts"), path, ...endings];
    })
    .filter((candidate) => IMPORTABLE.includes(extname(candidate).toLowerCase()));
}

function notFound(specifier: string, importer: string, folder: SourceFiles): CodedProblem {
  const candidates = candidatesFor(specifier, importer);
  if (folder.entersTeacherFolder(candidates)) {
    return {
      cause: message("compiler.importFromTeacher", { specifier }),
      remedy: OUT_OF_TEACHER_FOLDER,
    };
  }
  if (folder.leadsOutside(resolve(dirname(importer), specifier), candidates)) {
    return {
      cause: message("compiler.importOutside", { specifier }),
      remedy: WIDEN_ROOT,
    };
  }
  return {
    cause: message("compiler.importNotFound", { specifier }),
    remedy: message("compiler.importNotFoundRemedy"),
  };
}

function notFirmware(specifier: string): CodedProblem {
  return {
    cause: message("compiler.importPackage", { specifier }),
    remedy:
      nearMiss(specifier, [LIBRARY]) || specifier.startsWith(`${LIBRARY}/`)
        ? message("common.didYouMean", { meant: LIBRARY })
        : message("compiler.importPackageRemedy", { library: LIBRARY }),
  };
}

function nameIn(node: Identifier | Literal): string {
  return node.type === "Identifier" ? node.name : String(node.value);
}

/** The names that `module` exports at run time. */
function exportsOf(module: Module, seen = new Set<Module>()): string[] {
  if (seen.has(module)) return [];
  seen.add(module);
  return module.tree.body.flatMap((statement) => {
    if (statement.type === "ExportNamedDeclaration") {
      return statement.specifiers.map(({ exported }) => nameIn(exported));
    }
    if (statement.type !== "ExportAllDeclaration") return [];
    if (statement.exported) return nameIn(statement.exported);
    const from = module.imports.get(String(statement.source.value));
    return (from ? exportsOf(from, seen) : LIBRARY_NAMES).filter((name) => name !== "default");
  });
}

/** The names that `statement` takes from the other file, each with the place that asks for it. */
function importedNames(module: Module, statement: Import): [string, AnyNode][] {
  if (statement.type === "ExportAllDeclaration") return [];
  return statement.specifiers.flatMap((each): [string, AnyNode][] => {
    if (each.type === "ImportSpecifier") return [[nameIn(each.imported), each]];
    if (each.type === "ExportSpecifier") return [[nameIn(each.local), each]];
    if (each.type === "ImportDefaultSpecifier") return [["default", each]];
    return (module.variables.of(each.local)?.references ?? []).flatMap(({ identifier }) => {
      const use = module.parentOf(identifier as Identifier);
      const name = use.type === "MemberExpression" && propertyName(use);
      return name ? [[name, use]] : [];
    });
  });
}

/** Each name that one of `modules` imports and that is not exported. */
export function missingNames(modules: Module[]): CodedProblem[] {
  const exported = new Map(modules.map((module) => [module, new Set(exportsOf(module))]));
  return modules.flatMap((module) =>
    importsOf(module).flatMap(({ statement, specifier }) => {
      const from = module.imports.get(specifier);
      const names = (from && exported.get(from)) ?? new Set(LIBRARY_NAMES);
      return importedNames(module, statement)
        .filter(([name]) => !names.has(name))
        .map(([name, node]) => ({
          ...module.placeOf(node),
          ...notExported(specifier, name, names),
        }));
    }),
  );
}

function notExported(specifier: string, name: string, names: Set<string>): CodedProblem {
  if (specifier === LIBRARY && name === "simulate") {
    return {
      cause: message("compiler.simulate"),
      remedy: message("compiler.simulateRemedy"),
    };
  }
  if (specifier === LIBRARY && name === "hal") {
    return {
      cause: message("compiler.importHal"),
      remedy: message("compiler.importHalRemedy"),
    };
  }
  const cause = message("compiler.notExported", {
    specifier,
    name: name === "default" ? message("compiler.aDefault") : name,
  });
  const meant = nearMiss(name, [...names]);
  if (meant) return { cause, remedy: message("common.didYouMeanThis", { line: meant }) };
  const offered = names.size > 0 ? message("compiler.exports", { names: listed([...names]) }) : "";
  return { cause, remedy: message("compiler.notExportedRemedy", { offered }) };
}

export function missingMain(entry: Module): CodedProblem[] {
  if (exportsOf(entry).includes("default")) return [];
  const main = entry.tree.body.find(
    (statement) => statement.type === "FunctionDeclaration" && statement.id.name === "main",
  );
  return [
    {
      ...(main ? entry.placeOf(main) : { file: entry.name, line: 1 }),
      cause: message("compiler.noMain"),
      remedy: message("compiler.noMainRemedy"),
    },
  ];
}
