// What a downloaded zip says of itself. One that has lost this file still opens.
import { encodeUtf8 } from "../files/text.js";
import * as json from "../scenario/json-field.js";

export const MANIFEST = ".irqlab/work.json";

const manifest = json.object({
  version: json.oneOf(1),
  /** The name of the lab's folder. */
  lab: json.string(),
  /** By file, the revision of the teacher's that it was made from. */
  starter: json.record(json.string()),
});

export type Manifest = Omit<json.ValueOf<typeof manifest>, "version">;

export const formatManifest = (contents: Manifest): Uint8Array =>
  encodeUtf8(`${JSON.stringify({ version: 1, ...contents }, null, 2)}\n`);

/** Undefined if it is damaged, or of a later version. */
export const parseManifest = (text: string): Manifest | undefined => json.tryParse(manifest, text);

/** From its folder's name. The same on every computer, since work is stored under it, and fit for a link. */
export function siteLabName(written: string): string {
  const name = written.normalize().replace(/[^\p{L}\p{N}_.-]+/gu, "-");
  return name.replace(/^[.-]+|[.-]+$/g, "") || "lab";
}

/** For a zip whose student has typed no name. It is random, so that no two students have the same. */
export const unnamedZip = (lab: string): string =>
  `${lab}-no-name-${crypto.randomUUID().slice(0, 8)}.zip`;

/** Also after it was unpacked, or numbered by a browser. */
export const isUnnamedZip = (name: string): boolean => /-no-name-[\da-f]{8}\b/.test(name);
