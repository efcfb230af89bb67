import type { Transport } from "../../session/transport.js";

/** One end of a connection between a page and its session's worker. */
export interface PortLink {
  port: MessagePort;
  /** One shared word: the characters that the session has sent and the page has not read. */
  unread: Int32Array;
}

/** The session's end. A port has no `bufferedAmount`, so both ends count in shared memory. */
export class PortTransport implements Transport {
  constructor(private readonly link: PortLink) {}

  get bufferedAmount(): number {
    return Atomics.load(this.link.unread, 0);
  }

  send(text: string): void {
    Atomics.add(this.link.unread, 0, text.length);
    this.link.port.postMessage(text);
  }

  terminate(): void {
    // Null tells the page, since not every browser has a port's "close" event.
    this.link.port.postMessage(null);
    this.link.port.close();
    this.link.port.dispatchEvent(new Event("close"));
  }

  addEventListener(type: "message" | "close", listener: (event: MessageEvent) => void): void {
    this.link.port.addEventListener(type, listener as EventListener);
    this.link.port.start();
  }
}
