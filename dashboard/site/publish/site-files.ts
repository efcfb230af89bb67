// All the files of a site, in memory.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Asset } from "../../../sim/platform/browser/assets.js";
import { packagePath } from "../../../sim/platform/node/package-path.js";
import { isSlowToCompile } from "../../../sim/toolchain/extensions.js";
import { MAX_COMPILE_MB } from "../../../sim/toolchain/limits.js";
import { ASSETS_FOLDER, type PublishedLabs, packedCode } from "../manifest.js";
import { clangParts, publishedLibrary } from "./c-compiler.js";
import { indexPage } from "./index-page.js";
import { precompile } from "./precompile.js";
import type { SiteLab } from "./site-labs.js";
import { withMemoryLimit } from "./wasm-memory.js";

/** An asset by its name, before it is written. */
interface Content extends Omit<Asset, "integrity"> {
  name: string;
  bytes: Uint8Array;
}

const sha256 = (content: Uint8Array | string): Buffer =>
  createHash("sha256").update(content).digest();
const shortHash = (content: Uint8Array | string): string => sha256(content).toString("hex", 0, 8);

const built = (...parts: string[]): Buffer => readFileSync(packagePath("dist", ...parts));
const installed = (name: string): Buffer =>
  readFileSync(createRequire(import.meta.url).resolve(name));

/** By path in the site's folder, in the order in which they should take their places. */
export async function siteFiles(labs: SiteLab[]): Promise<Map<string, Uint8Array>> {
  const esbuild = withMemoryLimit(installed("esbuild-wasm/esbuild.wasm"), MAX_COMPILE_MB);
  const attachments = inSite(labs, (lab) => lab.attachments);
  const hasC = inSite(labs, (lab) => lab.texts).some(([name]) => isSlowToCompile(name));
  const published = publishedLabs(labs);
  const packed = await Promise.all([
    ...(hasC ? [cCompiler(published)] : []),
    pack("esbuild", esbuild),
    pack("quickjs", built("quickjs.wasm")),
    pack("board", built("board.js")),
    published.then((each) => pack("labs", JSON.stringify(each))),
    ...attachments.map(([name, bytes]) => pack(name, bytes, "attachment")),
  ]);
  const contents = [...code(), ...packed.flat()];
  const files = Object.fromEntries(
    contents.map(({ name, bytes, ...asset }) => [
      name,
      { ...asset, integrity: `sha256-${sha256(bytes).toString("base64")}` },
    ]),
  );
  const boot = String(built("site", "boot.js"));
  const version = shortHash(indexPage({ version: "", files }, boot));
  return new Map([
    ...(await Promise.all(contents.map(onHost))),
    [`${ASSETS_FOLDER}LICENCES.txt`, built("LICENCES.txt")],
    ["service-worker.js", built("site", "service-worker.js")],
    ["index.html", Buffer.from(indexPage({ version, files }, boot))],
  ]);
}

async function onHost({ path, bytes }: Content): Promise<[string, Uint8Array]> {
  const packed = packedCode(path);
  return packed ? [packed.path, await promisify(gzip)(bytes)] : [path, bytes];
}

function inSite<T>(labs: SiteLab[], filesOf: (lab: SiteLab) => Map<string, T>): [string, T][] {
  return labs.flatMap((lab) =>
    [...filesOf(lab)].map(([name, content]): [string, T] => [`${lab.name}/${name}`, content]),
  );
}

async function publishedLabs(labs: SiteLab[]): Promise<PublishedLabs> {
  return {
    first: labs[0]?.opening ?? "",
    texts: Object.fromEntries(inSite(labs, (lab) => lab.texts)),
    attachments: inSite(labs, (lab) => lab.attachments).map(([name]) => name),
    programs: await precompile(labs),
  };
}

/** Compiling the labs leaves the library in the user's cache, so that clang is loaded only once. */
async function cCompiler(labsCompiled: Promise<unknown>): Promise<Content[]> {
  const [parts, library] = await Promise.all([clangParts(), labsCompiled.then(publishedLibrary)]);
  return [
    await pack("c-library", JSON.stringify(library)),
    ...parts.map(([name, bytes]) => ({ ...gzipped(name, bytes), optional: true })),
  ];
}

async function pack(name: string, content: Uint8Array | string, stem = name): Promise<Content> {
  return gzipped(name, await promisify(gzip)(content), stem);
}

/** For `unpackAsset`. Not ".gz", which some hosts tell the browser to unpack by itself. */
function gzipped(name: string, bytes: Uint8Array, stem = name): Content {
  return { name, bytes, path: `${ASSETS_FOLDER}${stem}-${shortHash(bytes)}.bin` };
}

/** The dashboard and the workers. They name each other, so their folder has the hash of them all. */
function code(): Content[] {
  const files = ["client", join("site", "workers")].flatMap((folder) =>
    readdirSync(packagePath("dist", folder), { withFileTypes: true })
      .filter((entry) => entry.isFile() && !entry.name.endsWith(".html"))
      .map(({ name }) => ({ name, bytes: built(folder, name) })),
  );
  files.sort((a, b) => (a.name < b.name ? -1 : 1));
  const hash = shortHash(files.map(({ name, bytes }) => name + shortHash(bytes)).join());
  return files.map((file) => ({ ...file, path: `${ASSETS_FOLDER}code-${hash}/${file.name}` }));
}
