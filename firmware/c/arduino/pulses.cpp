// Pulses that software makes or times: tone(), pulseIn(), shiftOut() and shiftIn().
#include "core.h"

namespace {

const int NO_PIN = -1;
const long ENDLESS = -1;
volatile int tonePin = NO_PIN;
volatile long togglesLeft;
bool toneLevel;
volatile uint32_t halfPeriodWanted;
uint32_t halfPeriodRunning;

void startToneTimer() {
  halfPeriodRunning = halfPeriodWanted;
  hal_timer_every(IRQ_TIMER2, halfPeriodRunning * (1.0 / 16000));
}

void setToneClock(bool runs) {
  if (!runs) hal_timer_stop(IRQ_TIMER2);
  else if (tonePin != NO_PIN) startToneTimer();
}

void stopTone() {
  hal_timer_stop(IRQ_TIMER2);
  hal_irq_clear(IRQ_TIMER2);
  arduino::releaseTimer(arduino::TONE_TIMER);
  arduino::setLevel(tonePin, toneLevel = LOW);
  tonePin = NO_PIN;
}

void onHalfPeriod() {
  if (togglesLeft == 0) return stopTone();
  if (togglesLeft != ENDLESS) togglesLeft -= 1;
  arduino::setLevel(tonePin, toneLevel = !toneLevel);
  // Only now: a loop may ask for another pitch at every turn, and the timer would never expire.
  if (halfPeriodWanted != halfPeriodRunning) startToneTimer();
}

/** In cycles of 16 MHz: what an 8-bit timer makes of it, with the least prescaler that is enough. */
uint32_t halfPeriodOf(uint16_t hz) {
  const uint32_t wanted = hz == 0 ? 255 * 1024 : 8000000 / hz;
  const uint32_t prescalers[] = {1, 8, 32, 64, 128, 256};
  for (uint32_t prescaler : prescalers) {
    if (wanted / prescaler <= 256) return wanted / prescaler * prescaler;
  }
  return ((wanted / 1024 - 1) % 256 + 1) * 1024;
}

/** False if the pin is not at that level within `timeoutUs` of `startUs`. */
bool waitForLevel(uint8_t pin, bool level, uint32_t startUs, uint32_t timeoutUs) {
  // A loop that reads only milliseconds can be skipped, so it waits out all that it can.
  const uint32_t wholeMs = (timeoutUs - min(hal_micros() - startUs, timeoutUs)) / 1000;
  for (const uint32_t fromMs = hal_millis(); hal_elapsed(fromMs) < wholeMs;) {
    if (arduino::levelOf(pin) == level) return true;
  }
  while (hal_micros() - startUs < timeoutUs) {
    if (arduino::levelOf(pin) == level) return true;
  }
  return false;
}

}

void tone(uint8_t pin, unsigned int hz, unsigned long durationMs) {
  arduino::checkPin("tone", pin);
  const uint32_t halfPeriod = halfPeriodOf(hz);
  const long toggles = durationMs > 0 ? 2 * (uint16_t)hz * durationMs / 1000 : ENDLESS;
  const bool wasMasked = hal_irq_save();
  if (tonePin == NO_PIN || tonePin == pin) {
    togglesLeft = toggles;
    halfPeriodWanted = halfPeriod;
  }
  if (tonePin == NO_PIN) {
    tonePin = pin;
    arduino::takeTimer(arduino::TONE_TIMER);
    pinMode(pin, OUTPUT);
    arduino::attach(IRQ_TIMER2, onHalfPeriod, setToneClock);
    startToneTimer();
  }
  hal_irq_restore(wasMasked);
}

void noTone(uint8_t pin) {
  arduino::checkPin("noTone", pin);
  const bool wasMasked = hal_irq_save();
  if (tonePin == pin) stopTone();
  else arduino::setLevel(pin, LOW);
  hal_irq_restore(wasMasked);
}

unsigned long pulseIn(uint8_t pin, uint8_t level, unsigned long timeoutUs) {
  arduino::checkPin("pulseIn", pin);
  const uint32_t startUs = hal_micros();
  // A pulse that has begun already does not count.
  if (!waitForLevel(pin, !level, startUs, timeoutUs)) return 0;
  if (!waitForLevel(pin, level, startUs, timeoutUs)) return 0;
  const uint32_t beganUs = hal_micros();
  return waitForLevel(pin, !level, startUs, timeoutUs) ? hal_micros() - beganUs : 0;
}

unsigned long pulseInLong(uint8_t pin, uint8_t level, unsigned long timeoutUs) {
  return pulseIn(pin, level, timeoutUs);
}

void shiftOut(uint8_t dataPin, uint8_t clockPin, uint8_t bitOrder, uint8_t value) {
  for (int sent = 0; sent < 8; sent++) {
    digitalWrite(dataPin, bitRead(value, bitOrder == LSBFIRST ? sent : 7 - sent));
    digitalWrite(clockPin, HIGH);
    digitalWrite(clockPin, LOW);
  }
}

uint8_t shiftIn(uint8_t dataPin, uint8_t clockPin, uint8_t bitOrder) {
  uint8_t value = 0;
  for (int taken = 0; taken < 8; taken++) {
    digitalWrite(clockPin, HIGH);
    bitWrite(value, bitOrder == LSBFIRST ? taken : 7 - taken, digitalRead(dataPin));
    digitalWrite(clockPin, LOW);
  }
  return value;
}
