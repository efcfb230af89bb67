// A wrong answer: the brake is an urgent event, which still waits for the running handler.
#include <irqlab.h>

#define STOP_BUTTON D2
#define ORDER_SENSOR D3
#define WHEEL D4
#define BRAKE D9
#define PRINTER D10
#define BELT_LED D11

#define WATCHDOG_MS 200
#define REPORT_MS 5

enum { ORDER, STOP, TYPE_COUNT };

static event_t slots[32]; // Enough for the largest capacity.
static event_queue_t queue;

static void order(int32_t data) {
  hal_gpio_write(PRINTER, true);
  hal_busy(hal_param_number("labelMs")); // Stands for drawing the label, dot by dot.
  hal_gpio_write(PRINTER, false);
}

static void stop(int32_t data) {
  hal_gpio_write(BRAKE, true);
  hal_busy(REPORT_MS); // Stands for writing the incident to the log.
}

static const event_type_t types[TYPE_COUNT] = {
    [ORDER] = {.name = "order", .handler = order},
    [STOP] = {.name = "stop", .handler = stop, .priority = 1},
};

static void post(int type) {
  if (hal_param_is("isr", "heavy")) event_call(&queue, type, 0);
  else event_post(&queue, type, 0);
}

static void on_order(void) { post(ORDER); }
static void on_stop(void) { post(STOP); }
static void follow_belt(void) { hal_gpio_write(BELT_LED, !hal_gpio_read(BELT_LED)); }
static void wake(void) {}

int main(void) {
  hal_watchdog_start(WATCHDOG_MS);
  event_queue_init(&queue, &(event_queue_config_t){
      .slots = slots,
      .capacity = 16,
      .types = types,
      .type_count = TYPE_COUNT,
  });

  hal_gpio_mode(BRAKE, PIN_OUTPUT);
  hal_gpio_mode(PRINTER, PIN_OUTPUT);
  hal_gpio_mode(BELT_LED, PIN_OUTPUT);

  hal_gpio_mode(STOP_BUTTON, PIN_PULLUP);
  hal_gpio_interrupt_on(STOP_BUTTON, ON_FALLING);
  hal_irq_attach(IRQ_D2, on_stop, 2);

  hal_gpio_mode(ORDER_SENSOR, PIN_INPUT);
  hal_gpio_interrupt_on(ORDER_SENSOR, ON_RISING);
  hal_irq_attach(IRQ_D3, on_order, 1);

  hal_gpio_mode(WHEEL, PIN_INPUT);
  hal_gpio_interrupt_on(WHEEL, ON_RISING);
  hal_irq_attach(IRQ_D4, follow_belt, 3);

  // The watchdog counts on during sleep, so the loop must wake to feed it even if all is quiet.
  hal_irq_attach(IRQ_TICK, wake, 1);
  hal_tick_start(WATCHDOG_MS / 2);

  event_loop(&queue);
}
