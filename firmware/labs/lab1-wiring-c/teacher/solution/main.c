// A machine that counts screws as they fall through a light beam. It also has a work lamp, and a
// fan for its motor. Each ISR posts an event, and the loop does the work, or else sleeps.
#include <irqlab.h>

#define BUTTON D2
#define BEAM D3
#define READY D5
#define THERMOMETER A0
#define LAMP D9
#define COUNTER D10
#define FAN D11

#define CLICK_MS 10
#define REDRAW_MS 25
#define HOT_CELSIUS 40

static void toggle_lamp(void) { hal_gpio_write(LAMP, !hal_gpio_read(LAMP)); }

/** The counter is mechanical: its coil needs this long to move the dial by one. */
static void count_screw(void) {
  hal_gpio_write(COUNTER, true);
  hal_delay(CLICK_MS);
  hal_gpio_write(COUNTER, false);
}

static void check_motor(void) {
  // 0.5 V at 0 °C, and 10 mV a degree.
  const double celsius = (hal_adc_read(THERMOMETER) - 0.5) * 100;
  hal_gpio_write(FAN, celsius > HOT_CELSIUS);
  hal_busy(REDRAW_MS); // Stands for redrawing the display.
}

static void set_up_pins(void) {
  hal_gpio_mode(LAMP, PIN_OUTPUT);
  hal_gpio_mode(COUNTER, PIN_OUTPUT);
  hal_gpio_mode(FAN, PIN_OUTPUT);
  hal_gpio_mode(BEAM, PIN_INPUT);
  hal_gpio_mode(READY, PIN_INPUT);
  hal_gpio_mode(BUTTON, PIN_PULLUP);
}

#define CAPACITY 8

enum { SCREW, READING, TYPE_COUNT };

static event_t slots[CAPACITY];
static event_queue_t queue;

static void handle_screw(int32_t data) { count_screw(); }
static void handle_reading(int32_t data) { check_motor(); }

static const event_type_t types[TYPE_COUNT] = {
    [SCREW] = {.name = "screw", .handler = handle_screw},
    [READING] = {.name = "reading", .handler = handle_reading},
};

static void on_beam(void) { event_post(&queue, SCREW, 0); }

static void watch_beam(void) {
  hal_gpio_interrupt_on(BEAM, ON_RISING);
  hal_irq_attach(IRQ_D3, on_beam, 1);
}

static void on_ready(void) { event_post(&queue, READING, 0); }

static void watch_thermometer(void) {
  hal_gpio_interrupt_on(READY, ON_RISING);
  hal_irq_attach(IRQ_D5, on_ready, 1);
}

#define QUIET_MS 20

static void on_button(void) {
  static uint32_t last_edge = -QUIET_MS; // So that the first edge counts, however soon it comes.
  const bool was_quiet = hal_elapsed(last_edge) >= QUIET_MS;
  last_edge = hal_millis();
  if (was_quiet && !hal_gpio_read(BUTTON)) toggle_lamp();
}

static void watch_button(void) {
  hal_gpio_interrupt_on(BUTTON, ON_CHANGE);
  hal_irq_attach(IRQ_D2, on_button, 1);
}

int main(void) {
  set_up_pins();
  // First, because an ISR may post as soon as it is attached.
  event_queue_init(&queue, &(event_queue_config_t){
      .slots = slots, .capacity = CAPACITY, .types = types, .type_count = TYPE_COUNT});
  watch_beam();
  watch_thermometer();
  watch_button();
  event_loop(&queue);
}
