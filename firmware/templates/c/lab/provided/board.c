// It is built with any firmware that includes board.h.
#include <irqlab.h>
#include "board.h"

#define BUTTON D2
#define BUTTON_LINE IRQ_D2
#define LAMP D13

void set_up(void (*isr)(void)) {
  hal_gpio_mode(LAMP, PIN_OUTPUT);
  hal_gpio_mode(BUTTON, PIN_PULLUP);
  hal_gpio_interrupt_on(BUTTON, ON_FALLING);
  hal_irq_attach(BUTTON_LINE, isr, 1);
}

void set_lamp(bool lit) { hal_gpio_write(LAMP, lit); }
