// Each `case` in params shares a variable with an ISR in one way, rightly or wrongly.
#include <irqlab.h>
#include <stdatomic.h>
#include <stdlib.h>

#define CASE(name) if (hal_param_is("case", name))

static bool flag;
static volatile bool safe_flag;
static int plain_ticks;
static struct {
  int id;
  bool ready;
} device;
static volatile uint32_t count, counts[4], sink, spins;
static volatile uint64_t wide, written;

static atomic_uint total;
static _Atomic uint64_t atomic_wide;

static void on_tick(void) {
  total++;
  atomic_wide += 0x100000001;
  flag = safe_flag = device.ready = true;
  plain_ticks++;
  count++;
  counts[2]++;
  wide += 0x100000001;
  const uint64_t seen = written; // torn write
  if ((uint32_t)seen != seen >> 32) hal_mark("torn");
  hal_busy(rand() % 32 / 16000.0); // keeps the loops out of step with the tick
}

static bool has_elapsed(void) {
  return plain_ticks > 5; // through a call
}

static void check(uint64_t value) {
  if ((uint32_t)value != value >> 32) hal_mark("torn");
}

static void wait_for_ever(void) {
  while (sink == 0) {} // set-up
}

int main(void) {
  hal_irq_attach(IRQ_TICK, on_tick, 1);
  hal_tick_start(0.2513);
  CASE("wait") {
    while (!flag) {} // wait
  }
  CASE("clear and wait") {
    flag = false;
    while (!flag) spins++; // clear and wait
  }
  CASE("through a call") {
    while (!has_elapsed()) {}
  }
  CASE("member") {
    while (!device.ready) {} // member
  }
  CASE("superloop") {
    while (true) {
      if (flag) { // superloop
        flag = false;
        hal_mark("seen");
      }
    }
  }
  CASE("volatile") {
    while (!safe_flag) {}
  }
  CASE("sleeping") {
    while (!flag) hal_sleep();
  }
  CASE("only when asked") {
    while (count < 20) {
      if (sink && flag) spins++;
    }
  }
  CASE("torn") {
    while (count < 100) check(wide); // torn
  }
  CASE("masked") {
    while (count < 100) {
      const bool was_masked = hal_irq_save();
      const uint64_t copy = wide;
      hal_irq_restore(was_masked);
      check(copy);
    }
  }
  CASE("read twice") {
    while (count < 100) {
      uint64_t copy;
      do copy = wide;
      while (copy != wide);
      check(copy);
    }
  }
  CASE("torn write") {
    for (uint32_t turn = 0; count < 100; turn++) written = turn * 0x100000001;
  }
  CASE("increment") {
    for (int turn = 0; turn < 50000; turn++) count++; // increment
  }
  CASE("element") {
    for (int turn = 0; turn < 50000; turn++) counts[turn & 3] += 2; // element
  }
  CASE("copy and clear") {
    for (int turn = 0; turn < 50000; turn++) {
      const uint32_t copy = count;
      count = 0; // copy and clear
      sink += copy;
    }
  }
  CASE("add and clear") {
    for (int turn = 0; turn < 50000; turn++) {
      sink += count;
      count = 0; // add and clear
    }
  }
  CASE("pass and clear") {
    while (true) {
      hal_elapsed(count);
      count = 0; // pass and clear
    }
  }
  CASE("clear when asked") {
    for (int turn = 0; turn < 5000; turn++) {
      sink = count;
      if (hal_millis() & 1) count = 0;
    }
  }
  CASE("clear after a wait") {
    sink = count;
    hal_delay(1);
    count = 0;
  }
  CASE("atomic") {
    for (int turn = 0; turn < 10000; turn++) total++, check(atomic_wide);
    hal_irq_mask();
    if (total != 10000 + count) hal_mark("lost");
    hal_irq_unmask();
  }
  CASE("set-up") {
    wait_for_ever();
    hal_watchdog_start(100);
  }
  hal_mark("done");
}
