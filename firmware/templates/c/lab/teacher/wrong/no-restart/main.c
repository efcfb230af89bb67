// A wrong answer: a press while the lamp is lit does not start the second again.
#include <irqlab.h>
#include "board.h"

#define LIT_MS 1000

static volatile bool lit;

static void on_timeout(void) {
  lit = false;
  set_lamp(false);
}

static void on_press(void) {
  if (lit) return;
  lit = true;
  set_lamp(true);
  hal_timer_once(IRQ_TIMER0, LIT_MS);
}

int main(void) {
  hal_irq_attach(IRQ_TIMER0, on_timeout, 1);
  set_up(on_press);
  while (true) hal_sleep();
}
