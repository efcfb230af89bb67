import { randomUUID } from "node:crypto";
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "#path";
import { writeProblem } from "../platform/node/system-error.js";
import { InputError } from "../problem.js";

const CHUNK = 1 << 16;

/**
 * Holds an export on disk until its run has ended well, so that a refused or interrupted run leaves
 * no half-written file, and spoils no earlier one. Close it when done.
 */
export class Spool {
  private readonly file: number;
  private unwritten = "";

  /** `destination` is the file that an error names. */
  constructor(private readonly destination: string) {
    const path = join(tmpdir(), `irqlab-${randomUUID()}`);
    this.file = this.orRefuse(() => openSync(path, "wx+", 0o600));
    // With no name, the file goes when it is closed, even if the process is killed.
    unlinkSync(path);
  }

  readonly write = (text: string): void => {
    this.unwritten += text;
    if (this.unwritten.length >= CHUNK) this.flush();
  };

  /** All that has been written. */
  *chunks(): Generator<Buffer> {
    this.flush();
    for (let position = 0; ; ) {
      const chunk = Buffer.allocUnsafe(CHUNK);
      const length = readSync(this.file, chunk, 0, CHUNK, position);
      if (length === 0) return;
      position += length;
      yield chunk.subarray(0, length);
    }
  }

  close(): void {
    closeSync(this.file);
  }

  private flush(): void {
    this.orRefuse(() => writeFileSync(this.file, this.unwritten));
    this.unwritten = "";
  }

  private orRefuse<Result>(act: () => Result): Result {
    try {
      return act();
    } catch (error) {
      const problem = writeProblem(this.destination, error as Error);
      const cause = `${problem.cause} An export is first made in ${tmpdir()}.`;
      throw new InputError({ ...problem, cause });
    }
  }
}
