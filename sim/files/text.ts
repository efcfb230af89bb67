import { message } from "../messages/message.js";
import { InputError } from "../problem.js";

export const SAVE_AS_UTF8 = message("files.saveAsUtf8");

const STRICT = new TextDecoder("utf-8", { fatal: true });
const ENCODER = new TextEncoder();
const NEWLINE = 0x0a;

/**
 * The text of a user's file, with no byte order mark. Throws an `InputError` if it is not UTF-8:
 * a lenient decoder would replace its accents, and the next save would lose them.
 */
export function decodeUtf8(bytes: Uint8Array, file: string): string {
  const text = decoded(bytes);
  if (text !== undefined) return text;
  throw new InputError({
    file,
    line: firstBadLine(bytes),
    cause: isUtf16(bytes) ? message("files.utf16") : message("files.otherEncoding"),
    remedy: SAVE_AS_UTF8,
  });
}

function decoded(bytes: Uint8Array): string | undefined {
  try {
    return STRICT.decode(bytes);
  } catch {
    return undefined;
  }
}

/** In UTF-8 no character contains the byte of a newline, so each line can be decoded alone. */
function firstBadLine(bytes: Uint8Array): number {
  for (let line = 1, start = 0; ; line++) {
    const end = bytes.indexOf(NEWLINE, start);
    if (end < 0 || decoded(bytes.subarray(start, end)) === undefined) return line;
    start = end + 1;
  }
}

/** Goes by the byte order mark. */
function isUtf16([first, second]: Uint8Array): boolean {
  return (first === 0xff && second === 0xfe) || (first === 0xfe && second === 0xff);
}

export const encodeUtf8 = (text: string): Uint8Array => ENCODER.encode(text);

/** The length of the text's first `bytes` in UTF-8. Compilers count columns in bytes, and editors do not. */
export const charactersIn = (text: string, bytes: number): number =>
  new TextDecoder().decode(encodeUtf8(text).subarray(0, bytes)).length;
