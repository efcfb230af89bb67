import { signal } from "@preact/signals";

type Kit = typeof import("./kit.js");

const kit = signal<Kit | null>(null);
let isAskedFor = false;

/** Null until it has come, when the component that asked renders again. If it never does, parts stay plain. */
export function loadKit(): Kit | null {
  if (!isAskedFor) {
    import("./kit.js").then(
      (loaded) => {
        kit.value = loaded;
      },
      () => {},
    );
  }
  isAskedFor = true;
  return kit.value;
}
