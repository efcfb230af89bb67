// All output goes through here, so that text from firmware or a file cannot control the terminal.
import { fstatSync, writeFileSync } from "node:fs";
import { sep } from "node:path";
import { styleText } from "node:util";

export type Style = "bold" | "dim" | "red" | "green" | "yellow";

const STDOUT = 1;

/** Control characters but the line feed, and those that reorder or break a line. */
const UNPRINTABLE = /(?!\n)[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const SHORT_ESCAPES: Record<string, string> = { "\t": "\\t", "\r": "\\r" };

/** With each control character written as its escape. Line breaks stay. */
export function printable(text: string): string {
  return text.replace(
    UNPRINTABLE,
    (control) =>
      SHORT_ESCAPES[control] ?? `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Escapes line breaks too, so that a user's text cannot look like a line that irqlab printed. */
export function oneLine(text: string, longest = Number.POSITIVE_INFINITY): string {
  const start = text.length > longest ? `${text.slice(0, longest)}…` : text;
  return printable(start).replaceAll("\n", "\\n");
}

/** A path as it can be pasted into a command. Windows takes forward slashes, and Git Bash needs them. */
export function asArgument(path: string): string {
  const text = oneLine(path.replaceAll(sep, "/"));
  return /^[\p{L}\d_./:-]+$/u.test(text) ? text : `"${text}"`;
}

/** Writes `text` and a line break. The style shows only on a terminal with colours. */
export function print(text = "", style?: Style): void {
  const { stdout } = process;
  const shown = printable(text);
  write(`${style && stdout.isTTY && stdout.hasColors() ? styleText(style, shown) : shown}\n`);
}

/**
 * Writes to standard output as it is. Node's stream for a file calls a short write a success, so a
 * file is written directly, and a failure is given to the stream to report.
 */
export function write(text: string): void {
  const { stdout } = process;
  if (!fstatSync(STDOUT).isFile()) return void stdout.write(text);
  try {
    writeFileSync(STDOUT, text);
  } catch (error) {
    stdout.emit("error", error);
  }
}

export function printError(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** The escapes that `print` adds are JSON's own, so this reads back to the same value. */
export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}
