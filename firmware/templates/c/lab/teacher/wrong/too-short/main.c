// A wrong answer: the lamp goes off too soon.
#include <irqlab.h>
#include "board.h"

#define LIT_MS 800

static void on_timeout(void) { set_lamp(false); }

static void on_press(void) {
  set_lamp(true);
  hal_timer_once(IRQ_TIMER0, LIT_MS);
}

int main(void) {
  hal_irq_attach(IRQ_TIMER0, on_timeout, 1);
  set_up(on_press);
  while (true) hal_sleep();
}
