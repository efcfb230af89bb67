#include <irqlab.h>
#include "board.h"

static void on_press(void) {
  // The lamp never goes off again. That is your task.
  set_lamp(true);
}

int main(void) {
  set_up(on_press);
  while (true) hal_sleep();
}
