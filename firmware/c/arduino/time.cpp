// The clock is a counter in hardware, and an ISR that counts its overflows. The counter's latch
// holds one request, so whatever keeps that ISR from running for over 1 ms makes the clock lose time.
#include <avr/sleep.h>

#include "core.h"

namespace {

const uint32_t OVERFLOW_US = 1024;

volatile uint32_t countedMs;
volatile uint32_t countedUs;
/** What `countedMs` leaves out. When it makes a whole millisecond, millis() skips a value. */
uint32_t leftOverUs;

void onOverflow() {
  countedUs += OVERFLOW_US;
  leftOverUs += OVERFLOW_US - 1000;
  if (leftOverUs < 1000) countedMs += 1;
  else {
    countedMs += 2;
    leftOverUs -= 1000;
  }
}

/** What the counter had as it stopped for each sleep, until that makes a whole overflow. */
uint32_t beforeSleepUs;

void setCounterClock(bool runs) {
  if (runs) return uno_counter_start();
  // The counter starts again from 0, and micros() must not go back.
  const uint32_t sinceUs = uno_counter_read() % OVERFLOW_US;
  hal_tick_stop();
  countedUs += sinceUs;
  beforeSleepUs += sinceUs;
  if (beforeSleepUs < OVERFLOW_US) return;
  beforeSleepUs -= OVERFLOW_US;
  countedUs -= OVERFLOW_US;
  onOverflow();
}

uint32_t readMicros() {
  uint32_t counted, since;
  // Again if the ISR ran between the two reads.
  do {
    counted = countedUs;
    since = uno_counter_read();
  } while (counted != countedUs);
  return counted + since;
}

uint8_t sleepMode = SLEEP_MODE_IDLE;
volatile bool maySleep;

}

void init() {
  // Not 0 if the scenario has an `uptime`.
  countedMs = hal_millis();
  countedUs = countedMs * 1000;
  arduino::attach(IRQ_TICK, onOverflow, setCounterClock);
  uno_counter_start();
}

unsigned long millis() {
  arduino::noteInput();
  return countedMs;
}

unsigned long micros() {
  arduino::noteInput();
  return readMicros();
}

void delay(unsigned long ms) {
  // While the clock stands still, micros() jumps back every 1024 µs. In steps of 1 ms that looks like
  // a very long time, so a delay() in an ISR ends within about 2 ms, as on an Uno.
  const bool clockRuns = uno_irq_can_run(IRQ_TICK);
  const uint32_t longestStepMs = clockRuns ? 1000000 : 1;
  uint32_t from = readMicros();
  while (ms > 0) {
    const uint32_t stepMs = min(ms, longestStepMs);
    const uint32_t stepUs = stepMs * 1000;
    yield();
    for (uint32_t passed; (passed = readMicros() - from) < stepUs;) {
      if (clockRuns) uno_delay_us(stepUs - passed);
    }
    from += stepUs;
    ms -= stepMs;
  }
}

void delayMicroseconds(unsigned int us) {
  // An Uno counts quarters of a microsecond in 16 bits. The call itself takes the first microsecond.
  us %= 16384;
  if (us > 1) uno_busy_ns(us * 1000 - 1500);
}

void set_sleep_mode(uint8_t mode) { sleepMode = mode; }
void sleep_enable() { maySleep = true; }
void sleep_disable() { maySleep = false; }

void sleep_cpu() {
  if (!maySleep) return;
  if (sleepMode == SLEEP_MODE_IDLE) return hal_sleep();
  const bool wasMasked = hal_irq_save();
  arduino::setClocks(false);
  hal_sleep();
  arduino::setClocks(true);
  hal_irq_restore(wasMasked);
}

void sleep_mode() {
  sleep_enable();
  sleep_cpu();
  sleep_disable();
}
