// This chip has no registers to name. The compiler's error for each one says what to use.
#ifndef IRQLAB_AVR_IO_H
#define IRQLAB_AVR_IO_H

#include <stdbool.h>
#include <stdint.h>

#define _BV(n) (1 << (n))
#define bit_is_set(x, n) ((x) & _BV(n))
#define bit_is_clear(x, n) (!bit_is_set(x, n))

// Keeps the optimiser from merging two calls into one, which would have no line of its own.
#define ARDUINO_CALL __attribute__((nomerge))

#endif
