import type { Figures, Phrasebook } from "./phrasebook.js";

const times = (count: number, { number }: Figures): string =>
  count === 1 ? "once" : `${number(count)} times`;

function who(label: string): string {
  if (label === "main") return "The main program";
  return label.startsWith("irq:") ? `The ${label.slice(4)} ISR` : `The "${label}" handler`;
}

export const english: Phrasebook = {
  "floating-input": ({ pin, count }, f) =>
    pin.startsWith("A")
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

  "missing-trigger": ({ pin }) => ({
    title: "ISR with no trigger",
    message: `${pin} has an ISR but no trigger, so nothing that happens on the pin can run it.`,
    remedy: `Call hal.gpio.interruptOn("${pin}", "falling"), or with whichever trigger suits the device.`,
  }),

  "lost-update": ({ variable, count }, f) => ({
    title: "Lost update",
    message: `An ISR changed ${variable} after it had been read and before it was written back, and that change was overwritten. This happened ${times(count, f)}.`,
    remedy:
      "Put the read and the write inside one hal.irq.critical(), or have the ISR post an event so that only the loop writes.",
  }),

  "lost-wakeup": ({ queue, sleptMs, count }, f) => ({
    title: "Lost wake-up",
    message: `The CPU went to sleep ${times(count, f)} with an event waiting in the "${queue}" queue, and slept for ${f.time(sleptMs)} at worst. An interrupt that has already run does not wake it.`,
    remedy:
      "Check that the queue is empty and call hal.sleep() inside one hal.irq.critical(). A request wakes the CPU even while masked.",
  }),

  "interrupt-storm": ({ line, entries, lengthMs, share }, f) => ({
    title: "Interrupt storm",
    message: `The ${line} ISR ran ${times(entries, f)} in ${f.time(lengthMs)}. ISRs took ${f.number(100 * share)}% of the CPU, and left the loop little or none.`,
    remedy:
      line === "worker"
        ? "The worker asks again for as long as a result waits: collect it in the ISR with hal.worker.take()."
        : /^(tick|timer|soft|adc)/.test(line)
          ? "Make the ISR shorter, or its requests fewer: a longer period, or a slower source."
          : "A level trigger asks again for as long as the level holds: acknowledge the device in the ISR, disable the line, or trigger on an edge. If the source really is that fast, slow it down.",
  }),

  "heavy-isr": ({ line, longestMs, limitMs, count }, f) => ({
    title: "Heavy ISR",
    message: `The ${line} ISR ran for over ${f.time(limitMs)} ${times(count, f)}, and for ${f.time(longestMs)} at worst. Meanwhile the loop and every interrupt that is not more urgent must wait.`,
    remedy:
      "Have the ISR post an event and return. Do the work, and any printing or waiting, in its handler.",
  }),

  "long-critical-section": ({ longestMs, limitMs, count }, f) => ({
    title: "Long critical section",
    message: `Interrupts stayed masked for over ${f.time(limitMs)} ${times(count, f)}, and for ${f.time(longestMs)} at worst. Meanwhile no ISR can run, and each line remembers only one request.`,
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
      message: `${e.line} lost ${f.number(e.lost)} of its ${f.number(e.raised)} requests, since its latch holds only one. At the first loss, ${cause}.`,
      remedy,
    };
  },

  "over-budget": ({ type, longestMs, budgetMs, count }, f) => ({
    title: "Handler over budget",
    message: `The "${type}" handler went over its budget of ${f.time(budgetMs)} ${times(count, f)}, and took ${f.time(longestMs)} at worst. No other event is handled until it returns.`,
    remedy: "Split the work into chunks that each post the next, or delegate it to hal.worker.",
  }),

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

  starvation: ({ type, queue, waitedMs, overtaken, by }, f) => ({
    title: "Starvation",
    message: `"${type}" waited ${f.time(waitedMs)} in the "${queue}" queue while at least ${f.number(overtaken)} later events went ahead of it.`,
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

  "watchdog-timeout": ({ running, ranMs, timeoutMs, count, longestMs }, f) => ({
    title: "Watchdog timeout",
    message: `${who(running)} had the CPU for ${f.time(ranMs)} of the watchdog's ${f.time(timeoutMs)}${longestMs ? `, in runs of up to ${f.time(longestMs)}` : ""}, and nothing fed it. This reset the chip ${times(count, f)}.`,
    remedy:
      running === "main"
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
        ? "Mend what caused the first reset. If the later ones have another cause, look for what outlives a reset: a level that a device still holds, or a slow start-up. An avr watchdog stays on at 16 ms after its own reset, so set it up before anything else."
        : "Check hal.resetCause() at start-up, or count the tries in hal.retained, and stop trying after a few.",
  }),
};
