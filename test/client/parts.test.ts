import { expect, it } from "vitest";
import { SPANISH } from "../../dashboard/client/board/part-spanish.js";
import { partsOf, patchFor } from "../../dashboard/client/board/parts.js";
import { DEVICE_KINDS } from "../../devices/registry.js";

it("has Spanish for every part, terminal and property", () => {
  const texts = Object.values(DEVICE_KINDS).flatMap((kind) =>
    [kind, ...Object.values(kind.terminals), ...Object.values(kind.properties)].map(
      ({ about }) => about,
    ),
  );
  expect(texts.filter((text) => !SPANISH.has(text))).toEqual([]);
});

it("closes the gap that an unplugged digit leaves, and drops an empty list", () => {
  const unplugFirst = (digits) => {
    const [part] = partsOf([["display", { type: "sevenSegment", digits }]], DEVICE_KINDS);
    return patchFor(
      part,
      part.leads.find(({ terminal }) => terminal === "1"),
      null,
    );
  };
  expect(unplugFirst(["D1", "D2"])).toEqual({ digits: ["D2"] });
  expect(unplugFirst(["D1"])).toEqual({ digits: null });
});
