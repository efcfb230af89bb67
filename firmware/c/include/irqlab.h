// All that firmware in C needs: the HAL, and the event queue and loop.
// A program with a queue of its own can include <irqlab/hal.h> alone.
#ifndef IRQLAB_H
#define IRQLAB_H

#include <irqlab/events.h>
#include <irqlab/hal.h>
#include <irqlab/trace.h>

#endif
