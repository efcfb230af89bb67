import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The notices of every package that these esbuild results have bundled. */
export function licencesOf(builds) {
  const inputs = builds.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const folders = inputs.flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  const notices = [...new Set(folders)].sort().map((folder) => {
    const read = (file) => readFileSync(join(folder, file), "utf8");
    const { name, version, license } = JSON.parse(read("package.json"));
    const texts = readdirSync(folder).filter((file) =>
      /^(licen[cs]e|ThirdPartyNotice)/i.test(file),
    );
    return [`${name} ${version} (${license})`, ...texts.map(read)].join("\n\n");
  });
  return notices.join(`\n${"-".repeat(80)}\n`);
}
