// Tells a file that irqlab wrote, in this release or an earlier one, by how it begins.
import { closeSync, openSync, readSync, statSync } from "node:fs";

/** A page names irqlab only after its style sheet. */
const START_BYTES = 1 << 16;

const pageOfKind = (kind: string): RegExp =>
  new RegExp(`^<!doctype html>\\n.*?<main>\\n<header><div><p class="kind">irqlab · ${kind}`, "s");
const FEEDBACK = "(Feedback|Corrección)<";

const EVENT_HEADINGS =
  /^\uFEFFid,type,queue,line,data,fate,cause_ms,isr_ms,posted_ms,fate_ms,wait_ms,latency_ms,handler_ms,handler_end\r\n/;
const SWEEP_HEADINGS = /^\uFEFF[^\n]*,unit,seed,[^\n]*,passed,findings,error\r\n/;

const SIGNATURES = {
  vcd: [/^\$version irqlab \$end\n/],
  trace: [/^\{"displayTimeUnit":"ns","traceEvents":\[\n\{"ph":"M","pid":1,"name":"process_name"/],
  // Whole lines, so that a file to which the user has added a column counts as theirs.
  csv: [EVENT_HEADINGS, SWEEP_HEADINGS],
  html: [pageOfKind(`(?!${FEEDBACK})`)],
  sheet: [/^<!doctype html>\n[^!]*?<meta name="generator" content="irqlab sheet">/],
  feedback: [pageOfKind(FEEDBACK)],
};

export type FileKind = keyof typeof SIGNATURES;

/** False too if there is no such file, or it cannot be read. */
export function isWrittenByIrqlab(path: string, kind: FileKind): boolean {
  try {
    if (!statSync(path).isFile()) return false;
    const start = startOf(path);
    return SIGNATURES[kind].some((signature) => signature.test(start));
  } catch {
    return false;
  }
}

/** Whether no data of the user's is lost by writing there. A device or a pipe stores none. */
export function mayReplace(path: string, kind: FileKind): boolean {
  const old = statSync(path, { throwIfNoEntry: false });
  return !old?.isFile() || old.size === 0 || isWrittenByIrqlab(path, kind);
}

function startOf(path: string): string {
  const bytes = Buffer.alloc(START_BYTES);
  const file = openSync(path, "r");
  try {
    return bytes.toString("utf8", 0, readSync(file, bytes));
  } finally {
    closeSync(file);
  }
}
