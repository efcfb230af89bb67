// A wrong answer: a flag counts screws that come together as one.
#include <irqlab/hal.h>

#define BUTTON D2
#define BEAM D3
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
  hal_gpio_mode(BUTTON, PIN_PULLUP);
}

// An ISR writes it, and the loop reads it. Without volatile, the compiler could keep a copy.
static volatile bool screw_seen;

static void on_beam(void) { screw_seen = true; }

static void watch_beam(void) {
  hal_gpio_interrupt_on(BEAM, ON_RISING);
  hal_irq_attach(IRQ_D3, on_beam, 1);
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
  watch_beam();
  watch_button();
  while (true) {
    if (screw_seen) {
      screw_seen = false;
      count_screw();
    }
    check_motor();
  }
}
