// Each `case` in params makes one mistake. A comment marks the line that the fault must name.
#include <assert.h>
#include <irqlab.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CASE(name) if (hal_param_is("case", name))

typedef struct {
  int head;
  uint8_t bytes[8];
} ring_t;

static volatile int n, sink;
static ring_t ring;
static ring_t *volatile nowhere;
static void (*volatile callback)(void);
static const char *volatile text = "far too long for it";
char name[8];
int table[4];

static int depth(int level) { // recursion
  if (level == 0) return 0;
  const int below = depth(level - 1);
  sink = below;
  return below + 1;
}

__attribute__((noinline)) static void big_frame(void) { // big frame
  volatile char buffer[20000];
  buffer[n] = 1;
}

static void on_tick(void) {
  ring.bytes[ring.head++] = 1; // in an ISR
}

static int takes_two(int a, int b) { return a + b; }

int main(void) {
  n = hal_param_number("n");
  CASE("recursion") sink = depth(n);
  CASE("big frame") big_frame();
  CASE("null write") nowhere->head = 1; // null write
  CASE("null read") sink = nowhere->bytes[2]; // null read
  CASE("known null") *(int *)NULL = 1; // known null
  CASE("null in libc") sink = strlen((char *)nowhere); // null in libc
  CASE("null in the HAL") hal_print((char *)nowhere); // null in the HAL
  CASE("null call") callback(); // null call
  CASE("wrong call") (callback = (void (*)(void))takes_two), callback(); // wrong call
  CASE("address") *(volatile uint32_t *)n = 1; // address
  CASE("wide address") *(volatile uint64_t *)n = 1; // wide address
  CASE("fill") memset((void *)n, 0xff, n); // fill
  CASE("index") table[n] = 1; // index
  CASE("pointer") {
    int *cursor = table;
    cursor[n] = 1; // pointer
  }
  CASE("strcpy") strcpy(name, text); // strcpy
  CASE("memcpy") memcpy(name, text, n); // memcpy
  CASE("sprintf") sprintf(name, "%d", n); // sprintf
  CASE("divide") sink = 100 / n; // divide
  CASE("remainder") sink = 100ull % n; // remainder
  CASE("divide in libc") sink = div(1, n).quot; // divide in libc
  CASE("least") sink = INT32_MIN / n;
  CASE("assert") assert(n > 0); // assert
  CASE("abort") abort(); // abort
  CASE("priority") hal_irq_attach(IRQ_TICK, on_tick, n); // priority
  CASE("pin") hal_gpio_write(n, true); // pin
  CASE("no param") sink = hal_param_number("speed"); // no param
  CASE("no handler") hal_trace_handler_end(); // no handler
  CASE("window") hal_watchdog_start_window(10, n); // window
  CASE("budget") hal_trace_handler_start("job", NULL, 0, n); // budget
  CASE("unsent") hal_trace_unsent(n); // unsent
  static event_t slots[1];
  static event_queue_t queue;
  CASE("capacity") event_queue_init(&queue, &(event_queue_config_t){slots, n}); // capacity
  CASE("in an ISR") {
    hal_irq_attach(IRQ_TICK, on_tick, 1);
    hal_tick_start(1);
    while (ring.bytes[0] < 2) hal_sleep();
  }
  CASE("heap") {
    while ((nowhere = malloc(1024)) != NULL) sink++;
  }
  char note[24];
  snprintf(note, sizeof note, "%d", sink);
  hal_mark(note);
}
