// Plays one watchdog run of test/cases/avr-timing.json, which it gets as params.
#include <irqlab.h>

static volatile bool happened;

static void on_door(void) { happened = true; }

int main(void) {
  if (hal_param_is("feed", "timer")) {
    hal_irq_attach(IRQ_TICK, hal_watchdog_feed, 1);
    hal_tick_start(hal_param_number("timerPeriodMs"));
  }
  const bool main_feeds = hal_param_is("feed", "main");
  hal_gpio_mode(D3, PIN_INPUT);
  hal_gpio_interrupt_on(D3, ON_RISING);
  hal_irq_attach(IRQ_D3, on_door, 1);
  hal_watchdog_start(hal_param_number("timeoutMs"));
  while (true) {
    if (main_feeds) hal_watchdog_feed();
    if (!happened) continue;
    happened = false;
    if (hal_param_flag("masked")) hal_irq_mask();
    if (hal_param_flag("hangs")) {
      while (true) {}
    }
    hal_busy(hal_param_number("handlerMs"));
  }
}
