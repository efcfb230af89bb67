import { expect, test } from "vitest";
import { OccupiedRanges } from "../../dashboard/client/views/timeline/occupied-ranges.js";

test("a label is offered only the room that the marks of its own row leave", () => {
  const occupied = new OccupiedRanges();
  occupied.add(60, 70, 10);
  occupied.add(20, 50, 7);
  occupied.add(30, 40, 10);
  occupied.add(0, 100, 30);
  expect(occupied.freeBetween(0, 100, 10).join(" ")).toBe("0,20 50,60 70,100");
  expect(occupied.freeBetween(25, 65, 10).join(" ")).toBe("50,60");
  expect(occupied.freeBetween(0, 100, 30)).toEqual([]);
});
