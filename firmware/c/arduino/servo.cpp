#include <Servo.h>

#include "core.h"

uint8_t Servo::attach(int newPin, int newMinUs, int newMaxUs) {
  arduino::checkPin("Servo.attach", newPin);
  if (pin != newPin) detach();
  pin = newPin;
  minUs = newMinUs;
  maxUs = newMaxUs;
  arduino::takeTimer(arduino::SERVO_TIMER);
  pinMode(pin, OUTPUT);
  writeMicroseconds(pulseUs);
  return 0;
}

void Servo::detach() {
  if (!attached()) return;
  // A pulse that was cut short would ask for another angle.
  for (uint32_t start = hal_micros(); arduino::levelOf(pin) && hal_micros() - start < 20000;) {}
  arduino::setServoPulse(pin, 0);
  pin = -1;
}

void Servo::write(int angle) {
  writeMicroseconds(angle < MIN_PULSE_WIDTH ? map(constrain(angle, 0, 180), 0, 180, minUs, maxUs) : angle);
}

void Servo::writeMicroseconds(int us) {
  pulseUs = constrain(us, minUs, maxUs);
  if (attached()) arduino::setServoPulse(pin, pulseUs);
}

int Servo::read() { return (map(pulseUs, minUs, maxUs, 0, 360) + 1) / 2; }
