// A gate that waits for its button, and then opens for a moment.
#include <irqlab.h>

#define BUTTON D2
#define MOTOR D11

static bool pressed;

static void on_button(void) { pressed = true; }

int main(void) {
  hal_gpio_mode(MOTOR, PIN_OUTPUT);
  hal_gpio_mode(BUTTON, PIN_PULLUP);
  hal_gpio_interrupt_on(BUTTON, ON_FALLING);
  hal_irq_attach(IRQ_D2, on_button, 1);

  while (true) {
    while (!pressed) {}
    hal_gpio_write(MOTOR, true);
    hal_delay(300);
    hal_gpio_write(MOTOR, false);
    pressed = false;
  }
}
