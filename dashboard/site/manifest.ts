// What `irqlab site` writes for the browser to read.
import type { Asset } from "../../sim/platform/browser/assets.js";
import type { Compiled } from "../../sim/toolchain/toolchain.js";

/** Everything but index.html and the service worker lies in this folder. */
export const ASSETS_FOLDER = "irqlab-assets/";

/** In the page's address, it asks the service worker for the version that is stored. */
export const STORED_VERSION = "stored-version";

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
