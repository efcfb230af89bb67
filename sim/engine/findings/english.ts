import { deadlineMissedInEnglish } from "../checks/english.js";
import { devicesInEnglish } from "./devices-english.js";
import type { Evidence, MayBeUnfinished } from "./evidence.js";
import type { Figures, FindingTexts, InjectedText } from "./texts.js";

const times = (count: number, { number }: Figures): string =>
  count === 1 ? "once" : `${number(count)} times`;

function who(label: string): string {
  if (label === "main") return "The main program";
  return label.startsWith("irq:") ? `The ${label.slice(4)} ISR` : `The "${label}" handler`;
}

/** The worst time. If it did not end by itself, it would have been longer. */
function worst(ms: number, { unfinished }: MayBeUnfinished, { time }: Figures): string {
  if (unfinished === "ongoing") return `${time(ms)} so far (it has not ended)`;
  return unfinished ? `${time(ms)}, until a reset or a fault ended that` : `${time(ms)} at worst`;
}

function stormRemedy(line: string, trigger: string | undefined): string {
  const empty =
    '"empty" asks again for as long as nothing is being sent. When the ISR has nothing more to send, turn that cause off with hal.uart.interruptOn().';
  const received =
    '"received" asks again for as long as a byte waits: read it in the ISR with hal.uart.receive().';
  if (trigger === "empty") return empty;
  if (trigger === "received+empty") return `${empty} ${received}`;
  if (trigger === "received" || trigger === "both") {
    return `${received} If the ISR does, make it shorter or lower the baud rate.`;
  }
  if (trigger === "sent") return "Make the ISR shorter, or lower the baud rate.";
  if (trigger === "low" || trigger === "high") {
    return "A level trigger asks again for as long as the level holds: acknowledge the device in the ISR, disable the line, or trigger on an edge.";
  }
  if (trigger)
    return "The edges come too fast for this ISR. Make it shorter, or slow their source.";
  if (line === "worker") {
    return "The worker asks again for as long as a result waits: collect it in the ISR with hal.worker.take().";
  }
  if (line === "adc")
    return "Start each conversion from a timer, and not as soon as the last ends.";
  return /^(tick|timer)/.test(line)
    ? "Make the ISR shorter, or its period longer."
    : "Call hal.irq.pend() less often. An ISR that pends its own line runs again at once.";
}

const BOUNCED: Record<Evidence["contact-bounce"]["how"], string> = {
  repeated: "One press or release made firmware act more than once",
  "on-release": "A release made firmware act as for a press",
  "on-press": "A press made firmware act as for a release",
};

export const injectedInEnglish: InjectedText = ({ title, message, remedy }, stall) => ({
  title,
  message: `${message} The cause is an injected stall of ${stall}, and not a line of the firmware.`,
  remedy: `A stall stands for work that hangs or takes too long. If your own code can do that: ${remedy}`,
});

export const english: FindingTexts = {
  ...devicesInEnglish,

  "floating-input": ({ pin, count, readAs }, f) =>
    pin.startsWith("A") && !readAs
      ? {
          title: "Floating input",
          message: `${pin} was read ${times(count, f)}, but nothing is wired to it. What it gives is noise.`,
          remedy: `Wire the sensor to ${pin}, or read the pin that it is wired to.`,
        }
      : {
          title: "Floating input",
          message: `Nothing held ${pin} high or low, and firmware took its noise for a real level or edge ${times(count, f)}.`,
          remedy: `Check the wiring, and give the pin a pull. A button to ground needs hal.gpio.mode("${pin}", "pullup").`,
        },

  "pin-not-output": ({ pin, count }, f) => ({
    title: "Pin is not an output",
    message: `Firmware wrote a 1 to ${pin} ${times(count, f)}, but the pin is not an output, so it drives nothing.`,
    remedy: `Call hal.gpio.mode("${pin}", "output") at start-up.`,
  }),

  "missing-isr": ({ line, raised }, f) => ({
    title: "Interrupt with no ISR",
    message: `${line} requested an interrupt ${times(raised, f)}, but no ISR is attached to it. Such a request runs nothing, and does not wake the CPU.`,
    remedy: `Call hal.irq.attach("${line}", isr). If it only has to wake the CPU, an empty function will do.`,
  }),

  "no-such-interrupt": ({ interrupt }) => ({
    title: "attachInterrupt() does nothing",
    message:
      interrupt < 0
        ? "This pin has no interrupt, so the ISR will never run. On an Uno only pins 2 and 3 have one."
        : `There is no interrupt ${interrupt}, so the ISR will never run. The first argument is not a pin: it is 0 for pin 2, and 1 for pin 3.`,
    remedy:
      "Wire the signal to pin 2 or 3, and give digitalPinToInterrupt(2) or digitalPinToInterrupt(3) as the first argument.",
  }),

  "missing-trigger": ({ pin }) => ({
    title: "ISR with no trigger",
    message: `${pin} has an ISR but no trigger, so nothing that happens on the pin can run it.`,
    remedy: `Call hal.gpio.interruptOn("${pin}", "falling"), or with whichever trigger suits the device.`,
  }),

  "isr-replaced": ({ line, earlier, count }, f) => ({
    title: "ISR replaced",
    message: `${line} already had an ISR, attached at ${earlier}. A line has only one, so this call replaced it, and the earlier one no longer runs. This happened ${times(count, f)}.`,
    remedy: "Give each driver a line of its own, or attach one ISR that does the work of both.",
  }),

  "baud-mismatch": ({ baud, remoteBaud, count }, f) => ({
    title: "Baud rates differ",
    message: `The chip runs at ${f.number(baud)} baud and the computer at ${f.number(remoteBaud)}. A receiver samples at its own rate, so a character was garbled ${times(count, f)}.`,
    remedy: `Call hal.uart.baud(${Math.round(remoteBaud)}) at start-up, or change the computer's baud. They must agree within about 5%.`,
  }),

  "watchdog-not-stopped": ({ count }, f) => ({
    title: "The watchdog did not stop",
    message: `Firmware called hal.watchdog.stop() ${times(count, f)}, and the watchdog ignored it. Only a reset stops an iwdg watchdog.`,
    remedy:
      "Split the long work and feed between the parts, or call hal.watchdog.start() with a longer timeout before it.",
  }),

  "shared-adc": ({ pin, other, count }, f) => ({
    title: "Shared ADC",
    message: `This code asked for ${pin}, but a conversion of ${other} took the converter over before it had its result. The chip has only one. This happened ${times(count, f)}.`,
    remedy:
      "Use the ADC from one place only, and fetch each result before the next start. Or put hal.adc.read() inside hal.irq.critical().",
  }),

  "adc-not-ready": ({ pin, count }, f) => ({
    title: "ADC result not ready",
    message: `Firmware fetched the result while ${pin} was still being converted, and so got that of the conversion before. This happened ${times(count, f)}.`,
    remedy: "Fetch the result in the adc ISR, or use hal.adc.read(), which waits for it.",
  }),

  "hidden-edge": ({ pin, count }, f) => ({
    title: "Hidden edge",
    message: `A second device asserted ${pin} while another still held it. That makes no edge, so no interrupt came, and firmware did not read the pin. This happened ${times(count, f)}.`,
    remedy:
      "Go on checking every device for as long as the pin stays asserted, or give each device a pin of its own.",
  }),

  "contact-bounce": ({ device, count, how }, f) => ({
    title: "Contact bounce",
    message: `The contacts of ${device} bounce. ${BOUNCED[how]}. A bounce was taken for real ${times(count, f)}.`,
    remedy:
      "Accept a level only once it has been steady for about 20 ms. Contacts bounce on release too, so watch both edges.",
  }),

  "lost-update": ({ variable, count, unmaskedAt }, f) => ({
    title: "Lost update",
    message: `An ISR changed ${variable} after it had been read and before it was written back, and that change was overwritten. This happened ${times(count, f)}.`,
    remedy: unmaskedAt
      ? `The code does mask, but the unmask at ${unmaskedAt} ends the critical section early: the mask is one flag, and does not count. Use hal.irq.critical() there, which restores the flag.`
      : "Put the read and the write inside one hal.irq.critical(), or have the ISR post an event so that only the loop writes.",
  }),

  "torn-read": ({ variable, count }, f) => ({
    title: "Torn read",
    message: `${variable} has 64 bits, and the CPU moves 32 at a time. An interrupt came between the two halves, so a read got half of the old value and half of the new: a value that was never stored. This happened ${times(count, f)}.`,
    remedy:
      "Outside the ISR, read and write it only between hal_irq_save() and hal_irq_restore(). volatile does not make an access atomic.",
  }),

  "missing-volatile": ({ variable }) => ({
    title: "Missing volatile",
    message: `An ISR changed ${variable}, and this loop did not see it. The compiler knows nothing of interrupts, so it keeps a copy of ${variable} and does not read it again at each turn.`,
    remedy: `Declare ${variable} volatile, so that each read in the source is a read of memory.`,
  }),

  "lost-wakeup": ({ queue, sleptMs, count, ...e }, f) => ({
    title: "Lost wake-up",
    message: `The CPU went to sleep ${times(count, f)} with an event waiting in the "${queue}" queue, and ${e.unfinished === "ongoing" ? "has slept" : "slept"} for ${worst(sleptMs, e, f)}. An interrupt that has already run does not wake it.`,
    remedy:
      "Check that the queue is empty and call hal.sleep() inside one hal.irq.critical(). A request wakes the CPU even while masked.",
  }),

  "interrupt-storm": ({ line, entries, lengthMs, share, trigger }, f) => ({
    title: "Interrupt storm",
    message: `The ${line} ISR ran ${times(entries, f)} in ${f.time(lengthMs)}. ISRs took ${f.number(100 * share)}% of the CPU, and left the loop little or none.`,
    remedy: stormRemedy(line, trigger),
  }),

  "never-returns": ({ running, lengthMs, language }, f) =>
    running === "main"
      ? {
          title: "Set-up does not finish",
          message: `The set-up has been in this statement for ${f.time(lengthMs)}, so ${language === "arduino" ? "loop()" : "the rest of main"} has not run.`,
          remedy:
            "Check that this loop or wait can end. If it is the main loop, move the code that follows it to before it.",
        }
      : {
          title: running.startsWith("irq:") ? "ISR does not return" : "Handler does not return",
          message: `${who(running)} began ${f.time(lengthMs)} ago, and has not returned. The loop can do nothing else until it does.`,
          remedy:
            "Check that the loop or wait at this line can end: look at its condition and its counter. Split work that really is this long into chunks.",
        },

  "heavy-isr": ({ line, longestMs, limitMs, count, ...e }, f) => ({
    title: "Heavy ISR",
    message: `The ${line} ISR ran for over ${f.time(limitMs)} ${times(count, f)}, and for ${worst(longestMs, e, f)}. Meanwhile the loop and every interrupt that is not more urgent must wait.`,
    remedy:
      "Have the ISR post an event and return. Do the work, and any printing or waiting, in its handler.",
  }),

  "long-critical-section": ({ longestMs, limitMs, count, ...e }, f) => ({
    title: "Long critical section",
    message: `Interrupts stayed masked for over ${f.time(limitMs)} ${times(count, f)}, and for ${worst(longestMs, e, f)}. Meanwhile no ISR can run, and each line remembers only one request.`,
    remedy:
      "Mask only to copy or update the shared data, and do the slow work outside. Check that every path unmasks.",
  }),

  "lost-interrupts": (e, f) => {
    const [cause, remedy] =
      e.heldBy === "isr"
        ? [
            `the ${e.isr} ISR had the CPU`,
            e.isr === e.line
              ? "Make the ISR shorter than the time between two requests: have it post an event and return."
              : `Shorten the ${e.isr} ISR, or give ${e.line} a higher priority than it.`,
          ]
        : e.heldBy === "mask"
          ? [
              "interrupts were masked",
              "Keep each critical section shorter than the time between two requests.",
            ]
          : [
              "the line was disabled, or had no ISR yet",
              "Enable the line sooner. To ignore those requests on purpose, call hal.irq.clear() before enabling it.",
            ];
    return {
      title: "Lost interrupts",
      message: `${e.line} lost ${f.number(e.lost)} of its ${f.number(e.raised)} requests, since its latch holds only one. ${e.harmless ? `Of those, ${f.number(e.harmless)} cost nothing, such as a contact's bounce. At the first loss that mattered` : "At the first loss"}, ${cause}.`,
      remedy,
    };
  },

  "uart-overrun": ({ overruns, read }, f) => ({
    title: "UART overrun",
    message: `The UART holds only one byte, and the next one overwrote it ${times(overruns, f)}. Bytes that firmware read: ${f.number(read)}.`,
    remedy:
      'Read each byte in the uart ISR, with hal.uart.interruptOn("received"), and store it in a queue. Or give the sender flow control.',
  }),

  "over-budget": ({ type, longestMs, budgetMs, count, ...e }, f) => ({
    title: "Handler over budget",
    message: `The "${type}" handler went over its budget of ${f.time(budgetMs)} ${times(count, f)}, and ${e.unfinished === "ongoing" ? "has taken" : "took"} ${worst(longestMs, e, f)}. No other event is handled until it returns.`,
    remedy:
      "Split the work into chunks that each post the next, or delegate it to hal.worker (with a Looper, to postAfterWork).",
  }),

  "deadline-missed": deadlineMissedInEnglish,

  "stuck-loop": ({ queue, running, lengthMs, lost }, f) => ({
    title: "Stuck loop",
    message: `For the last ${f.time(lengthMs)}, the "${queue}" queue has been full and has lost ${f.number(lost)} events. ${who(running)} has ${running === "main" ? "taken none" : "not returned"} in that time.`,
    remedy:
      running === "main"
        ? "End main with runLoop(), or call runOnce() on every turn of your own loop. Look for a wait that never ends."
        : "A handler must return before the next can start. Take any endless loop or long wait out of it. A watchdog fed from the loop would reset the chip.",
  }),

  overload: ({ queue, lengthMs, arrivalsPerSecond, handledPerSecond, depth, lost }, f) => ({
    title: "Overload",
    message: `For the last ${f.time(lengthMs)}, the "${queue}" queue has been getting ${f.number(arrivalsPerSecond)} events a second, and the loop can handle ${f.number(handledPerSecond)}. It is not catching up: ${f.number(depth)} waiting, ${f.number(lost)} lost.`,
    remedy:
      "Make the handlers faster or the events fewer: coalesce them, or slow their source. A larger queue only puts the losses off.",
  }),

  "queue-overflow": ({ queue, lost, posted, capacity }, f) => ({
    title: "Queue overflow",
    message: `The "${queue}" queue, of capacity ${f.number(capacity)}, lost ${f.number(lost)} of its ${f.number(posted)} events. For a while they came faster than the loop took them.`,
    remedy:
      "Give the queue room for the longest burst, or make the handlers faster. If only the latest value matters, coalesce.",
  }),

  "not-responding": ({ running, ranMs, waiting, count }, f) => ({
    title: "Not responding",
    message: `Input waited so long that the program counted as not responding ${times(count, f)}. ${running === "main" ? "No handler was running" : `${who(running)} had run for ${f.time(ranMs)}`}. Messages waiting: ${f.number(waiting)}.`,
    remedy:
      "Move long work off the loop with postAfterWork(), or split it into chunks that each post the next.",
  }),

  starvation: ({ type, queue, waitedMs, overtaken, by, unfinished }, f) => ({
    title: "Starvation",
    message: `"${type}" waited ${f.time(waitedMs)} in the "${queue}" queue while at least ${f.number(overtaken)} later events went ahead of it.${unfinished === "ongoing" ? " It is still waiting." : unfinished ? " It was lost before its turn came." : ""}`,
    remedy:
      by === "other-queues"
        ? "The loop always finds work in another queue first. Let it turn to this one now and then, or stop the events that keep posting more of themselves."
        : "Give the queue agingMs or maxUrgentInARow, so that every event gets its turn.",
  }),

  "watchdog-fed-in-isr": ({ line, count }, f) => ({
    title: "Watchdog fed in an ISR",
    message: `The ${line} ISR fed the watchdog ${times(count, f)}. Interrupts go on when the loop hangs, so such feeds can hide a dead loop.`,
    remedy: "Feed the watchdog only from the loop, between handlers.",
  }),

  "watchdog-fed-early": ({ afterMs, count }, f) => ({
    title: "Watchdog fed too soon",
    message: `A feed came ${f.time(afterMs)} after the watchdog was last fed or started, before its window opened. This reset the chip ${times(count, f)}.`,
    remedy:
      "Feed on a schedule that falls between windowMs and the timeout, not on every turn of the loop.",
  }),

  "asleep-past-watchdog": ({ timeoutMs, sleptMs, count }, f) => ({
    title: "Asleep past the watchdog",
    message: `The CPU slept for ${f.time(sleptMs)} of the watchdog's ${f.time(timeoutMs)}, and the watchdog counts on during sleep. This reset the chip ${times(count, f)}.`,
    remedy:
      "Wake the loop with a tick shorter than the timeout, and feed the watchdog each time it wakes.",
  }),

  "watchdog-timeout": ({ running, ranMs, timeoutMs, count, longestMs, cause }, f) => ({
    title: "Watchdog timeout",
    message: cause
      ? `main returned, and no loop was left to feed the watchdog. The CPU spun for ${f.time(ranMs)} of its ${f.time(timeoutMs)}. This reset the chip ${times(count, f)}.`
      : `${who(running)} had the CPU for ${f.time(ranMs)} of the watchdog's ${f.time(timeoutMs)}${longestMs ? `, in runs of up to ${f.time(longestMs)}` : ""}, and nothing fed it. This reset the chip ${times(count, f)}.`,
    remedy: cause
      ? "Firmware must never end. Finish main with runLoop(), or with a loop of your own that feeds the watchdog."
      : running === "main"
        ? "Feed the watchdog on every turn of the loop, and keep start-up and each wait shorter than its timeout."
        : running.startsWith("irq:")
          ? "The loop cannot feed the watchdog while ISRs have the CPU. Make them short and few."
          : longestMs
            ? "Nothing feeds the watchdog between its runs. If an ISR or another handler calls it, post its event to a queue instead, and feed from the loop after each handler."
            : "Feed the watchdog between handlers, and keep each one short: split long work into chunks that each post the next, or delegate it to hal.worker.",
  }),

  "reset-loop": ({ cause, count, everyMs }, f) => ({
    title: "Reset loop",
    message: `${cause === "watchdog" ? "The watchdog" : "hal.reset()"} reset the chip ${times(count, f)} in a row, about every ${f.time(everyMs)}. Starting again does not cure the cause.`,
    remedy:
      cause === "watchdog"
        ? "Fix what caused the first reset. If the later ones have another cause, look for what outlives a reset: a level that a device still holds, or a slow start-up. An avr watchdog stays on at 16 ms after its own reset, so set it up before anything else."
        : "Check hal.resetCause() at start-up, or count the tries in hal.retained, and stop trying after a few.",
  }),

  "output-lost": ({ characters, cause, count }, f) => ({
    title: "Output lost in a reset",
    message: `A reset wiped serial output that had not left the chip yet. This happened ${times(count, f)}. Characters lost at worst: ${f.number(characters)}.`,
    remedy:
      cause === "software"
        ? "Wait until the last character has left before you call hal.reset(): call flush() on the BufferedSerial, or use hal.print()."
        : "The last lines printed are not the last that ran. Call flush() after a message that must get out, or use hal.print().",
  }),
};
