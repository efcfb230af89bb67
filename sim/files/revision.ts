import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { encodeUtf8 } from "./text.js";

/** A short name for a text, which changes whenever the text does. Stored files hold these. */
export function revisionOf(text: string): string {
  return bytesToHex(sha256(encodeUtf8(text))).slice(0, 16);
}
