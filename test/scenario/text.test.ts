import { expect, test } from "vitest";
import { decodeUtf8 } from "../../sim/files/text.js";

test("UTF-8 comes back whole, but for a byte order mark", () => {
  expect(decodeUtf8(Buffer.from("\uFEFFseñal 李 \uFFFD\r\n"), "a.ts")).toBe("señal 李 \uFFFD\r\n");
});

test.each([
  ["Latin-1", Buffer.from("one\n\n// señal\nañadir\n", "latin1"), /^a\.ts:3: .*Latin-1/],
  ["a last line cut short", Buffer.from("año\nañ").subarray(0, -1), /^a\.ts:2: .*not UTF-8/],
  ["UTF-16", Buffer.from("\uFEFFone\ntwo", "utf16le"), /^a\.ts:1: .*UTF-16/],
])("%s is refused with its line, cause and remedy", (_, bytes, message) => {
  expect(() => decodeUtf8(bytes, "a.ts")).toThrow(message);
  expect(() => decodeUtf8(bytes, "a.ts")).toThrow("choosing UTF-8");
});
