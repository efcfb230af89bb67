// TypeScript's language service over files in memory.
import { join } from "pathe";
import ts from "typescript-6";
import spanish from "typescript-6/lib/es/diagnosticMessages.generated.json" with { type: "json" };
import {
  CONSOLE_DECLARATION,
  compilerOptions,
} from "../../../../sim/toolchain/typescript/type-settings.js";
import { onlyChipBuiltIns } from "./built-ins.js";
import type { Project } from "./protocol.js";
import { Source } from "./source.js";

/** Texts by file name: TypeScript's lib.*.d.ts, and dist/types/. */
export type Declarations = Record<"builtIns" | "irqlab", Record<string, string>>;

/** TypeScript exports this, but does not declare it. Its documented hook works only once. */
const { setLocalizedDiagnosticMessages } = ts as unknown as {
  setLocalizedDiagnosticMessages(messages: Record<string, string> | undefined): void;
};

const BUILT_INS = "/.built-ins";
const TYPES = "/.types";
const CONSOLE = `${TYPES}/console.d.ts`;

/** A Mac decomposes the accents in a file's name, and an import may spell them either way. */
export const pathOf = (name: string): string => join("/lab", name).normalize();

export class Host {
  private readonly declarations = new Map([[CONSOLE, CONSOLE_DECLARATION]]);
  private sources = new Map<string, Source>();
  private current: { language: Project["language"]; service: ts.LanguageService } | undefined;

  constructor({ builtIns, irqlab }: Declarations) {
    for (const [name, text] of Object.entries(builtIns))
      this.declarations.set(`${BUILT_INS}/${name}`, text);
    for (const [name, text] of Object.entries(irqlab))
      this.declarations.set(`${TYPES}/${name}`, text);
  }

  /** The service, which from now on sees this project. It checks again only what has changed. */
  open({ texts, language }: Project): ts.LanguageService {
    this.sources = new Map(
      [...texts].map(([name, text]) => {
        const known = this.source(name);
        return [pathOf(name), known?.typed === text ? known : new Source(name, text)];
      }),
    );
    // A service keeps the messages that it has worded.
    if (this.current?.language !== language)
      this.current = { language, service: this.createService(language) };
    return this.current.service;
  }

  source(name: string): Source | undefined {
    return this.sources.get(pathOf(name));
  }

  private createService(language: Project["language"]): ts.LanguageService {
    setLocalizedDiagnosticMessages(language === "es" ? spanish : undefined);
    const { options } = ts.convertCompilerOptionsFromJson(compilerOptions(TYPES), "/");
    const readFile = (path: string): string | undefined =>
      this.sources.get(path.normalize())?.checked ?? this.declarations.get(path);
    return ts.createLanguageService({
      getCompilationSettings: () => options,
      getCurrentDirectory: () => "/",
      getDefaultLibFileName: () => `${BUILT_INS}/lib.d.ts`,
      getScriptFileNames: () => [CONSOLE, ...this.sources.keys()],
      // A version may be any string that changes with the text.
      getScriptVersion: (path) => this.sources.get(path.normalize())?.typed ?? "",
      getScriptSnapshot(path) {
        const text = readFile(path);
        if (text === undefined) return undefined;
        const isBuiltIn = path.startsWith(BUILT_INS);
        return ts.ScriptSnapshot.fromString(isBuiltIn ? onlyChipBuiltIns(text) : text);
      },
      useCaseSensitiveFileNames: () => true,
      fileExists: (path) => readFile(path) !== undefined,
      readFile,
    });
  }
}
