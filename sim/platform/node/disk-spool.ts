import { randomUUID } from "node:crypto";
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "#path";
import type { OpenSpool, Spool } from "../../files/spool.js";
import { message } from "../../messages/message.js";
import { coded, InputError } from "../../problem.js";
import { writeProblem } from "./system-error.js";

const CHUNK = 1 << 16;

export const openDiskSpool: OpenSpool = (destination) => new DiskSpool(destination);

/** A temporary file, so that an export may be larger than memory. */
class DiskSpool implements Spool {
  private readonly file: number;
  private unwritten = "";

  constructor(private readonly destination: string) {
    const path = join(tmpdir(), `irqlab-${randomUUID()}`);
    this.file = this.orInputError(() => openSync(path, "wx+", 0o600));
    // With no name, the file goes when it is closed, even if the process is killed.
    unlinkSync(path);
  }

  write(text: string): void {
    this.unwritten += text;
    if (this.unwritten.length >= CHUNK) this.flush();
  }

  *chunks(): Generator<Uint8Array> {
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
    this.orInputError(() => writeFileSync(this.file, this.unwritten));
    this.unwritten = "";
  }

  private orInputError<Result>(act: () => Result): Result {
    try {
      return act();
    } catch (error) {
      const problem = coded(writeProblem(this.destination, error as Error));
      const cause = message("destination.spool", { cause: problem.cause, tmpdir: tmpdir() });
      throw new InputError({ ...problem, cause });
    }
  }
}
