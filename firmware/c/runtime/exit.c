// The ways in which the C library ends a program.
#include <irqlab/hal.h>
#include <string.h>

/** There is nothing to return to, so exit() spins, as a `main` that returns does. */
HAL_NORETURN void _Exit(int status) {
  while (true) {}
}

HAL_NORETURN void abort(void) { hal_fault("abort() was called"); }

HAL_NORETURN void __assert_fail(const char *condition, const char *file, int line,
                                const char *function) {
  char message[200] = "assertion failed: ";
  strlcat(message, condition, sizeof message);
  hal_fault(message);
}
