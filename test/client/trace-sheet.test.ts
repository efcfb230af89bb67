import { expect, test } from "vitest";
import { judge } from "../../dashboard/client/labs/trace.js";

const STEP = { number: 3, posts: null, queue: ["L-5", "P:SUBIR", "L31"] };

test.each(["→", " → ", "|", " | ", "->", " --> ", "=>", " > ", "⟶", "➡️", " - ", "/", ", "])(
  "%j separates the events of an answer",
  (separator) => {
    expect(judge(STEP.queue.join(separator), STEP)).toBe("right");
    expect(judge(STEP.queue.toReversed().join(separator), STEP)).toBe("order");
  },
);
