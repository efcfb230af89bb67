// Waits that count cycles. They need no interrupt, and those that run make them longer.
#ifndef IRQLAB_UTIL_DELAY_H
#define IRQLAB_UTIL_DELAY_H

#include <avr/io.h>

#ifdef __cplusplus
extern "C" {
#endif

ARDUINO_CALL void _delay_ms(double ms);

#ifdef __cplusplus
}
#endif

#define _delay_us(us) _delay_ms((us) / 1000.0)

#endif
