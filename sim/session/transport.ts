/**
 * The session's end of one client's connection. It is the part of a `ws` WebSocket that a session
 * uses, so a socket needs no adapter. Messages are JSON text, and arrive in order.
 */
export interface Transport {
  send(text: string): void;
  /** Bytes sent that the client has not read yet. The session sends less while this is high. */
  readonly bufferedAmount: number;
  /** Closes at once, and drops what is unsent. A "close" event follows. */
  terminate(): void;
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
  addEventListener(type: "close", listener: () => void): void;
}
