import { createHash } from "node:crypto";
import type { Manifest } from "../manifest.js";

/** For the page before the dashboard's own styles have come, and for a page that cannot run it. */
const STYLE = `
      :root:has(.boot) { color-scheme: light dark; }
      .boot { max-width: 40rem; margin: 2rem auto; padding: 0 1rem; font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
      .boot h1 { font-size: 1.3rem; }
      .boot section + section { margin-top: 2rem; }
      .boot pre { white-space: pre-wrap; }`;

/** The boot script is inside the page, since a page that is opened as a file can load no module. */
export function indexPage(manifest: Manifest, bootScript: string): string {
  const script = bootScript.trim();
  const hash = createHash("sha256").update(script).digest("base64");
  // The editor and the drawn parts write their own styles. Nothing may come from another host.
  const policy = [
    "default-src 'self'",
    `script-src 'self' 'sha256-${hash}'`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="referrer" content="no-referrer">
    <meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
    <title>irqlab</title>
    <link rel="icon" href="${manifest.files["icon.svg"]?.path}">
    <style>${STYLE}
    </style>
  </head>
  <body>
    <p class="boot" role="status">Loading irqlab… · <span lang="es">Cargando irqlab…</span></p>
    <noscript><p class="boot">irqlab needs JavaScript. · irqlab necesita JavaScript.</p></noscript>
    <script type="application/json" id="manifest">${JSON.stringify(manifest).replaceAll("<", "\\u003c")}</script>
    <script>${script}</script>
  </body>
</html>
`;
}
