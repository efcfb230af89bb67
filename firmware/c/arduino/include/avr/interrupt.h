#ifndef IRQLAB_AVR_INTERRUPT_H
#define IRQLAB_AVR_INTERRUPT_H

#include <avr/io.h>

#ifdef __cplusplus
extern "C" {
#endif

/** noInterrupts(). It is one flag: two calls need only one sei(). */
ARDUINO_CALL void cli(void);
/** interrupts(). Inside a pin's ISR, it lets the interrupts of millis(), Serial and tone() run. */
ARDUINO_CALL void sei(void);

#ifdef __cplusplus
}
#endif

// The toolchain knows the text of this assertion, and explains it.

// Refused: this chip has none of the AVR's vectors. For a pin, use attachInterrupt().
#define ISR(vector, ...) _Static_assert(0, "no vector '" #vector "'"); void isr_##vector(void)
#define SIGNAL(vector) ISR(vector)
#define EMPTY_INTERRUPT(vector) ISR(vector) {}

#endif
