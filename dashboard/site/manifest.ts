// What `irqlab site` writes for the browser to read.
import type { Asset } from "../../sim/platform/browser/assets.js";
import type { Compiled } from "../../sim/toolchain/toolchain.js";

/** Everything but index.html and the service worker lies in this folder. */
export const ASSETS_FOLDER = "irqlab-assets/";

/** A host may compress nothing. So scripts and styles lie there as gzip, which the service worker unpacks. */
const PACKED_TYPES: Record<string, string> = { js: "text/javascript", css: "text/css" };

/** Where the host has an asset of such a type. Undefined for any other asset. */
export function packedCode(path: string): { path: string; type: string } | undefined {
  const type = PACKED_TYPES[path.slice(path.lastIndexOf(".") + 1)];
  return type === undefined ? undefined : { path: `${path}.bin`, type };
}

/** In the page's address, it asks the service worker for the version that is stored. */
export const STORED_VERSION = "stored-version";

/** A host may send a page that is still being uploaded, or break off in the middle. */
export const isWholePage = (text: string): boolean => /<\/html>/i.test(text);

/** One version of a site. It stands in index.html, so a page uses one version from start to end. */
export interface Manifest {
  /** Changes whenever any file does. */
  version: string;
  files: Record<string, Asset>;
}

/** The asset "labs". A file's name starts with its lab's: "boiler/main.ts". */
export interface PublishedLabs {
  /** The lab that opens on the first visit. */
  first: string;
  texts: Record<string, string>;
  /** The handouts' pictures and other files. Each is an asset of its own, under this name. */
  attachments: string[];
  programs: Record<string, Compiled>;
}
