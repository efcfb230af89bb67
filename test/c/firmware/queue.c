// Three sources and one queue, set up by params. queue.test.ts has its twin in TypeScript.
#include <irqlab.h>

enum { A, B, C, TYPE_COUNT };

static event_t slots[16];
static event_queue_t queue;
static int32_t serial;

static void on_a(int32_t data) { hal_busy(7); }
static void on_b(int32_t data) { hal_busy(data % 5); }
static void on_c(int32_t data) {
  if (data % 3 == 0) event_cancel(&queue, A);
  hal_busy(2);
}

static void post_a(void) { event_post(&queue, A, serial++); }
static void post_b(void) { event_post(&queue, B, serial++); }
static void post_c(void) { event_post(&queue, C, serial++); }

static event_type_t types[TYPE_COUNT] = {{"a", on_a}, {"b", on_b}, {"c", on_c}};

int main(void) {
  types[B].priority = hal_param_number("b");
  types[C].priority = hal_param_number("c");
  types[B].coalesce = hal_param_flag("coalesce");
  event_queue_init(&queue, &(event_queue_config_t){
    .slots = slots,
    .capacity = hal_param_number("capacity"),
    .types = types,
    .type_count = TYPE_COUNT,
    .overflow = hal_param_is("overflow", "drop-oldest")     ? DROP_OLDEST
                : hal_param_is("overflow", "back-pressure") ? BACK_PRESSURE
                                                            : REJECT_NEWEST,
    .source = IRQ_TIMER0,
    .aging_ms = hal_param_number("agingMs"),
    .max_urgent_in_a_row = hal_param_number("quota"),
    .budget_ms = 5,
  });
  hal_irq_attach(IRQ_TIMER0, post_a, 1);
  hal_irq_attach(IRQ_TIMER1, post_b, 1);
  hal_irq_attach(IRQ_TIMER2, post_c, 1);
  hal_timer_every(IRQ_TIMER0, hal_param_number("aMs"));
  hal_timer_every(IRQ_TIMER1, hal_param_number("bMs"));
  hal_timer_every(IRQ_TIMER2, hal_param_number("cMs"));
  event_loop(&queue);
}
