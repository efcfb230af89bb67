// Where the usual remedy, even respelt, would name something that C or a sketch does not have.
import type { Code, Evidence } from "./evidence.js";

/** Each gives undefined for a case that the usual remedy suits. */
export type Remedies = { [C in Code]?: (evidence: Evidence[C]) => Both | undefined };
type Both = { en: string; es: string };

export const REMEDIES_IN_C: Remedies = {
  "over-budget": () => ({
    en: "Split the work into chunks that each post the next, or delegate it with hal_worker_start().",
    es: "Divide el trabajo en trozos que publiquen cada uno el siguiente, o delégalo con hal_worker_start().",
  }),
  "output-lost": () => ({
    en: "The last bytes sent may not have left yet. Send a message that must get out with hal_print(), which waits for the wire.",
    es: "Puede que los últimos bytes enviados aún no hayan salido. Envía con hal_print(), que espera a la línea, los mensajes que deban salir.",
  }),
  "not-responding": () => ({
    en: "Hand long work to hal_worker_start(), or split it into chunks that each post the next.",
    es: "Delega el trabajo largo con hal_worker_start(), o divídelo en trozos que publiquen cada uno el siguiente.",
  }),
  "servo-signal": () => ({
    en: "Call hal_pwm_write(pin, pulse_ms / 20.0, 50).",
    es: "Llama a hal_pwm_write(pin, pulso_ms / 20.0, 50).",
  }),
};

const USE_SERVO: Both = {
  en: "Use Servo.h, with attach() and write(), and keep ISRs and critical sections short. analogWrite() pulses too often for a servo.",
  es: "Usa Servo.h, con attach() y write(), y haz cortas las ISR y las secciones críticas. analogWrite() da pulsos demasiado seguidos para un servo.",
};

export const REMEDIES_IN_A_SKETCH: Remedies = {
  "lost-update": ({ unmaskedAt }) =>
    unmaskedAt
      ? {
          en: `The code does mask, but interrupts() at ${unmaskedAt} ends the critical section early: the mask is one flag, and does not count. Use ATOMIC_BLOCK(ATOMIC_RESTORESTATE) there, from <util/atomic.h>.`,
          es: `El código sí enmascara, pero interrupts() en ${unmaskedAt} termina antes la sección crítica: la máscara es un solo indicador, y no cuenta. Usa ahí ATOMIC_BLOCK(ATOMIC_RESTORESTATE), de <util/atomic.h>.`,
        }
      : {
          en: "Put the read and the write between noInterrupts() and interrupts().",
          es: "Pon la lectura y la escritura entre noInterrupts() e interrupts().",
        },
  "torn-read": () => ({
    en: "Outside the ISR, read and write it only between noInterrupts() and interrupts(). volatile does not make an access atomic.",
    es: "Fuera de la ISR, léela y escríbela solo entre noInterrupts() e interrupts(). volatile no hace atómico un acceso.",
  }),
  "heavy-isr": () => ({
    en: "Have the ISR set a volatile flag and return. Do the work, and any Serial.print() or delay(), in loop().",
    es: "Haz que la ISR active un indicador volatile y termine. Haz el trabajo, y cualquier Serial.print() o delay(), en loop().",
  }),
  "lost-interrupts": (e) => {
    if (e.line === "tick") {
      return {
        en: "tick is the interrupt that counts millis(), which has fallen behind by about 1 ms for each one lost. Keep each ISR, and the time after noInterrupts(), under 1 ms.",
        es: "tick es la interrupción que cuenta millis(), que se ha atrasado cerca de 1 ms por cada una perdida. Haz que cada ISR, y el tiempo tras noInterrupts(), duren menos de 1 ms.",
      };
    }
    if (e.heldBy !== "isr") return undefined;
    return {
      en: `Shorten the ${e.isr} ISR: have it set a volatile flag and return, and do the work in loop().`,
      es: `Acorta la ISR de ${e.isr}: que active un indicador volatile y termine, y haz el trabajo en loop().`,
    };
  },
  "never-returns": ({ running }) =>
    running.startsWith("irq:")
      ? {
          en: "Check that the loop or wait at this line can end. millis() stands still in an ISR, so set a volatile flag there, and wait in loop().",
          es: "Comprueba que el bucle o la espera de esta línea puede terminar. millis() se detiene dentro de una ISR, así que activa ahí un indicador volatile y espera en loop().",
        }
      : {
          en: "Check that this loop or wait can end. Code that must run again and again belongs in loop().",
          es: "Comprueba que este bucle o esta espera puede terminar. El código que debe repetirse va en loop().",
        },
  "interrupt-storm": ({ trigger }) =>
    trigger === "low"
      ? {
          en: "LOW asks again for as long as the pin is low. Use FALLING, or call detachInterrupt() in the ISR.",
          es: "LOW repite su petición mientras el pin esté en bajo. Usa FALLING, o llama a detachInterrupt() en la ISR.",
        }
      : undefined,
  "lcd-shared": () => ({
    en: "Write to the LCD only in loop(). Let the ISR set a volatile flag.",
    es: "Escribe en el LCD solo en loop(). Deja que la ISR active un indicador volatile.",
  }),
  "uart-overrun": () => ({
    en: "Serial takes each byte in an ISR, so call Serial.begin() first. Keep your own ISRs, and the time after noInterrupts(), shorter than one byte.",
    es: "Serial recoge cada byte en una ISR, así que llama antes a Serial.begin(). Haz que tus ISR, y el tiempo tras noInterrupts(), duren menos que un byte.",
  }),
  "shared-adc": () => ({
    en: "Call analogRead() only in loop(), or only in one ISR.",
    es: "Llama a analogRead() solo en loop(), o solo en una ISR.",
  }),
  "output-lost": () => ({
    en: "The last lines printed are not the last that ran. Call Serial.flush() after a message that must get out.",
    es: "Las últimas líneas impresas no son las últimas que se ejecutaron. Llama a Serial.flush() tras un mensaje que deba salir.",
  }),
  "watchdog-fed-in-isr": () => ({
    en: "Call wdt_reset() only in loop().",
    es: "Llama a wdt_reset() solo en loop().",
  }),
  "watchdog-timeout": ({ running }) =>
    running === "main"
      ? {
          en: "Call wdt_reset() in every turn of loop(), and keep setup() and each delay() shorter than the timeout.",
          es: "Llama a wdt_reset() en cada vuelta de loop(), y haz que setup() y cada delay() duren menos que el plazo.",
        }
      : undefined,
  "reset-loop": ({ cause }) =>
    cause === "watchdog"
      ? {
          en: "Fix what caused the first reset. If the later ones have another cause, look for what outlives a reset: a level that a device still holds, or a slow setup().",
          es: "Corrige la causa del primer reinicio. Si los siguientes tienen otra, busca lo que sobrevive a un reinicio: un nivel que un dispositivo mantiene, o un setup() lento.",
        }
      : undefined,
  "pulse-too-short": () => ({
    en: "Wait that long with delayMicroseconds() between the write of HIGH and the write of LOW.",
    es: "Espera ese tiempo con delayMicroseconds() entre la escritura de HIGH y la de LOW.",
  }),
  "servo-signal": () => USE_SERVO,
  "servo-jitter": () => USE_SERVO,
  "display-flicker": () => ({
    en: "Light the next digit every few milliseconds from loop(). Wait with millis() there, and never with delay().",
    es: "Enciende el siguiente dígito cada pocos milisegundos desde loop(). Espera ahí con millis(), y nunca con delay().",
  }),
  "encoder-read-late": () => ({
    en: "Read the encoder in an ISR on pin 2 or 3, with attachInterrupt(), and keep every other ISR short.",
    es: "Lee el codificador en una ISR del pin 2 o 3, con attachInterrupt(), y haz cortas las demás ISR.",
  }),
  "echo-timed-late": () => ({
    en: "Keep ISRs short while pulseIn() runs, or note micros() at both edges in an ISR on pin 2 or 3.",
    es: "Haz cortas las ISR mientras se ejecuta pulseIn(), o anota micros() en los dos flancos en una ISR del pin 2 o 3.",
  }),
};
