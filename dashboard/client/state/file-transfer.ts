import { decodeUtf8 } from "../../../sim/files/text.js";
import { InputError } from "../../../sim/problem.js";
import { RequestError, requestError, tryRequest } from "./connection.js";

/** Copies a scenario into the folder and opens it. If it is rejected, the page says why. */
export async function uploadScenario(name: string, file: File): Promise<boolean> {
  try {
    const text = decodeUtf8(new Uint8Array(await file.arrayBuffer()), name);
    return (await tryRequest("save", { name, text, base: null, open: true })) !== undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    requestError.value = new RequestError("invalid", error.problems);
    return false;
  }
}

export function download(name: string, content: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content]));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** That file name, or if it is taken the first of "run-2.yaml", "run-3.yaml" and so on that is not. */
export function unusedName(wanted: string, taken: string[]): string {
  const lowered = taken.map((name) => name.toLowerCase());
  let name = wanted;
  for (let copy = 2; lowered.includes(name.toLowerCase()); copy++) {
    name = wanted.replace(/(\.[^.]*)?$/, `-${copy}$1`);
  }
  return name;
}
