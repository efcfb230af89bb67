import type { Watchdog } from "../hal.js";
import { duration, period, refuse, soleOption } from "./arguments.js";
import type { Cpu } from "./cpu.js";
import { Kind } from "./records.js";

/** The shortest timeout of an AVR's watchdog, which it falls back to after its own reset. */
const AVR_FALLBACK_MS = 16;

/** An `uno` one is an `avr` one that the bootloader stops after a reset. */
export type WatchdogKind = "iwdg" | "avr" | "uno";

export interface WatchdogTimer {
  readonly hal: Watchdog;
  reset(causedByWatchdog: boolean): void;
}

/** It has a clock of its own, so it keeps counting whatever the CPU does. */
export function createWatchdog(cpu: Cpu, kind: WatchdogKind): WatchdogTimer {
  const { clock, records } = cpu;
  // A timeout of 0 means that it is not running.
  const state = { timeout: 0, window: 0, lastFeed: 0 };

  // Feeding leaves the alarm as it is, since feeds far outnumber expiries.
  const alarm = clock.alarm(() => {
    const expiry = state.lastFeed + state.timeout;
    if (expiry > clock.now) clock.schedule(alarm, expiry);
    else cpu.resetSoon("timeout");
  });

  cpu.skipper.onSkip = (from, cycles) => {
    if (state.lastFeed >= from) state.lastFeed += cycles;
  };

  const start = (timeout: number, window: number): void => {
    state.timeout = timeout;
    state.window = window;
    state.lastFeed = clock.now;
    clock.schedule(alarm, clock.now + timeout);
    records.writeValue(Kind.WatchdogStart, 0, 0, 0, timeout);
  };
  const stop = (): void => {
    state.timeout = 0;
    clock.cancel(alarm);
  };

  return {
    hal: {
      start(timeoutMs, options) {
        cpu.charge(1);
        const timeout = period(cpu, "hal.watchdog.start: timeoutMs", timeoutMs);
        const windowMs = soleOption(cpu, "hal.watchdog.start", options, "windowMs") ?? 0;
        const window = duration(cpu, "hal.watchdog.start: windowMs", windowMs);
        if (window >= timeout) {
          refuse(cpu, "hal.watchdog.start: windowMs", "less than timeoutMs", windowMs);
        }
        start(timeout, window);
      },
      feed() {
        cpu.chargeHarmless(1);
        if (state.timeout === 0) return;
        const now = clock.now;
        if (state.window > 0) {
          if (now - state.lastFeed < state.window) cpu.reset("window");
          // Each feed of a window watchdog depends on the time of the one before.
          cpu.meter.unchanged = false;
        }
        state.lastFeed = now;
        records.write(Kind.Feed, cpu.meter.at);
      },
      stop() {
        cpu.charge(1);
        if (state.timeout === 0) return;
        if (kind !== "iwdg") {
          stop();
          records.write(Kind.WatchdogStop, 0, 0, 0);
        } else records.write(Kind.WatchdogIgnoredStop, cpu.meter.at, 0, 0);
      },
    },
    reset(causedByWatchdog) {
      stop();
      if (kind === "avr" && causedByWatchdog) start(clock.cycles(AVR_FALLBACK_MS), 0);
    },
  };
}
