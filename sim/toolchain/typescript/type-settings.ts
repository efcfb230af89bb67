// How firmware's types are checked: by the dashboard's editor, and by any editor that reads the
// tsconfig.json that `irqlab new` writes.

/** What `import … from "irqlab"` leads to, in the folder of declarations. */
const ENTRY = "sim/index.d.ts";

/** As tsconfig.json spells them. `typesFolder` holds a copy of dist/types/. */
export function compilerOptions(typesFolder: string): Record<string, unknown> {
  return {
    target: "ES2023",
    // Neither the browser's nor Node's globals: the chip has none of them. It has `using`, and a
    // few methods of ES2024.
    lib: ["ES2023", "ES2024.ArrayBuffer", "ES2024.RegExp", "ES2024.String", "ESNext.Disposable"],
    types: [],
    module: "preserve",
    moduleResolution: "bundler",
    moduleDetection: "force",
    allowImportingTsExtensions: true,
    allowJs: true,
    strict: true,
    skipLibCheck: true,
    noEmit: true,
    paths: { irqlab: [`${typesFolder}/${ENTRY}`] },
  };
}

export const CONSOLE_DECLARATION = `interface Console {
  /** Leaves a note in the trace, as hal.mark does. */
  log(...values: unknown[]): void;
${["debug", "info", "warn", "error"]
  .map((name) => `  /** The same as console.log. */\n  ${name}(...values: unknown[]): void;\n`)
  .join("")}}
declare var console: Console;
`;
