// What the editor does for each kind of file: colours, completion and tooltips.
import { cpp } from "@codemirror/lang-cpp";
import { javascript, typescriptLanguage } from "@codemirror/lang-javascript";
import { yaml } from "@codemirror/lang-yaml";
import type { Extension } from "@codemirror/state";
import { isData, type Language, languageOf } from "../../../sim/toolchain/extensions.js";
import { assistanceInC } from "./c/assistance.js";
import { hoverHelp } from "./tooltips/hover.js";
import { signatureHelp } from "./tooltips/signature.js";
import { ask, workerStatus } from "./typescript/client.js";
import { completionIn } from "./typescript/completion.js";

interface Support {
  syntax(): Extension;
  /** What needs the lab's other files. */
  assistance?(file: string): Extension;
}

const SUPPORT: Record<Language | "data", Support> = {
  typescript: {
    syntax: () => javascript({ typescript: true }),
    assistance: (file) => [
      typescriptLanguage.data.of({ autocomplete: completionIn(file) }),
      hoverHelp((_, offset) => ask((service, project) => service.hover(project, file, offset))),
      signatureHelp(
        (_, offset) => ask((service, project) => service.signature(project, file, offset)),
        () => workerStatus.peek() === "ready",
      ),
    ],
  },
  c: { syntax: cpp, assistance: assistanceInC },
  data: { syntax: yaml },
};

/** Chosen by the extension. `isCopy` is true of a text that is not the lab's file of that name. */
export function languageSupport(name: string, isCopy: boolean): Extension {
  const kind = isData(name) ? "data" : languageOf(name);
  if (!kind) return [];
  const { syntax, assistance } = SUPPORT[kind];
  return [syntax(), assistance && !isCopy ? assistance(name) : []];
}
