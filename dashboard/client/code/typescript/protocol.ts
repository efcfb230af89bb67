// What the page and the worker that runs TypeScript's language service say to each other.

import type { Problem } from "../../../../sim/problem.js";
import type { Explanation, Hover, Signature } from "../tooltips/explanation.js";

/** Every question comes with all of this, so the page keeps no record of what the worker has. */
export interface Project {
  /** By name. Lines end in "\n", as they do in the editor, so both count the same offsets. */
  texts: Map<string, string>;
  language: "en" | "es";
}

export interface TypeProblem extends Omit<Problem, "codes"> {
  file: string;
  line: number;
  column: number;
  /** TypeScript's number for this kind of error. */
  code: number;
  /** How many characters to underline. */
  length: number;
  /** If so, it is the file's only problem: what follows a syntax error means little. */
  isSyntax: boolean;
}

export interface Completions {
  /** Where the text that a completion replaces begins. */
  from: number;
  /** `member` after a dot or in an object literal, and `string` between quotes. */
  place: "member" | "string" | "scope";
  entries: { name: string; kind: string }[];
}

export interface TypeService {
  problems(project: Project, files: string[]): TypeProblem[];
  completions(project: Project, file: string, offset: number): Completions | null;
  completionDoc(project: Project, file: string, offset: number, name: string): Explanation | null;
  hover(project: Project, file: string, offset: number): Hover | null;
  signature(project: Project, file: string, offset: number): Signature | null;
}
