// A run as the fragment of a link: "run=1.DATA.CHECKSUM". The 1 is the format's version, and DATA is
// JSON, deflated and in URL-safe base64. The checksum is last, so a link that was cut lacks it.
import { deflateSync, inflateSync, strFromU8 } from "fflate";
import { decodeBase64, encodeBase64 } from "../../files/base64.js";
import { revisionOf } from "../../files/revision.js";
import { encodeUtf8 } from "../../files/text.js";
import { grouped, type Message, message } from "../../messages/message.js";
import { InputError } from "../../problem.js";
import * as json from "../../scenario/json-field.js";
import { SHARE_PREFIX } from "../protocol/work-messages.js";

/** In characters. Every browser opens an address of this length. */
export const MAX_FRAGMENT_LENGTH = 60_000;
const MAX_JSON_BYTES = 2 << 20;
const FORMAT = 1;

const name = json.string({ min: 1, max: 200 });
const params = json.record(json.anything);

const sharedRun = json.object({
  /** Names the engine and the compiler that made it. */
  irqlab: json.string(),
  /** The name of the lab's folder. */
  lab: name,
  scenarioFile: name,
  /** The texts of the run's files that differ from the teacher's. */
  files: json.record(json.string()),
  /** The revisions of its other files. */
  starter: json.record(json.string()),
  params,
  variant: json.nullable(
    json.object({ params: json.optional(params), firmware: json.optional(name) }),
  ),
  /** The live inputs, as timeline steps. */
  inputs: json.array(json.anything),
  atMs: json.number({ min: 0 }),
});

export type SharedRun = json.ValueOf<typeof sharedRun>;

const checksumOf = (data: string): string => revisionOf(data).slice(0, 8);

/** Throws `InputError` if it is too large for a link. */
export function writeFragment(run: SharedRun): string {
  const bytes = encodeUtf8(JSON.stringify(run));
  const base64 = encodeBase64(deflateSync(bytes, { level: 9 }));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const fragment = `${SHARE_PREFIX}${FORMAT}.${data}.${checksumOf(data)}`;
  if (bytes.length <= MAX_JSON_BYTES && fragment.length <= MAX_FRAGMENT_LENGTH) return fragment;
  throw new InputError({ cause: tooLarge(), remedy: message("work.runTooLargeRemedy") });
}

/** Throws `InputError`. */
export function readFragment(fragment: string): SharedRun {
  // A mail program breaks a long line, and a sentence may go on right after the link.
  const joined = fragment.replace(/\s|%(20|0A|0D)/gi, "").slice(SHARE_PREFIX.length);
  const [, format, data = "", checksum] = /^(\d+)\.(?:([^.]*)\.([0-9a-f]{8}))?/.exec(joined) ?? [];
  if (Number(format) > FORMAT) refuse(message("work.linkNewer"), message("work.linkNewerRemedy"));
  if (checksum === undefined) refuse(message("work.linkCutShort"));
  if (data.length > MAX_FRAGMENT_LENGTH) refuse(tooLarge(), message("work.askForZip"));
  if (checksum !== checksumOf(data)) refuse(message("work.linkDamaged"));
  const bytes = inflated(data);
  if (bytes.length > MAX_JSON_BYTES) refuse(tooLarge(), message("work.askForZip"));
  return json.tryParse(sharedRun, strFromU8(bytes)) ?? refuse(message("work.linkDamaged"));
}

/** Deflate packs at most about 1,000 to 1, so the limit on a link's length bounds this too. */
function inflated(data: string): Uint8Array {
  try {
    const deflated = decodeBase64(data.replaceAll("-", "+").replaceAll("_", "/"));
    return inflateSync(deflated);
  } catch {
    return refuse(message("work.linkDamaged"));
  }
}

const tooLarge = (): Message => message("work.runTooLarge", { most: grouped(MAX_FRAGMENT_LENGTH) });

function refuse(cause: Message, remedy = message("work.linkAgain")): never {
  throw new InputError({ cause, remedy });
}
