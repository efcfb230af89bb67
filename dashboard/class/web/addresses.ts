// The addresses of a class, and the check that a request was meant for one of them.
import type { IncomingMessage } from "node:http";
import { isIP, isIPv6 } from "node:net";
import { hostname, networkInterfaces } from "node:os";

export interface Listening {
  host: string;
  port: number;
  /** Where a proxy serves it. It ends in a slash. */
  publicUrl?: URL;
}

const EVERY_INTERFACE = ["0.0.0.0", "::"];
/** Those of containers and virtual machines, which no student can reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vboxnet|vmnet|VMware|VirtualBox|bridge\d)/i;

const urlOf = (host: string, port: number): string =>
  `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;

export const isLoopback = (host: string): boolean => /^(localhost$|127\.|\[?::1\]?$)/i.test(host);

/** What students can type, likeliest first. Each ends in a slash. */
export function studentBaseUrls(
  { host, port, publicUrl }: Listening,
  interfaces = networkInterfaces,
): string[] {
  if (publicUrl) return [publicUrl.href];
  if (!EVERY_INTERFACE.includes(host)) return [urlOf(host, port)];
  const found = Object.entries(interfaces())
    .filter(([name]) => !VIRTUAL.test(name))
    .flatMap(([, addresses = []]) => addresses)
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address)
    .filter((address) => !address.startsWith("169.254."));
  return (found.length > 0 ? found : ["127.0.0.1"]).map((address) => urlOf(address, port));
}

/** Loopback where it can be, so that the teacher's secret is not sent over a network unencrypted. */
export function teacherBaseUrl({ host, port, publicUrl }: Listening): string {
  return publicUrl?.href ?? urlOf(EVERY_INTERFACE.includes(host) ? "127.0.0.1" : host, port);
}

/**
 * Rejects cross-site requests by their Origin, and DNS rebinding by their Host. An IP address cannot
 * be rebound, so any is accepted as Host.
 */
export function isOwn({ headers }: IncomingMessage, { host, publicUrl }: Listening): boolean {
  const direct = `http://${headers.host ?? ""}`;
  if (!URL.canParse(direct)) return false;
  const asked = new URL(direct);
  const machine = hostname().replace(/\.local$/, "");
  const names = ["localhost", host, machine, `${machine}.local`, publicUrl?.hostname];
  const known =
    isIP(asked.hostname.replace(/^\[|\]$/g, "")) !== 0 ||
    names.some((name) => name?.toLowerCase() === asked.hostname);
  const { origin } = headers;
  return known && (origin === undefined || origin === asked.origin || origin === publicUrl?.origin);
}
