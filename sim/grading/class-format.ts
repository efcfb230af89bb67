// The version of a class folder, which `irqlab class` writes and `irqlab grade` reads too.
import { InputError } from "../problem.js";

export const CLASS_VERSION = 1;

export class LaterFormat extends InputError {}

/** Throws `LaterFormat` if the register is a later release's. Other damage is the caller's affair. */
export function checkClassVersion(register: string, file: string): void {
  const version = versionIn(register);
  if (typeof version !== "number" || version <= CLASS_VERSION) return;
  throw new LaterFormat({
    file,
    cause: `This class folder has format version ${version}, and this irqlab reads up to ${CLASS_VERSION}.`,
    remedy: "Update irqlab.",
  });
}

function versionIn(register: string): unknown {
  try {
    return JSON.parse(register)?.version;
  } catch {
    return undefined;
  }
}
