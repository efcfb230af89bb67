import { join, normalize } from "pathe";
import { joinTabs } from "./arduino/sketch.js";
import type { Sources } from "./sources.js";

/** Where the user's files lie for the compiler, and the way back from its paths to their names. */
export class Workspace {
  /** The main file's folder. It lies deep enough for every "../" to stay inside. */
  readonly folder: string;
  /** By the compiler's path. */
  readonly files = new Map<string, string>();
  /** The paths of those to compile, the main file first. */
  readonly units: string[];
  readonly isSketch: boolean;
  private readonly tabs: string[];
  private readonly aliases: [string, string][];
  private readonly names = new Map<string, string>();
  private readonly lines = new Map<string, string[]>();

  constructor({ texts, units, isSketch, tabs, aliases }: Sources) {
    const levelsUp = Object.keys(texts).map((name) => name.split("../").length - 1);
    this.folder = `lab${"/_".repeat(Math.max(...levelsUp))}`;
    this.units = units.map((name) => this.pathOf(name));
    this.isSketch = isSketch;
    this.tabs = tabs.map((name) => this.pathOf(name));
    this.aliases = Object.entries(aliases).map(([name, text]) => [this.pathOf(name), text]);
    for (const [name, text] of Object.entries(texts)) {
      const path = this.pathOf(name);
      this.files.set(path, text);
      this.names.set(path, name);
      this.lines.set(name, text.split(/\r\n?|\n/));
    }
  }

  /** As `files`, with the aliases. A sketch's main file has all its tabs, as C++. */
  forCompiler(): Map<string, string> {
    const [main] = this.tabs;
    const files = new Map([...this.aliases, ...this.files]);
    if (main === undefined) return files;
    const tabs = this.tabs.map((path) => ({ path, text: this.files.get(path) ?? "" }));
    return files.set(main, joinTabs(tabs));
  }

  pathOf(name: string): string {
    return join(this.folder, name);
  }

  /** Undefined for a file that is not the user's. */
  nameOf(path: string): string | undefined {
    return this.names.get(path) ?? this.names.get(normalize(path));
  }

  lineOf(path: string, line: number): string {
    return this.lines.get(this.nameOf(path) ?? "")?.[line - 1] ?? "";
  }

  /** The text with each of the compiler's paths as the user would write it. */
  withNames(text: string): string {
    return text.replace(
      /\blab\/[^\s:'"]+/g,
      (path) => this.nameOf(path.replace(/\.o$/, "")) ?? path,
    );
  }
}
