/**
 * Closes the way from any function of this realm to a constructor that makes code out of text.
 * Returns the prototypes that it changed.
 */
export function forbidCodeFromText(): object[] {
  const generator = function* (): Generator<never> {};
  const examples = [() => {}, generator, async () => {}, async function* (): AsyncGenerator {}];
  const prototypes: object[] = examples.map(Object.getPrototypeOf);
  for (const prototype of prototypes) {
    Object.defineProperty(prototype, "constructor", { value: refuseText });
  }
  return prototypes;
}

function refuseText(): never {
  throw new TypeError("Firmware cannot make functions out of text");
}
