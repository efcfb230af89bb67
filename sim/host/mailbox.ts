// Carries messages to a thread that never returns to its event loop, and so cannot be reached by
// `postMessage`. It is a ring buffer in shared memory, with one writer and one reader. Each message
// is one line of JSON, and a line that is longer than the ring passes through it in parts.

/** A power of two, so that positions stay right when the 32-bit counters wrap. Most jobs fit. */
export const RING_BYTES = 1 << 16;

/** The words that follow the ring. */
enum Word {
  /** Counts the bytes written. Only the writer changes it. */
  Written,
  /** Counts the bytes read. Only the reader changes it. */
  Read,
  /** 1 if the writer has more to write, and must be told when there is room. */
  WantsRoom,
  Length,
}

export class MailboxWriter<Message> {
  readonly buffer = new SharedArrayBuffer(RING_BYTES + 4 * Word.Length);
  private readonly ring = new Uint8Array(this.buffer, 0, RING_BYTES);
  private readonly words = new Int32Array(this.buffer, RING_BYTES);
  private readonly backlog: Uint8Array[] = [];

  /** Never blocks. What does not fit stays in this thread until `flush` is called. */
  readonly send = (message: Message): void => {
    this.backlog.push(new TextEncoder().encode(`${JSON.stringify(message)}\n`));
    this.flush();
  };

  /** Writes as much as fits. Call it whenever the reader reports room. */
  flush(): void {
    const { ring, words, backlog } = this;
    for (let bytes = backlog[0]; bytes; bytes = backlog[0]) {
      const written = Atomics.load(words, Word.Written);
      const room = RING_BYTES - ((written - Atomics.load(words, Word.Read)) | 0);
      if (room === 0) {
        // Check again after setting the flag: the reader may have made room just before.
        if (Atomics.exchange(words, Word.WantsRoom, 1) === 1) return;
        continue;
      }
      const start = written & (RING_BYTES - 1);
      const count = Math.min(bytes.length, room, RING_BYTES - start);
      ring.set(bytes.subarray(0, count), start);
      if (count < bytes.length) backlog[0] = bytes.subarray(count);
      else backlog.shift();
      Atomics.add(words, Word.Written, count);
      Atomics.notify(words, Word.Written);
    }
  }
}

export class MailboxReader<Message> {
  private readonly ring: Uint8Array;
  private readonly words: Int32Array;
  private readonly decoder = new TextDecoder();
  /** Whole messages, and last the part of the next one that has come so far. */
  private lines = [""];

  /** `reportRoom` must cause a call of the writer's `flush`, in the writer's thread. */
  constructor(
    buffer: SharedArrayBuffer,
    private readonly reportRoom: () => void,
  ) {
    this.ring = new Uint8Array(buffer, 0, RING_BYTES);
    this.words = new Int32Array(buffer, RING_BYTES);
  }

  /** The next message, or undefined if none is complete within `waitMs`. It sleeps meanwhile. */
  receive(waitMs: number): Message | undefined {
    const { ring, words, decoder } = this;
    const deadline = performance.now() + waitMs;
    while (this.lines.length === 1) {
      const read = Atomics.load(words, Word.Read);
      const unread = (Atomics.load(words, Word.Written) - read) | 0;
      if (unread === 0) {
        const leftMs = deadline - performance.now();
        if (leftMs <= 0) return undefined;
        Atomics.wait(words, Word.Written, read, leftMs);
        continue;
      }
      const start = read & (RING_BYTES - 1);
      // A copy, because a browser does not decode shared memory. It stops at the ring's end.
      const bytes = ring.slice(start, start + unread);
      Atomics.add(words, Word.Read, bytes.length);
      if (Atomics.exchange(words, Word.WantsRoom, 0) === 1) this.reportRoom();
      const lines = decoder.decode(bytes, { stream: true }).split("\n");
      lines[0] = `${this.lines[0]}${lines[0]}`;
      this.lines = lines;
    }
    return JSON.parse(this.lines.shift() as string);
  }
}
