// This file is laid over the lab's sketch.ino, so its includes start at the lab's folder.
#include "board.h"

const unsigned long LIT_MS = 1000;

volatile bool pressed = false;
bool lit = false;
unsigned long litAt = 0;

void onPress() { pressed = true; }

void setup() { setUpBoard(onPress); }

void loop() {
  if (pressed) {
    pressed = false;
    litAt = millis();
    lit = true;
    setLamp(true);
  }
  if (lit && millis() - litAt >= LIT_MS) {
    lit = false;
    setLamp(false);
  }
}
