// What the compiler is doing, for a language that takes seconds.
import { effect, signal } from "@preact/signals";
import type { CompilerMessage } from "../../../sim/session/protocol/messages.js";
import { connectionStatus, onMessage } from "./connection.js";

export const compilerStatus = signal<CompilerMessage["status"]>("idle");
/** Of the compiler's download in a site, from 0 to 1. */
export const downloaded = signal(0);

onMessage("compiler", ({ status, fraction = 0 }) => {
  compilerStatus.value = status;
  downloaded.value = fraction;
});

effect(() => {
  if (connectionStatus.value === "lost") compilerStatus.value = "idle";
});
