/** A declaration and its doc comment, for a tooltip. Strings become text, never markup. */
export function explanationElement(code: (string | Node)[], doc: string): HTMLElement {
  const declaration = document.createElement("code");
  declaration.append(...code);
  const element = Object.assign(document.createElement("div"), { className: "explanation" });
  element.append(declaration, doc);
  return element;
}
