// A name's type and doc comment: under the pointer, or at the cursor with F1.
import type { Extension } from "@codemirror/state";
import { activateHover, closeHoverTooltips, hoverTooltip, keymap } from "@codemirror/view";
import { ask } from "./client.js";
import { explanationElement } from "./explanation.js";

export function hoverIn(file: string): Extension {
  const tooltip = hoverTooltip(
    async (_, offset) => {
      const found = await ask((service, project) => service.hover(project, file, offset));
      if (!found) return null;
      const create = () => {
        const dom = explanationElement([found.code], found.doc);
        // A screen reader reads an alert that is added to the page.
        dom.role = "alert";
        return { dom };
      };
      return { pos: found.from, end: found.to, above: true, create };
    },
    { hideOnChange: true },
  );
  const keys = keymap.of([
    {
      key: "F1",
      run(view) {
        const { head } = view.state.selection.main;
        const side = view.state.wordAt(head)?.to === head ? -1 : 1;
        activateHover(view, head, side, {
          until: (change) => change.docChanged || !!change.selection,
        });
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
  ]);
  return [tooltip, keys];
}
