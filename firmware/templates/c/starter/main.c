// A button toggles a lamp: the ISR only posts an event, and the loop does the work.
#include <irqlab.h>

#define BUTTON D2
#define BUTTON_LINE IRQ_D2
#define LAMP D13
#define DEBOUNCE_MS 10
#define CAPACITY 4

enum { PRESS, TYPE_COUNT };

static event_t slots[CAPACITY];
static event_queue_t queue;

static void button_isr(void) {
  static uint32_t last_edge;
  // The contacts bounce, so only an edge that follows a quiet spell is a real one.
  bool was_quiet = hal_elapsed(last_edge) >= DEBOUNCE_MS;
  last_edge = hal_millis();
  if (was_quiet && !hal_gpio_read(BUTTON)) event_post(&queue, PRESS, 0);
}

static void on_press(int32_t data) {
  static bool lit;
  hal_busy(hal_param_number("workMs"));
  lit = !lit;
  hal_gpio_write(LAMP, lit);
  hal_mark(lit ? "lamp on" : "lamp off");
}

static const event_type_t types[TYPE_COUNT] = {
    [PRESS] = {.name = "press", .handler = on_press},
};

int main(void) {
  // The queue comes first, since the ISR may run as soon as it is attached.
  event_queue_init(&queue, &(event_queue_config_t){
      .slots = slots, .capacity = CAPACITY, .types = types, .type_count = TYPE_COUNT});

  hal_gpio_mode(LAMP, PIN_OUTPUT);
  hal_gpio_mode(BUTTON, PIN_PULLUP);
  hal_gpio_interrupt_on(BUTTON, ON_CHANGE);
  hal_irq_attach(BUTTON_LINE, button_isr, 1);

  event_loop(&queue);
}
