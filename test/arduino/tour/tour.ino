// The scenario's `part` chooses what it does. The other tab has the parts that use a library.
#include <avr/sleep.h>
#include <avr/wdt.h>
#include <irqlab.h>
#include <util/atomic.h>

#define SHOW(value) (Serial.print(value), Serial.print(' '))
#define PART(name) if (hal_param_is("part", #name)) name()

volatile int runs, counter;

void setup() {
  Serial.begin(115200);
  PART(delayInIsr); PART(nested); PART(printInIsr); PART(maskInIsr); PART(detached); PART(lowLevel);
  PART(clockSteps); PART(pulses); PART(idioms); PART(forgotOutput); PART(analog); PART(badPin);
  PART(stopWatchdog); PART(neverFed); PART(asleep); PART(race); PART(overrun);
  PART(servo); PART(servoOnAnalog); PART(screen); PART(noInterrupt); PART(analogAsDigital); PART(openAnalog);
  PART(deepSleep); PART(waitForText); PART(longDelay); PART(flashTable);
  if (hal_param_is("part", "hang"))
    for (byte i = 0; i <= 255 + runs; i++) counter++; // hang
}

void loop() {} // loop

void timeIsr(void (*isr)()) {
  pinMode(2, OUTPUT);
  attachInterrupt(digitalPinToInterrupt(2), isr, RISING);
  unsigned long start = millis();
  digitalWrite(2, HIGH);
  delay(2);
  SHOW(millis() - start);
}

void delayInIsr() { timeIsr([] { delay(1000); }); }
void nested() { timeIsr([] { interrupts(); delay(20); }); }
void printInIsr() { timeIsr([] { for (int i = 0; i < 100; i++) Serial.write('.'); }); }
void maskInIsr() { timeIsr([] { noInterrupts(); }); }

void count() { runs++; }

void detached() {
  attachInterrupt(1, count, RISING);
  delay(50);
  detachInterrupt(1);
  SHOW(runs);
  delay(100);
  attachInterrupt(1, [] { runs += 10; }, RISING);
  SHOW(runs);
}

void noInterrupt() {
  attachInterrupt(digitalPinToInterrupt(5), count, RISING); // pin 5
  attachInterrupt(2, count, RISING); // interrupt 2
}

void analogAsDigital() {
  pinMode(A2, INPUT_PULLUP);
  pinMode(19, OUTPUT);
  SHOW(digitalRead(A1));
  SHOW(analogRead(A2));
  while (digitalRead(A2)) {}
  SHOW(analogRead(A2));
  digitalWrite(A5, HIGH);
  while (!digitalRead(A2)) {}
  digitalWrite(A5, LOW);
}

void openAnalog() {
  digitalRead(A3);
  digitalWrite(A4, HIGH);
}

void waitForText() {
  while (!Serial.available()) {} // no text
}

void longDelay() { delay(30000); }

void flashTable() {
  static const int lengths[] PROGMEM = {4, -8};
  int length = pgm_read_word_near(lengths + 1);
  SHOW(length);
}

void lowLevel() {
  attachInterrupt(1, [] { if (++runs == 3) detachInterrupt(1); }, LOW);
  SHOW(runs);
}

void clockSteps() {
  unsigned long last = millis(), lastUs = micros();
  for (int step = 0; step < 90;) {
    unsigned long now = millis(), us = micros();
    if (now - last > 1) SHOW(now);
    if (us - lastUs > 100 || us % 4) SHOW("bad");
    step += now != last;
    last = now;
    lastUs = micros();
  }
}

void pulses() {
  SHOW((pulseIn(3, HIGH) + 5) / 10);
  SHOW((pulseInLong(3, LOW) + 5) / 10);
  SHOW(pulseIn(3, HIGH, 100));
  pinMode(4, INPUT_PULLUP);
  pinMode(5, OUTPUT);
  SHOW(shiftIn(4, 5, MSBFIRST));
}

void idioms() {
  randomSeed(analogRead(A5));
  digitalWrite(4, HIGH);
  SHOW(digitalRead(4));
  digitalWrite(A3, HIGH);
  analogRead(A3);
  digitalWrite(2, HIGH);
  attachInterrupt(0, count, FALLING);
  digitalWrite(13, HIGH);
  pinMode(13, OUTPUT);
  delay(3000);
  while (millis() < 8000) {}
}

void forgotOutput() {
  digitalWrite(13, HIGH); // no pinMode
}

void analog() {
  unsigned long start = micros();
  int reading = analogRead(0);
  SHOW((micros() - start) / 10);
  SHOW(reading);
  analogReference(INTERNAL);
  SHOW(analogRead(A0));
}

void badPin() {
  pinMode(20, OUTPUT); // bad pin
}

void stopWatchdog() {
  wdt_enable(WDTO_15MS);
  wdt_disable();
}

void neverFed() { wdt_enable(WDTO_15MS); }

void asleep() {
  attachInterrupt(1, count, RISING);
  delay(5);
  set_sleep_mode(SLEEP_MODE_PWR_DOWN);
  sleep_mode();
  SHOW(millis());
}

void deepSleep() {
  attachInterrupt(1, count, RISING);
  tone(8, 1000);
  Serial.print("going to sleep ");
  set_sleep_mode(SLEEP_MODE_PWR_DOWN);
  unsigned long before = micros();
  sleep_mode();
  SHOW(runs);
  SHOW(micros() - before < 200);
}

void race() {
  hal_irq_attach(IRQ_TIMER1, [] { counter++; }, 1);
  hal_timer_every(IRQ_TIMER1, 0.0137);
  for (int i = 0; i < 2000; i++) {
    ATOMIC_BLOCK(ATOMIC_RESTORESTATE) { counter++; }
  }
  for (int i = 0; i < 2000; i++) counter++; // unguarded
}
