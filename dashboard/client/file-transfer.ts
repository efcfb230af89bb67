/** Hands the user a file to keep. */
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
