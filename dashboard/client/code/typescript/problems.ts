// Keeps the lab's type errors up to date while the editor is on screen.
import { computed, effect, signal } from "@preact/signals";
import { word } from "../../../../sim/messages/message.js";
import type { Problem } from "../../../../sim/problem.js";
import { editorFiles } from "../../state/edits.js";
import { openFolder } from "../../state/store.js";
import { ask, isTypeScript, project, startWorker, workerStatus } from "./client.js";
import { hintFor } from "./hint.js";
import type { Project, TypeProblem } from "./protocol.js";

const DEBOUNCE_MS = 300;
/** A test runs under Node, whose types the editor does not have. */
const TEST_FILE = /\.(test|spec)\.\w+$/i;

export interface TypeCheck {
  folder: string;
  /** Null if TypeScript failed on these files. */
  problems: TypeProblem[] | null;
}

const lastCheck = signal<TypeCheck | null>(null);

/** A new object after each check. Null until the open lab has had one. */
export const typeCheck = computed(() =>
  workerStatus.value === "ready" && lastCheck.value?.folder === openFolder.value
    ? lastCheck.value
    : null,
);

/** Checks the firmware's files and `openFile` after each change, until the result is called. */
export function watchTypes(openFile: string | undefined): () => void {
  const files = computed(() =>
    editorFiles.value
      .filter(({ file }) => file.place !== null || file.name === openFile)
      .map(({ file }) => file.name)
      .filter((name) => isTypeScript(name) && !TEST_FILE.test(name)),
  );
  // The server repeats the files with each draft, which must not start another check.
  const basis = computed(() => {
    const { texts, language } = project.value;
    return JSON.stringify([openFolder.value, files.value, language, [...texts]]);
  });
  return effect(() => {
    void basis.value;
    if (files.peek().length === 0) {
      lastCheck.value = { folder: openFolder.peek(), problems: [] };
      return;
    }
    startWorker();
    if (workerStatus.value !== "ready") return;
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const problems = await ask(async (service, asked) =>
        (await service.problems(asked, files.peek())).map((found) => withRemedy(found, asked)),
      );
      if (isCurrent) lastCheck.value = { folder: openFolder.peek(), problems };
    }, DEBOUNCE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  });
}

/** Here and not in the worker, since the page already has the messages. */
function withRemedy(problem: TypeProblem, { texts, language }: Project): TypeProblem {
  const hint = hintFor(problem, texts.get(problem.file) ?? "");
  return hint ? { ...problem, remedy: word(hint, language) } : problem;
}

/**
 * Leaves out what the compiler or a fault has reported, since those messages come with a remedy.
 * Two parsers may notice one syntax error at different lines.
 */
export function notYetReported(found: TypeProblem[], reported: Problem[]): TypeProblem[] {
  return found.filter(
    ({ file, line, isSyntax }) =>
      !reported.some((other) => other.file === file && (isSyntax || other.line === line)),
  );
}
