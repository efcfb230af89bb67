// Zips as other programs make them, and as they arrive after a bad download.
import { TextReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";
import { expect, test } from "vitest";
import { folderWith } from "../support/server.js";
import { MAIN, roll, SPLIT, zip } from "./class.js";

const rowOf = async (bytes) => (await roll(folderWith({ "Ana.zip": bytes, "Bea.ts": MAIN })))[0];

/** An uncompressed zip, with some of its bytes exchanged for as many others. */
const altered = (files, from, to) =>
  Buffer.from(
    Buffer.from(zip(files, { level: 0 }))
      .toString("latin1")
      .replaceAll(from, to),
    "latin1",
  );

test.each([
  ["Windows, in code page 437", "se?al", "se\xA4al"],
  ["a Mac, in UTF-8 with no flag", "se???al", "sen\xCC\x83al"],
])("a name from %s is read right", async (_, placeholder, bytes) => {
  const files = { "main.ts": `import "./señal.js"; ${MAIN}`, [`${placeholder}.ts`]: "" };
  expect(await rowOf(altered(files, placeholder, bytes))).toBe(
    "Ana: Ana.zip/main.ts, Ana.zip/señal.ts",
  );
});

test("one damaged byte is told as damage, if the firmware needs that file", async () => {
  const files = { "main.ts": SPLIT, "pins.ts": "// needed", "notes.ts": "// spare" };
  expect(await rowOf(altered(files, "needed", "neeXed"))).toBe(
    "Ana: Ana.zip: This zip is damaged: pins.ts is not as it was packed.",
  );
  expect(await rowOf(altered(files, "spare", "spaXe"))).toBe(
    "Ana: Ana.zip/main.ts, Ana.zip/pins.ts",
  );
});

test("a zip that unpacks to more than it says is damaged", async () => {
  const bytes = Buffer.from(zip({ "main.ts": MAIN + " ".repeat(1e6) }));
  bytes.writeUInt32LE(100, 22);
  bytes.writeUInt32LE(100, bytes.lastIndexOf("PK\x01\x02") + 24);
  expect(await rowOf(bytes)).toContain("This zip is damaged");
});

test.each([true, false])("a password is told as such (ZipCrypto: %s)", async (zipCrypto) => {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { password: "x", zipCrypto });
  await writer.add("main.ts", new TextReader(MAIN));
  expect(await rowOf(await writer.close())).toBe(
    "Ana: Ana.zip: This zip is protected by a password.",
  );
});

test("a Latin-1 file is named with its line, and costs nothing unless it is imported", async () => {
  const latin = Buffer.from("\n// señal", "latin1");
  expect(await rowOf(zip({ "main.ts": SPLIT, "pins.ts": latin }))).toMatch(/pins.ts:2: .*Latin-1/);
  expect(await rowOf(zip({ "main.ts": MAIN, "old.ts": latin }))).toBe("Ana: Ana.zip/main.ts");
});
