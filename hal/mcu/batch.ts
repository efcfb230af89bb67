/** Small enough for the processor's cache, yet so large that writing and reading seldom take turns. */
export const BATCH = 2048;

/**
 * Some records, with one array for each field. A record has the same index in all of them, so the
 * JIT checks that index once.
 */
export class Batch {
  /** The memory of all those arrays, for copying them at once. */
  readonly buffer = new ArrayBuffer(32 * BATCH);
  /** In cycles. */
  readonly times = new Float64Array(this.buffer, 0, BATCH);
  readonly values = new Float64Array(this.buffer, 8 * BATCH, BATCH);
  readonly kinds = new Int32Array(this.buffer, 16 * BATCH, BATCH);
  readonly a = new Int32Array(this.buffer, 20 * BATCH, BATCH);
  readonly b = new Int32Array(this.buffer, 24 * BATCH, BATCH);
  readonly c = new Int32Array(this.buffer, 28 * BATCH, BATCH);
  /** The texts that these records refer to. */
  readonly texts: string[] = [];
}
