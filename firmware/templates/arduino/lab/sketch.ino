#include "board.h"

void onPress() {
  // The lamp never goes off again. That is your task.
  setLamp(true);
}

void setup() { setUpBoard(onPress); }

void loop() {}
