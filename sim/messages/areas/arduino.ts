// Mistakes in an Arduino sketch, and what to use in place of what this chip lacks.
import type { Templates } from "../template.js";

export const arduino = {
  noEntryPoint: {
    en: "The sketch has no function {{name}}().",
    es: "El sketch no tiene la función {{name}}().",
  },
  noEntryPointRemedy: {
    en: "Write `void {{name}}() { … }`, in lower case. It may be empty.",
    es: "Escribe `void {{name}}() { … }`, en minúsculas. Puede estar vacía.",
  },
  idealTiming: {
    en: "A sketch cannot run under ideal timing: loop() would repeat for ever with no time passing.",
    es: "Un sketch no puede ejecutarse con tiempos ideales: loop() se repetiría sin fin y sin que pasara el tiempo.",
  },
  idealTimingRemedy: {
    en: "Remove `timing: ideal` from the scenario.",
    es: "Quita `timing: ideal` del escenario.",
  },
  missing: { en: "irqlab does not have {{name}}.", es: "irqlab no tiene {{name}}." },
  vector: {
    en: "{{name}} is an interrupt vector of the AVR. This chip does not have it.",
    es: "{{name}} es un vector de interrupción del AVR. Este chip no lo tiene.",
  },
  notIncluded: {
    en: "{{name}} is not declared here.",
    es: "{{name}} no está declarado aquí.",
  },
  includeIt: {
    en: "Write `#include <{{name}}.h>` at the top of the sketch.",
    es: "Escribe `#include <{{name}}.h>` al principio del sketch.",
  },
  libraries: {
    en: "It has Servo.h, LiquidCrystal.h, avr/wdt.h, avr/sleep.h, avr/pgmspace.h, util/atomic.h and util/delay.h. For another library, copy its .h and .cpp files into the sketch's folder. Letter case counts.",
    es: "Tiene Servo.h, LiquidCrystal.h, avr/wdt.h, avr/sleep.h, avr/pgmspace.h, util/atomic.h y util/delay.h. Para otra biblioteca, copia sus archivos .h y .cpp en la carpeta del sketch. Las mayúsculas cuentan.",
  },
  pins: {
    en: "Use pinMode(), digitalWrite() and digitalRead().",
    es: "Usa pinMode(), digitalWrite() y digitalRead().",
  },
  timer: {
    en: "For a timer interrupt, include <irqlab.h>, and call hal_irq_attach(IRQ_TIMER1, isr, 1) and hal_timer_every(IRQ_TIMER1, ms). For a wave on a pin, use analogWrite() or tone().",
    es: "Para una interrupción de temporizador, incluye <irqlab.h> y llama a hal_irq_attach(IRQ_TIMER1, isr, 1) y a hal_timer_every(IRQ_TIMER1, ms). Para una onda en un pin, usa analogWrite() o tone().",
  },
  pinInterrupt: {
    en: "For pin 2 or 3, use attachInterrupt(digitalPinToInterrupt(2), isr, CHANGE). For another, include <irqlab.h>, and call hal_irq_attach(IRQ_D7, isr, 1) and hal_gpio_interrupt_on(D7, ON_CHANGE).",
    es: "Para el pin 2 o el 3, usa attachInterrupt(digitalPinToInterrupt(2), isr, CHANGE). Para otro, incluye <irqlab.h> y llama a hal_irq_attach(IRQ_D7, isr, 1) y a hal_gpio_interrupt_on(D7, ON_CHANGE).",
  },
  mask: {
    en: "Include <util/atomic.h>, and put the code inside ATOMIC_BLOCK(ATOMIC_RESTORESTATE) { … }.",
    es: "Incluye <util/atomic.h> y pon el código dentro de ATOMIC_BLOCK(ATOMIC_RESTORESTATE) { … }.",
  },
  adc: {
    en: "Use analogRead() and analogReference().",
    es: "Usa analogRead() y analogReference().",
  },
  serial: {
    en: "Use Serial. It is the only serial port, and has 8 data bits, no parity and one stop bit.",
    es: "Usa Serial. Es el único puerto serie, y tiene 8 bits de datos, sin paridad y con un bit de parada.",
  },
  watchdog: {
    en: "Include <avr/wdt.h>, and use wdt_enable(), wdt_reset() and wdt_disable(). The watchdog has no interrupt. For the cause of a reset, include <irqlab.h> and call hal_reset_cause().",
    es: "Incluye <avr/wdt.h> y usa wdt_enable(), wdt_reset() y wdt_disable(). El watchdog no tiene interrupción. Para la causa de un reinicio, incluye <irqlab.h> y llama a hal_reset_cause().",
  },
  sleep: {
    en: "Include <avr/sleep.h>, and use set_sleep_mode() and sleep_mode().",
    es: "Incluye <avr/sleep.h> y usa set_sleep_mode() y sleep_mode().",
  },
  bus: {
    en: "This chip has no I2C or SPI. Use a part that has plain pins, or shiftOut() and shiftIn().",
    es: "Este chip no tiene I2C ni SPI. Usa un componente con pines normales, o shiftOut() y shiftIn().",
  },
  usb: {
    en: "This chip has no USB. Print with Serial.",
    es: "Este chip no tiene USB. Escribe con Serial.",
  },
  eeprom: {
    en: "This chip has no EEPROM. Include <irqlab.h> and use the array hal_retained, which survives a reset.",
    es: "Este chip no tiene EEPROM. Incluye <irqlab.h> y usa el array hal_retained, que sobrevive a un reinicio.",
  },
  lcd: {
    en: "This chip has no I2C. Wire the LCD with six pins, and use <LiquidCrystal.h>.",
    es: "Este chip no tiene I2C. Conecta el LCD con seis pines y usa <LiquidCrystal.h>.",
  },
  assembly: {
    en: "Use Arduino's functions, such as delayMicroseconds() and noInterrupts().",
    es: "Usa las funciones de Arduino, como delayMicroseconds() y noInterrupts().",
  },
} as const satisfies Templates;
