// A name's type and doc comment: under the pointer, or at the cursor with F1.
import type { EditorState, Extension } from "@codemirror/state";
import {
  activateHover,
  closeHoverTooltips,
  type EditorView,
  hoverTooltip,
  keymap,
  type Tooltip,
} from "@codemirror/view";
import { explanationElement, type Hover } from "./explanation.js";

type Lookup = (state: EditorState, offset: number) => Hover | null | Promise<Hover | null>;

async function tooltipFor(answer: ReturnType<Lookup>): Promise<Tooltip | null> {
  const found = await answer;
  if (!found) return null;
  const create = () => {
    const dom = explanationElement([found.code], found.doc);
    // A screen reader reads an alert that is added to the page.
    dom.role = "alert";
    return { dom };
  };
  return { pos: found.from, end: found.to, above: true, create };
}

export function hoverHelp(lookUp: Lookup): Extension {
  /** F1 fetches its answer first: at any redraw, CodeMirror forgets a tooltip that it waits for. */
  let fetched: Tooltip | null | undefined;

  async function showAtCursor(view: EditorView): Promise<void> {
    const { doc, selection } = view.state;
    const { head } = selection.main;
    const tooltip = await tooltipFor(lookUp(view.state, head));
    if (view.state.doc !== doc || view.state.selection.main.head !== head) return;
    fetched = tooltip;
    activateHover(view, head, view.state.wordAt(head)?.to === head ? -1 : 1, {
      until: (change) => change.docChanged || change.selection !== undefined,
    });
    fetched = undefined;
  }

  return [
    hoverTooltip(
      ({ state }, offset) => (fetched === undefined ? tooltipFor(lookUp(state, offset)) : fetched),
      {
        hideOnChange: true,
      },
    ),
    keymap.of([
      {
        key: "F1",
        run(view) {
          void showAtCursor(view);
          return true;
        },
      },
      {
        key: "Escape",
        run(view) {
          view.dispatch({ effects: closeHoverTooltips });
          return false;
        },
      },
    ]),
  ];
}
