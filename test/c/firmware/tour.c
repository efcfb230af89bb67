// Each `case` in params uses one part of the HAL or of the C library.
#include <irqlab.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define CASE(name) if (hal_param_is("case", name))

static volatile uint32_t ticks;
static int boots = 10;

static void count(void) { ticks++; }

static void send_next(void) {
  static const char *next = "año";
  if (*next) hal_uart_send(*next++);
}

__attribute__((noinline)) static void blink(void) { // blink
  hal_gpio_write(D13, true); // first
  hal_gpio_write(D13, false); // second
}

/** It calls no other function, so its array lies below the stack pointer. */
__attribute__((noinline)) static int sum_on_stack(int fill) {
  volatile int words[16];
  for (int index = 0; index < 16; index++) words[index] = fill;
  int sum = 0;
  for (int index = 0; index < 16; index++) sum += words[index];
  return sum;
}

static void use_stack(void) { ticks += sum_on_stack(7) > 0; }

static void slow_handler(int32_t data) {
  hal_busy(data); // guilty
}

static volatile uint32_t *delay_counter;
static void disturb(void) { *delay_counter += 700; }

int main(void) {
  CASE("pins") {
    hal_gpio_mode(D2, PIN_PULLUP);
    hal_gpio_mode(D4, PIN_PULLDOWN);
    hal_pwm_write(D9, 0.25, 100);
    hal_adc_start(A5);
    hal_delay(1);
    printf("%d %d %.2f %.2f", hal_gpio_read(D2), hal_gpio_read(D4), hal_adc_result(), hal_adc_read(A5));
    hal_delay(100);
    hal_pwm_stop(D9);
  }
  CASE("timers") {
    hal_irq_attach(IRQ_TIMER3, count, 1);
    hal_irq_attach(IRQ_TICK, count, 1);
    hal_timer_once(IRQ_TIMER3, 2);
    hal_tick_start(10);
    hal_worker_start(30, -7);
    const uint32_t from = hal_millis();
    int32_t result;
    while (!hal_worker_take(&result)) {}
    hal_tick_stop();
    hal_delay(50);
    printf("%lu %lu %d", (unsigned long)ticks, (unsigned long)hal_elapsed(from), (int)result);
  }
  CASE("libc") {
    int *numbers = calloc(3, sizeof *numbers);
    scanf("%d %d", &numbers[0], &numbers[1]);
    printf("%d|%5.2f|%lld|%s|", numbers[0] + numbers[1], sqrt(numbers[0]), 1LL << 40, "ñ");
    putchar('!');
    exit(0);
  }
  CASE("bytes") {
    hal_irq_attach(IRQ_UART, send_next, 1);
    hal_uart_interrupt_on(UART_SENT);
    send_next();
  }
  CASE("boots") {
    char note[32];
    sprintf(note, "%d %d %d", ++boots, (int)++hal_retained[63], hal_reset_cause());
    hal_mark(note);
    if (hal_retained[63] == 1) hal_reset();
    if (hal_retained[63] == 2) hal_watchdog_start_window(50, 10), hal_watchdog_feed();
  }
  CASE("own queue") {
    const hal_trace_queue_t queue = hal_trace_queue("ring", 1);
    hal_trace_posted(queue, 0, "job", 500);
    hal_trace_taken(queue, 0);
    if (hal_reset_cause() == RESET_POWER_ON) hal_watchdog_start(100);
    hal_trace_handler_start("job", slow_handler, 500, NO_BUDGET);
    slow_handler(500);
    hal_trace_handler_end();
  }
  CASE("steps") {
    hal_trace_calls(true);
    hal_gpio_mode(D13, PIN_OUTPUT);
    hal_delay(5);
    while (true) blink();
  }
  CASE("blink without delay") {
    hal_gpio_mode(D13, PIN_OUTPUT);
    hal_watchdog_start(250);
    hal_irq_attach(IRQ_TICK, count, 1);
    hal_tick_start(7.31);
    for (uint32_t last = 0;;) {
      hal_watchdog_feed();
      for (hal_pin_t pin = D2; pin <= D3; pin++) {
        const bool was_masked = hal_irq_save();
        if (ticks > 20) ticks = 0;
        hal_irq_restore(was_masked);
      }
      if (hal_millis() - last < 100) continue;
      last += 100;
      hal_gpio_write(D13, !hal_gpio_read(D13));
    }
  }
  CASE("counting") {
    hal_irq_attach(IRQ_TICK, count, 1);
    hal_tick_start(3);
    uint32_t turns = 0;
    float level = 0;
    while (ticks < 10) turns++;
    while (ticks < 20) level += 0.5f;
    while (ticks < 30) hal_retained[0]++;
    printf("%u %.1f %u", (unsigned)turns, level, (unsigned)hal_retained[0]);
  }
  CASE("delay") {
    static volatile uint32_t shared;
    const int form = hal_param_number("form"), n = hal_param_number("n");
    delay_counter = &shared;
    hal_irq_attach(IRQ_TICK, disturb, 1);
    hal_tick_start(0.93);
    switch (form) {
      case 0: for (volatile int i = 0; i < 40000; i++); break;
      case 1: for (volatile unsigned long i = n; i > 0; i--); break;
      case 2: { volatile uint16_t i = n; while (i--); } break;
      case 3: { volatile int16_t i = 30000; while (++i != (int16_t)n); } break;
      case 4: for (int ms = 0; ms < 40; ms++) for (volatile int i = 0; i <= 1000; i++); break;
      case 5: for (int i = 0; i < n; i++) __asm__ volatile(""); break;
      case 6: for (shared = 0; shared < n; shared++); break;
      case 7: for (volatile uint32_t i = -n; i >= 5; i++); break;
      case 8: for (volatile uint8_t i = 0; i < n; i++) {} // It never ends.
    }
    printf("%u %u", (unsigned)hal_micros(), (unsigned)shared);
  }
  CASE("red zone") {
    hal_irq_attach(IRQ_TICK, use_stack, 1);
    hal_tick_start(0.1);
    int wrong = 0;
    while (ticks < 50) wrong += sum_on_stack(1) != 16;
    hal_tick_stop();
    printf("%d", wrong);
  }
  CASE("stands still") {
    while (hal_millis() < 5) {} // stands still
  }
  CASE("many slots") {
    for (;;) hal_trace_posted(hal_trace_queue("big", 1000000), 999999, "job", 0);
  }
}
