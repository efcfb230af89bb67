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

  wrapsOnUno: {
    en: "On an Uno an int has 16 bits, so this gives {{value}}. Here it has 32.",
    es: "En un Uno un int tiene 16 bits, así que esto da {{value}}. Aquí tiene 32.",
  },
  shiftsOutOnUno: {
    en: "On an Uno an int has 16 bits, so this shift loses bits. Here it has 32.",
    es: "En un Uno un int tiene 16 bits, así que este desplazamiento pierde bits. Aquí tiene 32.",
  },
  unreachedOnUno: {
    en: "On an Uno an int has 16 bits, so it never reaches {{limit}}. Here it has 32.",
    es: "En un Uno un int tiene 16 bits, así que nunca llega a {{limit}}. Aquí tiene 32.",
  },
  useLong: {
    en: "Use long for the variable, and write L after a constant, as in 60L * 1000.",
    es: "Usa long para la variable, y escribe L tras una constante, como en 60L * 1000.",
  },
  clockInInt: {
    en: "On an Uno an int has 16 bits, so {{clock}}() soon does not fit in it. Here it has 32.",
    es: "En un Uno un int tiene 16 bits, así que {{clock}}() deja pronto de caber en él. Aquí tiene 32.",
  },
  clockType: {
    en: "Keep a time in an unsigned long.",
    es: "Guarda los tiempos en un unsigned long.",
  },
  letterCase: {
    en: "Letter case counts: write {{meant}}.",
    es: "Las mayúsculas cuentan: escribe {{meant}}.",
  },
  pinIsNumber: {
    en: "In a sketch a pin is its number: write 13 for the scenario's D13.",
    es: "En un sketch un pin es su número: escribe 13 para el D13 del escenario.",
  },
  noPrintf: {
    en: "On an Uno, Serial and the LCD have no printf(). Print each value by itself, or use snprintf() and print its text.",
    es: "En un Uno, Serial y el LCD no tienen printf(). Imprime cada valor por separado, o usa snprintf() e imprime su texto.",
  },
  outside: {
    en: "A statement must be inside a function, such as setup(), and a declaration needs a type. Look for a '}' too many above.",
    es: "Una sentencia debe estar dentro de una función, como setup(), y una declaración necesita un tipo. Mira si sobra una '}' más arriba.",
  },
  useObject: {
    en: "Write the name of your object before the '.', and not its class: after `Servo arm;`, arm.write(90).",
    es: "Delante del '.' va el nombre de tu objeto, y no su clase: tras `Servo brazo;`, brazo.write(90).",
  },
  onlyOnce: {
    en: "A sketch has one setup() and one loop(). Join the two into one.",
    es: "Un sketch tiene un solo setup() y un solo loop(). Une los dos en uno.",
  },
  nameTaken: {
    en: "Something else has this name already, perhaps in Arduino itself. Choose another.",
    es: "Ya hay otra cosa con este nombre, quizá en el propio Arduino. Elige otro.",
  },
  castIt: {
    en: "In C++ this needs a cast, as in (int *)malloc(size).",
    es: "En C++ esto necesita una conversión explícita, como en (int *)malloc(n).",
  },
  toEnum: {
    en: "To make an enum of a number, cast it, as in state = State(state + 1).",
    es: "Para pasar de un número a un enum, conviértelo, como en estado = Estado(estado + 1).",
  },
  isrShape: {
    en: "Give the interrupt, the ISR's name with no ( ), and the mode. The ISR must be void and have no parameters.",
    es: "Pasa la interrupción, el nombre de la ISR sin ( ) y el modo. La ISR debe ser void y no tener parámetros.",
  },
  printOne: {
    en: "It prints one number or one text. Use a call for each value, and a loop for an array.",
    es: "Imprime un solo número o un solo texto. Usa una llamada para cada valor, y un bucle para un array.",
  },
  joinTexts: {
    en: "Only a String can be joined with '+', as in String(\"t = \") + value.",
    es: "Solo un String se puede unir con '+', como en String(\"t = \") + valor.",
  },
  switchOnString: {
    en: "A switch takes only a whole number or a char. Compare a String with if and else.",
    es: "Un switch solo admite un entero o un char. Compara un String con if y else.",
  },
  toNumber: {
    en: "Use toInt() or toFloat() to read the number in a String.",
    es: "Usa toInt() o toFloat() para leer el número de un String.",
  },
  declareIt: {
    en: "Check its spelling. A variable exists only inside the { } that declare it: to share one, declare it at the top of the sketch.",
    es: "Revisa cómo está escrito. Una variable solo existe dentro de las { } que la declaran: para compartirla, declárala al principio del sketch.",
  },
  emptyBody: {
    en: "This ';' is the whole body of the {{keyword}}, so what follows is not part of it.",
    es: "Este ';' es todo el cuerpo del {{keyword}}, así que lo que sigue no forma parte de él.",
  },
  removeSemicolon: { en: "Remove the ';'.", es: "Quita el ';'." },
} as const satisfies Templates;
