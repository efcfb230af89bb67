// The findings about PWM and about the timing of devices.
import { ECHO_MS_PER_CM } from "../../../devices/ultrasonic.js";
import type { DeviceCode } from "./evidence.js";
import type { Figures, FindingTexts } from "./texts.js";

const happened = (count: number, { number }: Figures): string =>
  `This happened ${count === 1 ? "once" : `${number(count)} times`}.`;

function holder(label: string): string {
  if (label === "mask") return "a critical section";
  if (label === "main") return "the main program";
  return label.startsWith("irq:") ? `the ${label.slice(4)} ISR` : `the "${label}" handler`;
}

const meanwhile = (heldBy: string | undefined): string =>
  heldBy === undefined ? "" : ` Meanwhile ${holder(heldBy)} had the CPU.`;

export const devicesInEnglish: Pick<FindingTexts, DeviceCode> = {
  "pin-held-by-pwm": ({ pin }) => ({
    title: "PWM holds the pin",
    message: `Firmware wrote to ${pin} while PWM was running on it. The timer drives the pin, so the write did nothing.`,
    remedy: `Call hal.pwm.stop("${pin}") first, or set the level with a duty of 0 or 1.`,
  }),

  "pulse-too-short": ({ device, widthMs, limitMs, count }, f) => ({
    title: "Pulse too short",
    message: `${device} ignored a pulse of ${f.time(widthMs)}: it needs one of ${f.time(limitMs)} at least. ${happened(count, f)}`,
    remedy: "Wait that long with hal.delay() between the write of 1 and the write of 0.",
  }),

  "lcd-shared": ({ device, heldBy = "main", count }, f) => ({
    title: "LCD written from two places",
    message: `While other code was writing to ${device}, ${holder(heldBy)} interrupted and wrote to it too. The LCD has one bus and one cursor, so the two got mixed. ${happened(count, f)}`,
    remedy:
      "Write to the LCD from one place only. Let the ISR post an event or set a flag, and draw in the loop.",
  }),

  "lcd-data-order": ({ device }) => ({
    title: "LCD data pins in the wrong order",
    message: `The start-up nibbles reached ${device} with their bits in other places, so it did not enter 4-bit mode. It misreads all that follows.`,
    remedy:
      "Bit 0 of a nibble must go to DB4, and bit 3 to DB7. Check that the wiring and the firmware list the four data pins in the same order.",
  }),

  "lcd-busy": ({ device, afterMs, busyMs, count }, f) => ({
    title: "LCD still busy",
    message: `${device} was busy for ${f.time(busyMs)}, and firmware wrote to it after only ${f.time(afterMs)}. That nibble was lost, and those after it may be paired wrongly. ${happened(count, f)}`,
    remedy:
      "Wait 15 ms after power-on, 4.1 ms and then 100 µs after the first two function sets, 1.52 ms after clear or home, and 37 µs after any other byte.",
  }),

  "lcd-eight-bit": ({ device, count }, f) => ({
    title: "LCD in 8-bit mode",
    message: `${device} is wired for 4 bits, but it was in 8-bit mode, and took half a character for a whole one. ${happened(count, f)}`,
    remedy:
      "Start with the single nibbles 3, 3, 3 and 2. Then send the function set 0x28, not 0x38. Check that bit 0 of a nibble goes to DB4.",
  }),

  "lcd-off": ({ device, afterMs }, f) => ({
    title: "LCD not switched on",
    message: `Firmware wrote text to ${device}. ${f.time(afterMs)} later the display had still not been switched on, so it showed nothing.`,
    remedy:
      "Send the instruction 0x0C after the function set. If you do, check that the high nibble of each byte goes first.",
  }),

  "servo-signal": ({ device, widthMs, periodMs, count }, f) => ({
    title: "Not a servo's signal",
    message: `${device} got a pulse of ${f.time(widthMs)}, ${f.time(periodMs)} after the one before. It needs one about every 20 ms, as wide as its minPulse, its maxPulse or something between. ${happened(count, f)}`,
    remedy:
      "Call hal.pwm.write(pin, pulseMs / 20, 50). With no third argument, the frequency is 1000 Hz.",
  }),

  "servo-jitter": ({ device, widthMs, nextMs, heldBy, count }, f) => ({
    title: "Servo jitter",
    message: `Firmware ended a pulse to ${device} late: it lasted ${f.time(widthMs)}, and the next ${f.time(nextMs)}. The servo twitches at each such pulse.${meanwhile(heldBy)} ${happened(count, f)}`,
    remedy:
      "Let hardware time the pulses, with hal.pwm.write(). Or end them in the most urgent ISR, and keep critical sections short.",
  }),

  "display-flicker": ({ device, darkMs, limitMs, heldBy, count }, f) => ({
    title: "Display flickers",
    message: `A digit of ${device} stayed dark for ${f.time(darkMs)}, and an eye keeps it for only ${f.time(limitMs)}.${meanwhile(heldBy)} ${happened(count, f)}`,
    remedy:
      "Light the next digit every few milliseconds from a timer's ISR, and make that more urgent than any long ISR.",
  }),

  "encoder-bounce": ({ device, count }, f) => ({
    title: "Encoder bounce",
    message: `The contacts of ${device} bounce. Firmware acts on only one edge of a pin, and so took a bounce for a step. ${happened(count, f)} No number that it shows agrees with the position of the knob.`,
    remedy:
      "Interrupt on both edges of both pins. Count each change from the last two levels to the new two, so that a bounce undoes itself. Four changes are one step.",
  }),

  "encoder-read-late": ({ device, lateMs, limitMs, heldBy, count }, f) => ({
    title: "Encoder read late",
    message: `Firmware read ${device} ${f.time(lateMs)} after an edge, but the next edge had come after ${f.time(limitMs)}. A step is then missed, or counted the wrong way.${meanwhile(heldBy)} ${happened(count, f)}`,
    remedy: "Read the encoder in the ISR of its pin, and make that more urgent than any long ISR.",
  }),

  "echo-timed-late": ({ device, lateMs, heldBy, count }, f) => ({
    title: "Echo timed late",
    message: `Firmware saw an edge of the echo of ${device} ${f.time(lateMs)} late, which is worth ${f.number(lateMs / ECHO_MS_PER_CM)} cm. A late end reads long, and a late start reads short.${meanwhile(heldBy)} ${happened(count, f)}`,
    remedy:
      "Note the time of both edges in the ISR of the echo's pin, and make that more urgent than any long ISR.",
  }),
};
