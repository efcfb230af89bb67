// The editor's colours, all from the design tokens, so that it follows the page's theme.
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const syntax = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--series-4)" },
  { tag: [tags.string, tags.regexp], color: "var(--series-3)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--series-2)" },
  { tag: tags.comment, color: "var(--text-muted)", fontStyle: "italic" },
  { tag: [tags.typeName, tags.className], color: "var(--series-6)" },
  {
    tag: [
      tags.function(tags.variableName),
      tags.function(tags.propertyName),
      tags.definition(tags.propertyName),
    ],
    color: "var(--series-1)",
  },
]);

const surface = { backgroundColor: "var(--surface)", color: "var(--text)" };
const tint = (percent: number) => `color-mix(in srgb, var(--series-1) ${percent}%, transparent)`;

const chrome = EditorView.theme({
  "&": { ...surface, height: "100%", fontSize: "13px" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.55" },
  ".cm-content": { paddingBottom: "64px" },
  ".cm-cursor": { borderLeftColor: "var(--text)" },
  ".cm-gutters": { ...surface, color: "var(--text-muted)", borderColor: "var(--line)" },
  ".cm-activeLine, .cm-activeLineGutter": { backgroundColor: tint(4) },
  ".cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground":
    {
      backgroundColor: tint(22),
    },
  ".cm-selectionMatch": { backgroundColor: tint(12) },
  ".cm-tooltip, .cm-panels": { ...surface, borderColor: "var(--line-strong)" },
  ".cm-tooltip": { borderRadius: "4px", boxShadow: "var(--shadow-raised)" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": {
    background: "var(--accent)",
    color: "var(--on-accent)",
  },
  ".cm-completionDetail": { marginLeft: "0", fontStyle: "normal", opacity: "0.85" },
  ".cm-button": { ...surface, backgroundImage: "none" },
  ".cm-line.about-to-run": {
    backgroundColor: "var(--warning-tint)",
    boxShadow: "inset 3px 0 var(--warning)",
  },
  ".cm-line.about-to-run::after": { content: '"  ◀"', color: "var(--warning)" },
  ".cm-lintRange-warning": {
    backgroundImage: "none",
    textDecoration: "underline wavy var(--warning)",
    textDecorationSkipInk: "none",
    textUnderlineOffset: "3px",
  },
  ".cm-diagnostic": { maxWidth: "min(460px, 90vw)" },
  ".explanation": {
    display: "grid",
    gap: "4px",
    maxWidth: "min(460px, 90vw)",
    maxHeight: "240px",
    padding: "6px 8px",
    overflowY: "auto",
    whiteSpace: "pre-wrap",
  },
  ".explanation strong": { textDecoration: "underline" },
});

export const editorTheme = [chrome, syntaxHighlighting(syntax)];
