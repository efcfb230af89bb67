import { indentWithTab, isolateHistory } from "@codemirror/commands";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { Annotation, Compartment, EditorState, Prec, type Text } from "@codemirror/state";
import { Decoration, EditorView, keymap } from "@codemirror/view";
import { basicSetup } from "codemirror";
import { useLayoutEffect, useRef } from "preact/hooks";
import { wordProblem } from "../../../sim/problem.js";
import type { Problem } from "../../../sim/session/protocol/messages.js";
import { asSentence } from "../i18n/format.js";
import { language } from "../i18n/language.js";
import { editorTheme } from "./editor-theme.js";
import { languageSupport } from "./languages.js";
import type { TypeProblem } from "./typescript/protocol.js";
import { t } from "./words.js";

interface Props {
  /** Identifies the file. Each keeps its own undo history and cursor while the page lasts. */
  id: string;
  name: string;
  text: string;
  /** Absent if the file cannot be edited. */
  onEdit?: ((text: string) => void) | undefined;
  /** True of a text that is not the lab's file, such as the other side of a conflict. */
  isCopy?: boolean;
  problems?: Problem[];
  /** The compiler's. */
  warnings?: Problem[];
  typeProblems?: TypeProblem[];
  /** Changes with each check of types. The same problems are then underlined again, in the new text. */
  checkId?: unknown;
  /** The line that the paused chip is about to run. */
  currentLine?: number | null;
  /** A line to put the cursor on. Each new object does so once. */
  jumpTo?: { line: number } | null;
}

const savedStates = new Map<string, EditorState>();
const jumpsDone = new WeakSet<object>();
const fromOutside = Annotation.define<true>();
const settings = new Compartment();

/**
 * After any Esc, Tab leaves the editor, until another key is pressed. CodeMirror alone allows two
 * seconds, and none if the Esc also cleared a selection or cancelled a completion, seen or pending.
 */
const escapeThenTab = EditorView.domEventObservers({
  keydown({ key }, view) {
    // Deferred, so as to come after CodeMirror's own two seconds.
    if (key === "Escape") queueMicrotask(() => view.setTabFocusMode(Number.POSITIVE_INFINITY));
  },
  // A time that has run out, as `false` would also undo the student's Ctrl+M.
  blur: (_, view) => view.setTabFocusMode(-1),
});

const lineOf = (doc: Text, line: number) => doc.line(Math.min(Math.max(line, 1), doc.lines));

function diagnosticFor(doc: Text, problem: Problem, severity: Diagnostic["severity"]): Diagnostic {
  const { line = 1, column, cause, remedy } = wordProblem(problem, language.value);
  const { from, to, text } = lineOf(doc, line);
  const start = from + (column ? column - 1 : Math.max(0, text.search(/\S/)));
  return {
    from: start < to ? start : from,
    to,
    severity,
    message: [asSentence(cause), remedy].filter(Boolean).join(" "),
  };
}

/** A warning, because the program runs all the same. */
function typeDiagnosticFor(doc: Text, problem: TypeProblem): Diagnostic {
  const { line, column, length, cause, remedy } = problem;
  const message = remedy ? `${asSentence(cause)} ${remedy}` : cause;
  const from = Math.min(lineOf(doc, line).from + column - 1, doc.length);
  return { from, to: Math.min(from + length, doc.length), severity: "warning", message };
}

/** Replaces only what differs, so that the cursor stays put. Undo brings the old text back. False if nothing differs. */
function show(view: EditorView, text: string): boolean {
  const [old, next] = [view.state.doc.toString(), view.state.toText(text).toString()];
  if (old === next) return false;
  let from = 0;
  while (old[from] === next[from]) from++;
  let tail = 0;
  const most = Math.min(old.length, next.length) - from;
  while (tail < most && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  view.dispatch({
    changes: { from, to: old.length - tail, insert: next.slice(from, next.length - tail) },
    annotations: [fromOutside.of(true), isolateHistory.of("full")],
  });
  return true;
}

export function Editor(props: Props) {
  const { id, name, text, onEdit, isCopy = false, currentLine, jumpTo } = props;
  const { problems = [], warnings = [], typeProblems = [], checkId } = props;
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | null>(null);
  const latest = useRef({ text, onEdit });
  latest.current = { text, onEdit };
  const words = t();
  const readOnly = !onEdit;

  const underline = (editor: EditorView): void => {
    const { doc } = editor.state;
    editor.dispatch(
      setDiagnostics(editor.state, [
        ...problems.map((problem) => diagnosticFor(doc, problem, "error")),
        ...warnings.map((problem) => diagnosticFor(doc, problem, "warning")),
        ...typeProblems.map((problem) => typeDiagnosticFor(doc, problem)),
      ]),
    );
  };

  useLayoutEffect(() => {
    const extensions = [
      basicSetup,
      editorTheme,
      lintGutter(),
      EditorView.lineWrapping,
      languageSupport(name, isCopy),
      // The view around the editor takes this key to run the firmware.
      Prec.high(keymap.of([{ key: "Mod-Enter", run: () => true }])),
      keymap.of([indentWithTab]),
      escapeThenTab,
      settings.of([]),
    ];
    const state = savedStates.get(id) ?? EditorState.create({ doc: text, extensions });
    const scrollTo = EditorView.scrollIntoView(state.selection.main.head, { y: "center" });
    const editor = new EditorView({ state, scrollTo, parent: host.current as Element });
    view.current = editor;
    return () => {
      savedStates.set(id, editor.state);
      editor.destroy();
    };
  }, [id]);

  useLayoutEffect(() => {
    // The problems of a file that changed on disk come before its text, and must not move with the change.
    if (view.current && show(view.current, text)) underline(view.current);
  }, [id, text]);

  useLayoutEffect(() => {
    const editor = view.current;
    if (!editor) return;
    const at = currentLine ? lineOf(editor.state.doc, currentLine).from : null;
    const marked = Decoration.line({ class: "about-to-run" });
    const configured = settings.reconfigure([
      EditorState.readOnly.of(readOnly),
      EditorState.phrases.of(words.editorPhrases),
      EditorView.contentAttributes.of({ "aria-label": name, tabindex: "0" }),
      currentLine
        ? EditorView.decorations.compute(["doc"], ({ doc }) =>
            Decoration.set(marked.range(lineOf(doc, currentLine).from)),
          )
        : [],
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (!docChanged || transactions.some((change) => change.annotation(fromOutside))) return;
        const lineEnd = latest.current.text.includes("\r\n") ? "\r\n" : "\n";
        latest.current.onEdit?.(state.doc.sliceString(0, state.doc.length, lineEnd));
      }),
    ]);
    editor.dispatch({ effects: configured });
    // On its own, because new phrases redraw the editor, which forgets a scroll sent with them.
    if (at !== null) editor.dispatch({ effects: EditorView.scrollIntoView(at, { yMargin: 80 }) });
  }, [id, words, readOnly, currentLine]);

  useLayoutEffect(() => {
    if (view.current) underline(view.current);
  }, [id, checkId, language.value, JSON.stringify([problems, warnings, typeProblems])]);

  useLayoutEffect(() => {
    const editor = view.current;
    // The list of problems below has just taken some room, perhaps that of the line being typed.
    if (editor?.hasFocus) editor.dispatch({ scrollIntoView: true });
  }, [id, JSON.stringify([problems, warnings, typeProblems])]);

  useLayoutEffect(() => {
    const editor = view.current;
    if (!editor || !jumpTo || jumpsDone.has(jumpTo)) return;
    jumpsDone.add(jumpTo);
    const { from, to } = lineOf(editor.state.doc, jumpTo.line);
    editor.dispatch({
      selection: { anchor: to, head: from },
      effects: EditorView.scrollIntoView(from, { y: "center" }),
    });
    editor.focus();
  }, [id, jumpTo]);

  return <div class="editor" ref={host} />;
}
