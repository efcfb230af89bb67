/**
 * Stops firmware from reaching, through any function, a constructor that makes code from text.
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
