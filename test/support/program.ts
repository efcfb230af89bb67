import { describe, expect, it } from "vitest";

/** A `describe` for tests that need a program. If it is `missing`, they skip, or under CI fail. */
export function describeWithProgram(
  name: string,
  missing: string | false,
  tests: () => void,
): void {
  if (!missing) {
    describe(name, tests);
  } else if (process.env.CI) {
    it(name, () => expect.fail(missing));
  } else {
    console.warn(`Skipping "${name}". ${missing}`);
    describe.skip(name, tests);
  }
}
