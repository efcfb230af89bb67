// A handout's Markdown as HTML that is safe to show. Of the author's own HTML, <details> and
// <summary> work and comments are dropped. The lexer never sees any other as HTML, so it is text.
import { Marked, type Token, type TokenizerAndRendererExtension, type Tokens } from "marked";

/** A fence, a code span or a comment, inside which a tag is only text. */
const LITERAL =
  /^[ >]*(?<fence>`{3,}|~{3,})[^`\n]*$[\s\S]*?^[ >]*\k<fence>|`[^`\n]*`|<!--[\s\S]*?-->/.source;
const DETAILS_TAGS = new RegExp(`${LITERAL}|<(?<slash>/?)details(?:\\s[^<>]*)?>`, "gim");
const DETAILS_START = /^ {0,3}<details(\s[^<>]*)?>\s*(?:<summary(?:\s[^<>]*)?>(.*?)<\/summary>)?/is;
const COMMENT = /^<!--[\s\S]*?-->/;
/** How a converter, such as pandoc, writes `> ________`. */
const ESCAPED_FIELD = /^([ \t]*>[ \t]*)(?:\\_){3,}(?=[ \t]*$)/gm;
/** A link or a picture whose target ends in an extension. It may have a number in brackets: "a (2).png". */
const SPACED_TARGET = /^(!?)\[([^[\]\n]*)\]\(((?!\s)(?:[^()<>"\n]|\(\d+\))+\.[a-z]\w{0,4})\)/i;
const WEB_ADDRESS = /^(https?:\/\/|mailto:)/i;
/** A scheme such as "javascript:", or a path from the root. */
const NOT_RELATIVE = /^([a-z][\w+.-]*:|[\\/])/i;

/** A link or a picture whose target is a relative path. */
export interface Reference {
  /** Decoded, with forward slashes, and without any "#" part. */
  path: string;
  /** As the Markdown has it. */
  written: string;
  isPicture: boolean;
}

export interface Rendered {
  /** Its first heading. */
  title: string | undefined;
  /**
   * The page fills these in: `<textarea data-field="0">` for the first of `questions`, and `<a>`
   * and `<img>` with `data-reference="0"` for the first of `references`.
   */
  html: string;
  /** For each answer field, the plain text that leads up to it. */
  questions: string[];
  references: Reference[];
  /** The pictures that are not relative paths, and so are shown as links or as text. */
  remotePictures: string[];
}

interface Details extends Tokens.Generic {
  open: boolean;
  summary: Token[];
  tokens: Token[];
}

const escaped = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

/** With the same lines, but no code and no comments. */
export const withoutLiterals = (markdown: string): string =>
  markdown.replace(new RegExp(LITERAL, "gm"), (literal) => literal.replace(/[^\n]+/g, "…"));

const detailsTagsIn = (text: string) =>
  [...text.matchAll(DETAILS_TAGS)].filter(({ groups }) => groups?.slash !== undefined);

/** Where the <details> that starts `text` is closed. One that never is hides all the rest. */
function closingTag(text: string): { start: number; end: number } {
  let depth = 0;
  for (const { 0: tag, index, groups } of text.matchAll(DETAILS_TAGS)) {
    if (groups?.slash === undefined) continue;
    depth += groups.slash ? -1 : 1;
    if (depth === 0) return { start: index, end: index + tag.length };
  }
  return { start: text.length, end: text.length };
}

const details: TokenizerAndRendererExtension = {
  name: "details",
  level: "block",
  // It may start in the middle of a paragraph, and must hide its answer there too.
  start: (text) =>
    detailsTagsIn(text.split("\n\n", 1)[0] ?? "").find(({ groups }) => !groups?.slash)?.index,
  tokenizer(text): Details | undefined {
    const [opening, attributes = "", summary = ""] = DETAILS_START.exec(text) ?? [];
    if (opening === undefined) return undefined;
    const { start, end } = closingTag(text);
    return {
      type: "details",
      raw: text.slice(0, end),
      open: /\bopen\b/i.test(attributes),
      summary: this.lexer.inline(summary.trim()),
      tokens: this.lexer.blockTokens(text.slice(opening.length, start).trim(), []),
    };
  },
  renderer(token) {
    const { open, summary, tokens } = token as Details;
    const label =
      summary.length > 0 ? `<summary>${this.parser.parseInline(summary)}</summary>` : "";
    return `<details${open ? " open" : ""}>${label}${this.parser.parse(tokens)}</details>\n`;
  },
};

const comment = (level: "block" | "inline"): TokenizerAndRendererExtension => ({
  name: "comment",
  level,
  tokenizer(text) {
    const [raw] = COMMENT.exec(text) ?? [];
    return raw === undefined ? undefined : { type: "comment", raw };
  },
  renderer: () => "",
});

function childrenOf(token: Token): Token[] {
  return token.type === "list" ? token.items : "tokens" in token ? (token.tokens ?? []) : [];
}

function plainText(token: Token): string {
  if (token.type === "details" || token.type === "table") return " ";
  const children = childrenOf(token);
  const text = children.length === 0 && "text" in token ? token.text : "";
  const isBlock = ["paragraph", "list_item", "code", "heading", "br"].includes(token.type);
  return text + children.map(plainText).join("") + (isBlock ? " " : "");
}

const oneLine = (tokens: Token[]): string =>
  tokens.map(plainText).join("").replace(/\s+/g, " ").trim();

/**
 * By each rule in a quotation, its question: what the quotation says before it, or else the last
 * text above the quotation.
 */
function findFields(document: Token[]): Map<Token, string> {
  const fields = new Map<Token, string>();
  let lastText = "";
  const visit = (tokens: Token[], quoted: boolean): void => {
    let from = 0;
    tokens.forEach((token, index) => {
      if (token.type === "hr" && quoted) {
        fields.set(token, oneLine(tokens.slice(from, index)) || lastText);
        from = index + 1;
      } else if (["blockquote", "details", "list", "list_item"].includes(token.type)) {
        visit(childrenOf(token), token.type === "blockquote");
      } else if (token.type !== "code") lastText = oneLine([token]) || lastText;
    });
  };
  visit(document, false);
  return fields;
}

/** Markdown wants `<…>` around a file name with spaces, such as a screenshot's. Few people know that. */
const spacedTarget: TokenizerAndRendererExtension = {
  name: "spacedTarget",
  level: "inline",
  tokenizer(source): Tokens.Generic | undefined {
    const [raw, mark, text = "", href = ""] = SPACED_TARGET.exec(source) ?? [];
    if (!raw || !href.includes(" ")) return undefined;
    return {
      type: mark ? "image" : "link",
      raw,
      href,
      text,
      tokens: this.lexer.inlineTokens(text),
    };
  },
};

function pathIn(written: string): string {
  const path = written.replace(/[?#].*/s, "");
  try {
    return decodeURIComponent(path).replaceAll("\\", "/");
  } catch {
    return path;
  }
}

export function renderMarkdown(markdown: string): Rendered {
  const questions: string[] = [];
  const references: Reference[] = [];
  const remotePictures: string[] = [];
  let fields = new Map<Token, string>();
  const refer = (written: string, isPicture: boolean): string =>
    `data-reference="${references.push({ path: pathIn(written), written, isPicture }) - 1}"`;
  const webLink = (href: string, label: string): string =>
    WEB_ADDRESS.test(href)
      ? `<a href="${escaped(href)}" target="_blank" rel="noreferrer">${label}</a>`
      : label;

  const marked = new Marked({
    extensions: [details, spacedTarget, comment("block"), comment("inline")],
    tokenizer: { html: () => undefined, tag: () => undefined },
    renderer: {
      hr(token) {
        const question = fields.get(token);
        if (question === undefined) return "<hr>\n";
        return `<textarea data-field="${questions.push(question) - 1}"></textarea>\n`;
      },
      link({ href, tokens }) {
        const label = this.parser.parseInline(tokens);
        if (NOT_RELATIVE.test(href)) return webLink(href, label);
        if (href.startsWith("#"))
          return `<a data-heading="${escaped(pathIn(href.slice(1)))}">${label}</a>`;
        return `<a ${refer(href, false)}>${label}</a>`;
      },
      image({ href, text }) {
        if (!NOT_RELATIVE.test(href)) return `<img ${refer(href, true)} alt="${escaped(text)}">`;
        remotePictures.push(href);
        return webLink(href, escaped(text || href));
      },
    },
  });
  const document = marked.lexer(markdown.replace(ESCAPED_FIELD, "$1___"));
  fields = findFields(document);
  const heading = document.find(({ type }) => type === "heading");
  const html = marked.parser(document);
  return { title: heading && oneLine([heading]), html, questions, references, remotePictures };
}
