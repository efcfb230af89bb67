// What a static site's boot script gives the dashboard, in place of a server.

/** The part of a WebSocket that the page uses. */
export interface Socket extends Pick<WebSocket, "readyState" | "addEventListener"> {
  send(text: string): void;
}

/**
 * Whether the next visit needs a network. "waiting": a download has failed. "noRoom": the browser
 * does not store the files. "outdated": the host has a newer version than this page.
 */
export type OfflineStatus = "ready" | "waiting" | "noRoom" | "outdated";

export interface SiteLink {
  /** The session has started, and the page is the dashboard's to draw. If the start fails, never. */
  ready: Promise<void>;
  /** Connects to the session in this tab's worker. */
  openSocket(): Socket;
  /** Downloads what the browser has not stored yet. */
  storeForOffline(): Promise<OfflineStatus>;
  /** Whether the site has a C compiler that this browser has not stored. */
  lacksCompiler(): Promise<boolean>;
  /** Rejects if a download fails. */
  storeCompiler(onProgress: (fraction: number) => void): Promise<void>;
}

declare global {
  interface Window {
    irqlabSite?: SiteLink;
  }
}
