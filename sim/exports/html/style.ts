import { Markup } from "./markup.js";

/** The dashboard's light colours, which also print well. */
export const STYLE = new Markup(`
:root { --text: #17212b; --soft: #526170; --line: #dde2e7; --sunken: #f4f6f8; --accent: #0b6b5d;
  --ok: #1a7035; --ok-tint: #e3f5e8; --warning: #8a5300; --warning-tint: #fdf1d8;
  --danger: #b9232c; --danger-tint: #fdeaea;
  --mono: ui-monospace, "Cascadia Mono", Menlo, Consolas, "Liberation Mono", monospace; }
* { box-sizing: border-box; print-color-adjust: exact; }
body { margin: 0; background: #edf0f2; color: var(--text); overflow-wrap: anywhere;
  font: 15px/1.5 system-ui, "Segoe UI", Roboto, "Liberation Sans", Arial, sans-serif; }
main { max-width: 920px; margin: 24px auto; padding: 36px 44px; background: #fff; border-radius: 10px; }
header { display: flex; gap: 20px; justify-content: space-between; align-items: center;
  padding-bottom: 16px; border-bottom: 3px solid var(--accent); }
header p { margin: 0; color: var(--soft); }
header .kind { color: var(--accent); font-weight: 600; }
h1 { margin: 2px 0; font-size: 28px; line-height: 1.2; }
h2 { margin: 30px 0 10px; font-size: 19px; }
h3 { margin: 18px 0 6px; font-size: 15px; }
h2, h3 { break-after: avoid; }
p { margin: 8px 0; }
a { color: var(--accent); }
code, pre { font: 12.5px/1.5 var(--mono); }
.note { color: var(--soft); font-size: 13px; }
.badge { flex: none; padding: 2px 10px; border-radius: 20px; font-weight: 600; white-space: nowrap; }
header .badge { padding: 6px 16px; }
.badge.ok { color: var(--ok); background: var(--ok-tint); }
.badge.neutral { background: var(--line); }
.badge.danger { color: var(--danger); background: var(--danger-tint); }
.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(125px, 1fr)); gap: 10px; margin: 20px 0; }
.tiles div { display: flex; flex-direction: column; justify-content: space-between;
  padding: 10px 12px; border-radius: 8px; background: var(--sunken); }
.tiles dt { color: var(--soft); font-size: 13px; line-height: 1.3; }
.tiles dd { margin: 0; font-size: 19px; font-weight: 600; white-space: nowrap; }
.tiles .danger { background: var(--danger-tint); color: var(--danger); }
.card { margin: 10px 0; padding: 10px 16px; border-left: 4px solid var(--line); border-radius: 6px;
  background: var(--sunken); break-inside: avoid; }
.card > :first-child { margin-top: 0; }
.card > :last-child { margin-bottom: 0; }
.card.ok { border-color: var(--ok); background: var(--ok-tint); }
.card.warning { border-color: var(--warning); background: var(--warning-tint); }
.card.danger { border-color: var(--danger); background: var(--danger-tint); }
.card h3 .note { margin-left: 8px; font-weight: 400; }
.answer { display: grid; grid-template-columns: 1fr 1fr; gap: 4px 20px; padding: 10px 0;
  border-top: 1px solid var(--line); break-inside: avoid; }
.answer > * { margin: 0; }
.answer blockquote { padding: 6px 12px; border-radius: 6px; background: var(--sunken); white-space: pre-wrap; }
.wide { overflow-x: auto; }
table { width: 100%; margin: 8px 0 16px; border-collapse: collapse; font-size: 13.5px; font-variant-numeric: tabular-nums; }
th, td { padding: 5px 8px; border-bottom: 1px solid var(--line); text-align: right; overflow-wrap: break-word; }
thead th { color: var(--soft); font-weight: 600; vertical-align: bottom; border-bottom: 2px solid var(--line); line-height: 1.25; }
tbody th { font-weight: 500; }
th:first-child, .prose th, .prose td { text-align: left; }
.prose td, tbody th { overflow-wrap: anywhere; min-width: 6em; }
.path { overflow-wrap: normal; }
tr, figure, .failure { break-inside: avoid; }
figure { margin: 14px 0; }
figcaption { display: flex; flex-wrap: wrap; gap: 2px 14px; align-items: baseline; font-size: 13px; }
figcaption b { margin-right: auto; font-size: 14px; }
figcaption svg { width: 22px; height: 10px; margin-right: 4px; }
figure > svg { display: block; width: 100%; }
svg text { font-size: 11.5px; fill: var(--soft); }
svg .grid { stroke: var(--line); }
svg .rule { stroke: var(--danger); stroke-dasharray: 4 3; }
svg text.rule { stroke: #fff; stroke-dasharray: none; stroke-width: 3; paint-order: stroke; fill: var(--danger); }
.signals { min-width: 600px; }
.signals .marked { fill: var(--danger-tint); }
.signals .lane path { fill: none; stroke: var(--soft); stroke-width: 1.2; }
.signals .named path { stroke: #0b68b0; stroke-width: 1.8; }
.signals .lane path.high { fill: var(--soft); fill-opacity: 0.14; stroke: none; }
.signals .named path.high { fill: #0b68b0; }
.signals .named > text { fill: var(--text); font-weight: 600; }
.signals text.scale { font-size: 10px; }
pre { margin: 0; padding: 10px 12px; border-radius: 6px; background: var(--sunken); white-space: pre-wrap; tab-size: 2; }
pre.listing { padding-left: 0; counter-reset: line; }
.listing span { display: block; min-height: 1.5em; padding-left: 4em; text-indent: -4em; }
.listing span::before { display: inline-block; width: 4em; padding-right: 1.2em; box-sizing: border-box; text-indent: 0;
  text-align: right; color: var(--soft); counter-increment: line; content: counter(line); }
.listing .blamed { background: var(--warning-tint); font-weight: 700; }
@media (max-width: 700px) { main { margin: 0; padding: 16px; border-radius: 0; }
  .answer { grid-template-columns: 1fr; }
  .prose td { min-width: 0; overflow-wrap: break-word; } th, td { padding: 5px 4px; } header { flex-wrap: wrap; gap: 8px; }
  td .badge.ok, td .badge.danger { padding: 0; background: none; white-space: normal; } }
@page { margin: 16mm 14mm; }
@media print { body { background: none; font-size: 13px; } main { max-width: none; margin: 0; padding: 0; }
  code, pre { font-size: 10.5px; } table { font-size: 10px; } th, td { padding: 4px; } .wide { overflow: visible; }
  .tiles { grid-template-columns: repeat(auto-fit, minmax(95px, 1fr)); } .tiles dt { font-size: 11px; } .tiles dd { font-size: 15px; } }
`);
