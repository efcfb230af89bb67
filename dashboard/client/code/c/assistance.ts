// Completion, tooltips and a call's parameters, in C, C++ and sketches.
import headers from "derived:c-headers";
import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { cppLanguage } from "@codemirror/lang-cpp";
import { syntaxTree } from "@codemirror/language";
import type { EditorState, Extension } from "@codemirror/state";
import { isTab } from "../../../../sim/toolchain/c/language.js";
import { editorFiles } from "../../state/edits.js";
import { firmwareLanguage } from "../../state/firmware-language.js";
import { explanationElement } from "../tooltips/explanation.js";
import { hoverHelp } from "../tooltips/hover.js";
import { signatureHelp } from "../tooltips/signature.js";
import { explain, Names } from "./names.js";

/** So that D2 comes before D10. */
const byNumber = (name: string): string =>
  name.replace(/\d+/g, (digits) => digits.padStart(4, "0"));

const isText = (state: EditorState, offset: number): boolean =>
  /Comment|String|CharLiteral|SystemLib/.test(syntaxTree(state).resolveInner(offset, -1).name);

export function assistanceInC(file: string): Extension {
  const namesIn = ({ doc }: EditorState): Names =>
    new Names(doc.toString(), {
      texts: new Map(editorFiles.peek().map(({ file, text }) => [file.name, text])),
      headers,
      isSketch: isTab(file) || firmwareLanguage.peek() === "arduino",
    });

  function autocomplete(context: CompletionContext): CompletionResult | null {
    const { state, pos, explicit } = context;
    const { from = pos, text = "" } = context.matchBefore(/\w+/) ?? {};
    const isWanted = text !== "" || explicit || context.matchBefore(/(?:[^\d.]\.|->)$/);
    if (!isWanted || /^\d/.test(text) || isText(state, pos)) return null;
    // After `else` or `#endif`, a list would take the Enter that comes next.
    const isKeyword = syntaxTree(state).resolveInner(pos, -1).name === text;
    if (isKeyword || /^\s*#/.test(state.doc.lineAt(pos).text)) return null;
    const options = [...namesIn(state).at(from)].map(
      ([label, overloads]): Completion => ({
        label,
        type: overloads[0]?.kind,
        sortText: byNumber(label),
        info() {
          const { code, doc } = explain(overloads);
          return explanationElement([code], doc);
        },
      }),
    );
    return { from, options };
  }

  return [
    cppLanguage.data.of({ autocomplete }),
    hoverHelp((state, offset) => {
      const word = state.wordAt(offset);
      return word && !isText(state, word.to) ? namesIn(state).hover(word.from, word.to) : null;
    }),
    signatureHelp((state, offset) => namesIn(state).signature(offset)),
  ];
}
