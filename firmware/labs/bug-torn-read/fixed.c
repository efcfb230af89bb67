// A pump that runs for 5 s after its start signal. Its clock counts nanoseconds, which need more than 32 bits.
#include <irqlab.h>

#define START D3
#define PUMP D11
#define TICK_NS 1000000
#define RUN_NS 5000000000

static volatile uint64_t now_ns;

static void on_tick(void) { now_ns += TICK_NS; }

// The CPU reads 32 bits at a time. At 4.295 s the low half wraps round and the high half counts up,
// so a tick between the two reads would give the old low half with the new high half: 8.589 s.
static uint64_t read_clock(void) {
  const bool was_masked = hal_irq_save();
  const uint64_t copy = now_ns;
  hal_irq_restore(was_masked);
  return copy;
}

int main(void) {
  hal_gpio_mode(PUMP, PIN_OUTPUT);
  hal_irq_attach(IRQ_TICK, on_tick, 1);
  hal_tick_start(1);

  while (!hal_gpio_read(START)) {}
  const uint64_t stop_ns = read_clock() + RUN_NS;
  hal_gpio_write(PUMP, true);
  while (read_clock() < stop_ns) {}
  hal_gpio_write(PUMP, false);
}
