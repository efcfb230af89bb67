// An oven's controller. It watches for smoke, works a lamp, and on request verifies its memory or
// uploads its log. The ISRs only post events, and the loop feeds the watchdog between handlers.
#include <irqlab.h>

#define LIGHT_BUTTON D2
#define VERIFY_BUTTON D3
#define UPLOAD_BUTTON D4
#define SMOKE D5
#define LAMP D9
#define VERIFIED_LED D10
#define SENT_LED D11
#define SIREN D12

#define WATCHDOG_MS 250
#define SAMPLE_PERIOD_MS 20
#define CAPACITY 8

static event_t slots[CAPACITY];
static event_queue_t queue;
static int32_t verify_ms, upload_ms;

static void sample(int32_t data) { hal_gpio_write(SIREN, !hal_gpio_read(SMOKE)); }

static void light(int32_t data) { hal_gpio_write(LAMP, !hal_gpio_read(LAMP)); }

// The radio sends the log in one go. The CPU does nothing here but wait for it.
static void upload(int32_t data) {
  hal_gpio_write(SENT_LED, false);
  hal_delay(upload_ms);
  hal_gpio_write(SENT_LED, true);
}

enum { SAMPLE, LIGHT, UPLOAD, VERIFY, TYPE_COUNT };

// A checksum over the memory. Only the CPU can do it, but it can stop anywhere and go on later.
static void verify(int32_t data) {
  hal_gpio_write(VERIFIED_LED, false);
  hal_busy(verify_ms);
  hal_gpio_write(VERIFIED_LED, true);
}

static const event_type_t types[TYPE_COUNT] = {
    [SAMPLE] = {.name = "sample", .handler = sample},
    [LIGHT] = {.name = "light", .handler = light},
    [UPLOAD] = {.name = "upload", .handler = upload},
    [VERIFY] = {.name = "verify", .handler = verify},
};

static void on_light(void) { event_post(&queue, LIGHT, 0); }
static void on_verify(void) { event_post(&queue, VERIFY, 0); }
static void on_upload(void) { event_post(&queue, UPLOAD, 0); }

static void on_tick(void) { event_post(&queue, SAMPLE, 0); }

/** These buttons are debounced in hardware, so each press is one falling edge. */
static void on_press(hal_pin_t pin, hal_irq_t line, void (*isr)(void)) {
  hal_gpio_mode(pin, PIN_PULLUP);
  hal_gpio_interrupt_on(pin, ON_FALLING);
  hal_irq_attach(line, isr, 1);
}

int main(void) {
  hal_watchdog_start(WATCHDOG_MS);
  verify_ms = hal_param_number("verifyMs");
  upload_ms = hal_param_number("uploadMs");
  event_queue_init(&queue, &(event_queue_config_t){
      .slots = slots,
      .capacity = CAPACITY,
      .types = types,
      .type_count = TYPE_COUNT,
  });

  hal_gpio_mode(LAMP, PIN_OUTPUT);
  hal_gpio_mode(VERIFIED_LED, PIN_OUTPUT);
  hal_gpio_mode(SENT_LED, PIN_OUTPUT);
  hal_gpio_mode(SIREN, PIN_OUTPUT);
  hal_gpio_mode(SMOKE, PIN_INPUT);

  on_press(LIGHT_BUTTON, IRQ_D2, on_light);
  on_press(VERIFY_BUTTON, IRQ_D3, on_verify);
  on_press(UPLOAD_BUTTON, IRQ_D4, on_upload);
  hal_irq_attach(IRQ_TICK, on_tick, 1);
  hal_tick_start(SAMPLE_PERIOD_MS);

  event_loop(&queue);
}
