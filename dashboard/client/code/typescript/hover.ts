// A name's type and doc comment: under the pointer, or at the cursor with F1.
import type { Extension } from "@codemirror/state";
import {
  activateHover,
  closeHoverTooltips,
  type EditorView,
  hoverTooltip,
  keymap,
  type Tooltip,
} from "@codemirror/view";
import { ask } from "./client.js";
import { explanationElement } from "./explanation.js";

async function tooltipAt(file: string, offset: number): Promise<Tooltip | null> {
  const found = await ask((service, project) => service.hover(project, file, offset));
  if (!found) return null;
  const create = () => {
    const dom = explanationElement([found.code], found.doc);
    // A screen reader reads an alert that is added to the page.
    dom.role = "alert";
    return { dom };
  };
  return { pos: found.from, end: found.to, above: true, create };
}

export function hoverIn(file: string): Extension {
  /** F1 fetches its answer first: at any redraw, CodeMirror forgets a tooltip that it waits for. */
  let fetched: Tooltip | null | undefined;

  async function showAtCursor(view: EditorView): Promise<void> {
    const { doc, selection } = view.state;
    const { head } = selection.main;
    const tooltip = await tooltipAt(file, head);
    if (view.state.doc !== doc || view.state.selection.main.head !== head) return;
    fetched = tooltip;
    activateHover(view, head, view.state.wordAt(head)?.to === head ? -1 : 1, {
      until: (change) => change.docChanged || change.selection !== undefined,
    });
    fetched = undefined;
  }

  return [
    hoverTooltip((_, offset) => (fetched === undefined ? tooltipAt(file, offset) : fetched), {
      hideOnChange: true,
    }),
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
