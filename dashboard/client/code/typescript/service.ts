// Answers the editor's questions with TypeScript's language service, as plain data.

import ts from "typescript-6";
import type { Explanation } from "../tooltips/explanation.js";
import { type Declarations, Host, pathOf } from "./host.js";
import type { Project, TypeProblem, TypeService } from "./protocol.js";
import type { Source } from "./source.js";

const MAX_PROBLEMS_PER_FILE = 100;
/** The toolchain refuses these, and no declaration stands behind them that could be left out. */
const REFUSED = new Set(["globalThis", "async", "await"]);

const plain = ts.displayPartsToString;

/** A comment's lines were broken to fit its file. Only its paragraphs mean something in a tooltip. */
export const unwrapped = (comment: string): string => comment.replace(/(?<!\n)\n(?![\n-])/g, " ");

function explain(info: Pick<ts.QuickInfo, "displayParts" | "documentation">): Explanation {
  return { code: plain(info.displayParts), doc: unwrapped(plain(info.documentation)) };
}

/** TypeScript lists the pins that a call takes in the order in which it first met them. */
function withChoicesInOrder(text: string): string {
  return text.replace(/"[\w+-]+"(?: \| "[\w+-]+")+/g, (union) =>
    union
      .split(" | ")
      .sort(new Intl.Collator("en", { numeric: true }).compare)
      .join(" | "),
  );
}

function problemOf(file: string, source: Source, found: ts.Diagnostic): TypeProblem {
  const { start = 0, length = 0, messageText, code } = found;
  const from = source.toTyped(start);
  const lines = source.typed.slice(0, from).split("\n");
  return {
    file,
    line: lines.length,
    column: (lines.at(-1)?.length ?? 0) + 1,
    code,
    length: source.toTyped(start + length) - from,
    cause: withChoicesInOrder(ts.flattenDiagnosticMessageText(messageText, "\n")),
    isSyntax: false,
  };
}

export function createTypeService(declarations: Declarations): TypeService {
  const host = new Host(declarations);

  function open(project: Project, file: string, offset = 0) {
    const service = host.open(project);
    const source = host.source(file);
    if (!source) throw new Error(`${file} is not in the project`);
    return { service, source, path: pathOf(file), at: source.toChecked(offset) };
  }

  return {
    problems: (project, files) =>
      files.flatMap((file) => {
        const { service, source, path } = open(project, file);
        // The toolchain takes MAIN.TS, which TypeScript does not.
        if (!service.getProgram()?.getSourceFile(path)) return [];
        const [syntax] = service.getSyntacticDiagnostics(path);
        if (syntax) return { ...problemOf(file, source, syntax), isSyntax: true };
        return service
          .getSemanticDiagnostics(path)
          .slice(0, MAX_PROBLEMS_PER_FILE)
          .map((found) => problemOf(file, source, found));
      }),

    completions(project, file, offset) {
      const { service, source, path, at } = open(project, file, offset);
      const found = service.getCompletionsAtPosition(path, at, {});
      if (!found) return null;
      const isString = found.entries.some(({ kind }) => kind === ts.ScriptElementKind.string);
      const place = isString ? "string" : found.isMemberCompletion ? "member" : "scope";
      const span = found.optionalReplacementSpan ?? found.entries[0]?.replacementSpan;
      const entries = found.entries
        // A `warning` is any word of a JavaScript file, offered for want of a type.
        .filter(({ kind }) => kind !== ts.ScriptElementKind.warning)
        .filter(({ name }) => place !== "scope" || !REFUSED.has(name))
        .map(({ name, kind }) => ({ name, kind }));
      return { from: span ? source.toTyped(span.start) : offset, place, entries };
    },

    completionDoc(project, file, offset, name) {
      const { service, path, at } = open(project, file, offset);
      const found = service.getCompletionEntryDetails(path, at, name, {}, undefined, {}, undefined);
      return found && found.kind !== ts.ScriptElementKind.keyword ? explain(found) : null;
    },

    hover(project, file, offset) {
      const { service, source, path, at } = open(project, file, offset);
      const found = service.getQuickInfoAtPosition(path, at);
      if (!found) return null;
      const { start, length } = found.textSpan;
      return { ...explain(found), from: source.toTyped(start), to: source.toTyped(start + length) };
    },

    signature(project, file, offset) {
      const { service, path, at } = open(project, file, offset);
      const found = service.getSignatureHelpItems(path, at, {});
      const item = found?.items[found.selectedItemIndex];
      if (!found || !item) return null;
      const parameters = item.parameters.map(({ displayParts }) => plain(displayParts));
      const index = Math.min(found.argumentIndex, parameters.length - (item.isVariadic ? 1 : 0));
      const before = parameters.slice(0, index).join(", ");
      const comma = index > 0 && index < parameters.length ? ", " : "";
      const after = parameters.slice(index + 1).map((text) => `, ${text}`);
      return {
        code: [
          plain(item.prefixDisplayParts) + before + comma,
          parameters[index] ?? "",
          after.join("") + plain(item.suffixDisplayParts),
        ],
        doc: explain(item).doc,
      };
    },
  };
}
