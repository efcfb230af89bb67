// Students can read and include the files in provided/, but not change them.
#pragma once
#include <Arduino.h>

const int BUTTON = 2;
const int LAMP = 13;

/** Sets up the pins. `isr` then runs at each press. */
inline void setUpBoard(void (*isr)()) {
  pinMode(LAMP, OUTPUT);
  pinMode(BUTTON, INPUT_PULLUP);
  attachInterrupt(digitalPinToInterrupt(BUTTON), isr, FALLING);
}

inline void setLamp(bool lit) { digitalWrite(LAMP, lit ? HIGH : LOW); }
