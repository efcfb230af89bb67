// Completes and explains `hal.…`, from the outline of hal/hal.ts.
import outline, { type HalMember } from "derived:hal";
import type { CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { hoverTooltip } from "@codemirror/view";

const CHAIN = String.raw`\bhal((?:\.\w+)*)`;
const MEMBER = new RegExp(String.raw`${CHAIN}\.(\w*)$`);
const STRING_ARGUMENT = new RegExp(String.raw`${CHAIN}\.(\w+)\(((?:[^(),]*,)*)\s*["'](\w*)$`);

/** The members of what `hal` followed by that chain, such as ".gpio", stands for. */
function membersOf(chain: string): HalMember[] {
  let members = outline.Hal ?? [];
  for (const link of chain.split(".").slice(1)) {
    members = outline[members.find(({ name }) => name === link)?.type ?? ""] ?? [];
  }
  return members;
}

export function completeHal(context: CompletionContext): CompletionResult | null {
  const line = context.state.doc.lineAt(context.pos);
  const before = line.text.slice(0, context.pos - line.from);
  const validFor = /^\w*$/;

  const argument = STRING_ARGUMENT.exec(before);
  if (argument) {
    const [, chain = "", method, earlier = "", typed = ""] = argument;
    const member = membersOf(chain).find(({ name }) => name === method);
    const choices = member?.choices[earlier.split(",").length - 1] ?? [];
    const options = choices.map((label, index) => ({ label, type: "enum", boost: -index }));
    return { from: context.pos - typed.length, options, validFor };
  }
  const [found, chain = "", typed = ""] = MEMBER.exec(before) ?? [];
  if (!found) return null;
  const options = membersOf(chain).map(({ name, signature, doc, type }) => ({
    label: name,
    detail: signature,
    type: type === null ? "method" : "property",
    ...(doc && { info: doc }),
  }));
  return { from: context.pos - typed.length, options, validFor };
}

export const hoverDocs = hoverTooltip(({ state }, position) => {
  const word = state.wordAt(position);
  if (!word) return null;
  const [, chain = "", name] =
    MEMBER.exec(state.sliceDoc(state.doc.lineAt(position).from, word.to)) ?? [];
  const member = membersOf(chain).find((candidate) => candidate.name === name);
  if (!member) return null;
  const create = () => {
    const dom = Object.assign(document.createElement("div"), { className: "explanation" });
    const code = Object.assign(document.createElement("code"), {
      textContent: member.name + member.signature,
    });
    dom.append(code, member.doc);
    return { dom };
  };
  return { pos: word.from, end: word.to, above: true, create };
});
