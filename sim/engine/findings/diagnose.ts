import type { Finding } from "../report.js";
import type { Tally } from "../tally/tally.js";
import type { Code } from "./evidence.js";
import type { Rule } from "./rule.js";
import { adcNotReady } from "./rules/adc-not-ready.js";
import { asleepPastWatchdog } from "./rules/asleep-past-watchdog.js";
import { baudMismatch } from "./rules/baud-mismatch.js";
import { missingVolatile, tornRead } from "./rules/c-hazards.js";
import { contactBounce } from "./rules/contact-bounce.js";
import { deadlineMissed } from "./rules/deadline-missed.js";
import {
  displayFlicker,
  echoTimedLate,
  encoderBounce,
  encoderReadLate,
  lcdBusy,
  lcdDataOrder,
  lcdEightBit,
  lcdOff,
  lcdShared,
  pulseTooShort,
  servoJitter,
  servoSignal,
} from "./rules/device-timing.js";
import { floatingInput } from "./rules/floating-input.js";
import { heavyIsr } from "./rules/heavy-isr.js";
import { hiddenEdge } from "./rules/hidden-edge.js";
import { interruptStorm } from "./rules/interrupt-storm.js";
import { isrReplaced } from "./rules/isr-replaced.js";
import { longCriticalSection } from "./rules/long-critical-section.js";
import { lostInterrupts } from "./rules/lost-interrupts.js";
import { lostUpdate } from "./rules/lost-update.js";
import { lostWakeup } from "./rules/lost-wakeup.js";
import { missingIsr } from "./rules/missing-isr.js";
import { missingTrigger } from "./rules/missing-trigger.js";
import { neverReturns } from "./rules/never-returns.js";
import { noSuchInterrupt } from "./rules/no-such-interrupt.js";
import { notResponding } from "./rules/not-responding.js";
import { outputLost } from "./rules/output-lost.js";
import { overBudget } from "./rules/over-budget.js";
import { overload } from "./rules/overload.js";
import { pinHeldByPwm } from "./rules/pin-held-by-pwm.js";
import { pinNotOutput } from "./rules/pin-not-output.js";
import { queueOverflow } from "./rules/queue-overflow.js";
import { resetLoop } from "./rules/reset-loop.js";
import { sharedAdc } from "./rules/shared-adc.js";
import { starvation } from "./rules/starvation.js";
import { stuckLoop } from "./rules/stuck-loop.js";
import { uartOverrun } from "./rules/uart-overrun.js";
import { watchdogFedEarly } from "./rules/watchdog-fed-early.js";
import { watchdogFedInIsr } from "./rules/watchdog-fed-in-isr.js";
import { watchdogNotStopped } from "./rules/watchdog-not-stopped.js";
import { watchdogTimeout } from "./rules/watchdog-timeout.js";
import { wordFinding } from "./wording.js";

/** In the order of the report: a cause comes before what it may bring about. */
const RULES: { [C in Code]: Rule<C> } = {
  "floating-input": floatingInput,
  "pin-not-output": pinNotOutput,
  "pin-held-by-pwm": pinHeldByPwm,
  "pulse-too-short": pulseTooShort,
  "servo-signal": servoSignal,
  "lcd-shared": lcdShared,
  "lcd-data-order": lcdDataOrder,
  "lcd-busy": lcdBusy,
  "lcd-eight-bit": lcdEightBit,
  "lcd-off": lcdOff,
  "missing-isr": missingIsr,
  "missing-trigger": missingTrigger,
  "no-such-interrupt": noSuchInterrupt,
  "isr-replaced": isrReplaced,
  "baud-mismatch": baudMismatch,
  "watchdog-not-stopped": watchdogNotStopped,
  "shared-adc": sharedAdc,
  "adc-not-ready": adcNotReady,
  "hidden-edge": hiddenEdge,
  "contact-bounce": contactBounce,
  "encoder-bounce": encoderBounce,
  "missing-volatile": missingVolatile,
  "torn-read": tornRead,
  "lost-update": lostUpdate,
  "lost-wakeup": lostWakeup,
  "interrupt-storm": interruptStorm,
  "never-returns": neverReturns,
  "heavy-isr": heavyIsr,
  "long-critical-section": longCriticalSection,
  "lost-interrupts": lostInterrupts,
  "encoder-read-late": encoderReadLate,
  "display-flicker": displayFlicker,
  "servo-jitter": servoJitter,
  "echo-timed-late": echoTimedLate,
  "uart-overrun": uartOverrun,
  "over-budget": overBudget,
  "stuck-loop": stuckLoop,
  overload,
  starvation,
  "deadline-missed": deadlineMissed,
  "not-responding": notResponding,
  "watchdog-fed-in-isr": watchdogFedInIsr,
  "watchdog-fed-early": watchdogFedEarly,
  "asleep-past-watchdog": asleepPastWatchdog,
  "watchdog-timeout": watchdogTimeout,
  "reset-loop": resetLoop,
  "queue-overflow": queueOverflow,
  "output-lost": outputLost,
};

/** More cases of one mistake teach nothing new, and would hide the other findings. */
const MOST_CASES = 3;

/** Says what is wrong with the firmware, from the evidence of its run up to the cycle `now`. */
export function diagnose(tally: Tally, now: number): Finding[] {
  return Object.entries(RULES).flatMap(([code, rule]) =>
    rule(tally, now)
      .slice(0, MOST_CASES)
      .map((found) =>
        tally.language === "typescript"
          ? found
          : { ...found, evidence: { ...found.evidence, language: tally.language } },
      )
      .map(({ evidence, at, where }) => ({
        code,
        ...wordFinding({ code, evidence }, "en", String),
        evidence,
        atMs: tally.context.ms(at),
        where: "injectedMs" in evidence ? null : where,
      })),
  );
}
