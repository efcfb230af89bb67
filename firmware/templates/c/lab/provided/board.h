// Students can read and include the files in provided/, but not change them.
#pragma once
#include <stdbool.h>

/** Sets up the pins. `isr` then runs at each press. */
void set_up(void (*isr)(void));
void set_lamp(bool lit);
