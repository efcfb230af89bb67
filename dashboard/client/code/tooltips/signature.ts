// While a call's arguments are typed, shows its parameters above the cursor.
import { type EditorState, type Extension, Prec, StateEffect, StateField } from "@codemirror/state";
import { EditorView, keymap, showTooltip, type Tooltip } from "@codemirror/view";
import { explanationElement, type Signature } from "./explanation.js";

type Lookup = (state: EditorState, offset: number) => Signature | null | Promise<Signature | null>;

const DEBOUNCE_MS = 100;

const setTooltip = StateEffect.define<Tooltip | null>();

const shown = StateField.define<Tooltip | null>({
  create: () => null,
  update(tooltip, { effects, changes, docChanged, selection }) {
    for (const effect of effects) if (effect.is(setTooltip)) return effect.value;
    if (!tooltip || (selection && !docChanged)) return null;
    return docChanged ? { ...tooltip, pos: changes.mapPos(tooltip.pos) } : tooltip;
  },
  provide: (field) => showTooltip.from(field),
});

function tooltipFor({ code: [before, parameter, after], doc }: Signature, pos: number): Tooltip {
  const current = Object.assign(document.createElement("strong"), { textContent: parameter });
  const create = () => ({ dom: explanationElement([before, current, after], doc) });
  return { pos, above: true, create };
}

function hide(view: EditorView): false {
  if (view.state.field(shown)) view.dispatch({ effects: setTooltip.of(null) });
  return false;
}

export function signatureHelp(lookUp: Lookup, isReady = (): boolean => true): Extension {
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function refresh(view: EditorView): Promise<void> {
    const { doc, selection } = view.state;
    const { head } = selection.main;
    const found = await lookUp(view.state, head);
    if (view.state.doc !== doc || view.state.selection.main.head !== head || !view.hasFocus) return;
    view.dispatch({ effects: setTooltip.of(found && tooltipFor(found, head)) });
  }

  const listener = EditorView.updateListener.of(({ view, state, docChanged, transactions }) => {
    if (!docChanged || !isReady()) return;
    const { head } = state.selection.main;
    const startsArgument =
      transactions.some((change) => change.isUserEvent("input.type")) &&
      /[(,]/.test(state.sliceDoc(head - 1, head));
    if (!startsArgument && timer === undefined && !state.field(shown)) return;
    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = undefined;
      void refresh(view);
    }, DEBOUNCE_MS);
  });
  return [
    shown,
    listener,
    Prec.high(keymap.of([{ key: "Escape", run: hide }])),
    EditorView.focusChangeEffect.of((_, hasFocus) => (hasFocus ? null : setTooltip.of(null))),
  ];
}
