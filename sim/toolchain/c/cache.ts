// The compiler's output depends only on its command and its files, so it is kept under their hash.
// A program that was compiled before is then built without loading the compiler at all.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { encodeUtf8 } from "../../files/text.js";
import { CLANG_VERSION, type Files, type Outcome } from "./clang.js";
import type { CTools } from "./tools.js";

const MOST_BYTES_IN_MEMORY = 32 << 20;
/** Of an entry. Several versions of irqlab may share one store. */
const FORMAT = 1;

/** The least recently used comes first. */
const recent = new Map<string, Uint8Array>();
let recentBytes = 0;

/** `isStored` says whether the output may outlive this process. */
export async function runCached(
  tools: CTools,
  command: string[],
  files: Files,
  isStored: boolean,
): Promise<Outcome> {
  const key = keyOf(command, files);
  const store = isStored ? tools.store : undefined;
  const known = recent.get(key) ?? store?.read(key);
  const outcome = known ? fromEntry(known) : await (await tools.clang()).run(command, files);
  if (outcome.output) {
    const entry = known ?? toEntry(outcome.messages, outcome.output);
    if (!known) store?.write(key, entry);
    if (isStored) tools.onStored?.(key, entry);
    remember(key, entry);
  }
  return outcome;
}

/** The warnings as JSON, which has no zero byte, then a zero, then the output. */
function toEntry(messages: string, output: Uint8Array): Uint8Array {
  const head = encodeUtf8(JSON.stringify(messages));
  const entry = new Uint8Array(head.length + 1 + output.length);
  entry.set(head);
  entry.set(output, head.length + 1);
  return entry;
}

function fromEntry(entry: Uint8Array): Outcome {
  const end = entry.indexOf(0);
  const messages = JSON.parse(new TextDecoder().decode(entry.subarray(0, end)));
  return { output: entry.subarray(end + 1), messages, exhausted: false };
}

function keyOf(command: string[], files: Files): string {
  const contents = [...files.values()].map((each) =>
    typeof each === "string" ? encodeUtf8(each) : each,
  );
  const sizes = contents.map(({ length }) => length);
  const hash = sha256
    .create()
    .update(encodeUtf8(JSON.stringify([FORMAT, CLANG_VERSION, command, [...files.keys()], sizes])));
  for (const content of contents) hash.update(content);
  return bytesToHex(hash.digest());
}

function remember(key: string, bytes: Uint8Array): void {
  if (!recent.delete(key)) recentBytes += bytes.length;
  recent.set(key, bytes);
  for (const [oldest, { length }] of recent) {
    if (recentBytes <= MOST_BYTES_IN_MEMORY) break;
    recent.delete(oldest);
    recentBytes -= length;
  }
}
