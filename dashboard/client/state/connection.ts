// The page's one WebSocket. It reconnects by itself, and subscribes again when it does.
import { batch, signal } from "@preact/signals";
import type {
  ErrorCode,
  Problem,
  Requests,
  RequestType,
  Result,
  ServerMessage,
  Topics,
} from "../../../sim/session/protocol/messages.js";
import type { CloseReason } from "../../class/protocol/messages.js";

const RETRY_MS = { first: 250, longest: 2000 };
const POLICY_VIOLATION = 1008;

export const link = signal<"connecting" | "open" | "lost">("connecting");

/** Why a class's server has turned this page away, until it is let in again. */
export const dismissal = signal<CloseReason | null>(null);

/** Why a request failed: the server refused it, or could not be reached. */
export class Refusal extends Error {
  constructor(
    readonly code: ErrorCode | "offline",
    readonly problems: Problem[] = [],
  ) {
    super(problems[0]?.cause ?? code);
  }
}

type MessageOf<T> = Extract<ServerMessage, { type: T }>;

const listeners = new Set<(message: ServerMessage) => void>();
const unanswered = new Map<
  number,
  { resolve(result: unknown): void; reject(why: Refusal): void }
>();
const wanted = new Set<Topics>();
let socket: WebSocket | undefined;
let lastId = 0;

/** Calls `listener` with each message of that type, until the returned function is called. */
export function onMessage<T extends ServerMessage["type"]>(
  type: T,
  listener: (message: MessageOf<T>) => void,
): () => void {
  return listen(type, listener);
}

/** `onMessage`, for a page whose server has other messages than a bench's. */
export function listen<Message>(type: string, listener: (message: Message) => void): () => void {
  const filtered = (message: ServerMessage): void => {
    if (message.type === type) listener(message as Message);
  };
  listeners.add(filtered);
  return () => listeners.delete(filtered);
}

/** Resolves once the request has taken effect, or rejects with a `Refusal`. */
export function request<T extends RequestType>(type: T, fields: Requests[T]): Promise<Result<T>> {
  return ask(type, fields) as Promise<Result<T>>;
}

/** `request`, for a page whose server takes other messages than a bench does. */
export function ask(type: string, fields: object): Promise<unknown> {
  return new Promise((resolve, reject) => {
    if (socket?.readyState !== WebSocket.OPEN) throw new Refusal("offline");
    const id = ++lastId;
    unanswered.set(id, { resolve, reject });
    socket.send(JSON.stringify({ ...fields, type, id }));
  });
}

/** The last thing that the user asked for in vain, until they dismiss it or another succeeds. */
export const refusal = signal<Refusal | null>(null);
const failedRequests = signal(0);

/**
 * For a component whose fields show the server's values. A browser changes a field by itself, and
 * only drawing it again puts it back when the server has not taken the change.
 */
export function redrawAfterFailure(): void {
  void failedRequests.value;
}

/** Makes a request for the user. If it is refused, the page says why and this gives undefined. */
export async function perform<T extends RequestType>(
  type: T,
  fields: Requests[T],
): Promise<Result<T> | undefined> {
  try {
    const result = await request(type, fields);
    refusal.value = null;
    return result;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    failedRequests.value++;
    // The page already says when it is offline.
    if (error.code !== "superseded" && error.code !== "offline") refusal.value = error;
    return undefined;
  }
}

function sendTopics(): void {
  if (socket?.readyState !== WebSocket.OPEN) return;
  socket.send(JSON.stringify({ type: "subscribe", topics: Object.assign({}, ...wanted) }));
}

/** Adds to the page's topics until the returned function is called. The latest `series` wins. */
export function subscribe(topics: Topics): () => void {
  const mine = { ...topics };
  wanted.add(mine);
  sendTopics();
  return () => {
    wanted.delete(mine);
    sendTopics();
  };
}

function receive(message: ServerMessage): void {
  dismissal.value = null;
  if ((message.type === "reply" || message.type === "error") && message.id !== undefined) {
    const asker = unanswered.get(message.id);
    unanswered.delete(message.id);
    if (message.type === "reply") asker?.resolve(message.result);
    else asker?.reject(new Refusal(message.code, message.problems));
  } else {
    // Nothing is worked out from a message that only some of its listeners have had.
    batch(() => {
      for (const listener of listeners) listener(message);
    });
  }
}

/**
 * Relative to the page, which may be served under a prefix or behind a TLS proxy, and with the
 * token of the page's own address.
 */
export function serverUrl(path: string): URL {
  const url = new URL(path, location.href);
  const token = new URLSearchParams(location.search).get("token");
  if (token) url.searchParams.set("token", token);
  return url;
}

export function connect(retryMs = RETRY_MS.first): void {
  const url = serverUrl("ws");
  url.protocol = location.protocol === "https:" ? "wss:" : "ws:";
  socket = new WebSocket(url);
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onopen = () => {
    if (wanted.size > 0) sendTopics();
    link.value = "open";
  };
  socket.onclose = ({ code, reason }) => {
    if (code === POLICY_VIOLATION) dismissal.value = reason as CloseReason;
    const usualMs = link.value === "open" ? RETRY_MS.first : retryMs;
    const waitMs = dismissal.value ? RETRY_MS.longest : usualMs;
    link.value = "lost";
    for (const asker of unanswered.values()) asker.reject(new Refusal("offline"));
    unanswered.clear();
    if (dismissal.value === "removed") return;
    setTimeout(() => connect(Math.min(2 * waitMs, RETRY_MS.longest)), waitMs);
  };
}
