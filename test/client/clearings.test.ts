import { expect, test } from "vitest";
import { Clearings } from "../../dashboard/client/views/timeline/clearings.js";

test("a label is offered only the room that the marks of its own row leave", () => {
  const clearings = new Clearings();
  clearings.take(60, 70, 10);
  clearings.take(20, 50, 7);
  clearings.take(30, 40, 10);
  clearings.take(0, 100, 30);
  expect(clearings.between(0, 100, 10).join(" ")).toBe("0,20 50,60 70,100");
  expect(clearings.between(25, 65, 10).join(" ")).toBe("50,60");
  expect(clearings.between(0, 100, 30)).toEqual([]);
});
