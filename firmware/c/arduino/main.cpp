// The program around a sketch, and the calls that are only another name for the HAL's.
#include <avr/wdt.h>
#include <util/delay.h>

#include "core.h"

void (*arduino::afterLoop)();
bool arduino::hasFinishedSetup;

extern "C" void arduino_main() {
  init();
  setup();
  arduino::hasFinishedSetup = true;
  while (true) {
    loop();
    if (arduino::afterLoop) arduino::afterLoop();
  }
}

__attribute__((weak)) void yield() {}

void wdt_enable(uint8_t timeout) {
  if (timeout > WDTO_8S) hal_fault("wdt_enable: the timeout must be one of WDTO_15MS to WDTO_8S.");
  hal_watchdog_start(16 << timeout);
}
void wdt_reset() { hal_watchdog_feed(); }
void wdt_disable() { hal_watchdog_stop(); }

void _delay_ms(double ms) { hal_busy(ms); }
