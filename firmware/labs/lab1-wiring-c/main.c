// A machine that counts screws as they fall through a light beam. It also has a work lamp, and a
// fan for its motor. This first version polls: it looks at each input in turn, over and over.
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
  hal_gpio_mode(BUTTON, PIN_INPUT);
}

int main(void) {
  set_up_pins();
  bool was_down = false;
  while (true) {
    const bool down = !hal_gpio_read(BUTTON);
    if (down && !was_down) toggle_lamp();
    was_down = down;
    if (hal_gpio_read(BEAM)) count_screw();
    check_motor();
  }
}
