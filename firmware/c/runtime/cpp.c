// What C++ needs beneath it, under the names that the compiler gives them. There are no exceptions.
#include <irqlab/hal.h>
#include <stdlib.h>

#define REPLACEABLE __attribute__((weak))

/** new and new[] */
REPLACEABLE void *_Znwm(size_t size) {
  void *memory = malloc(size);
  if (memory == NULL) hal_fault("out of memory: the heap has no room for this new");
  return memory;
}
REPLACEABLE void *_Znam(size_t size) { return _Znwm(size); }

/** delete and delete[], without and with a size */
REPLACEABLE void _ZdlPv(void *memory) { free(memory); }
REPLACEABLE void _ZdaPv(void *memory) { _ZdlPv(memory); }
REPLACEABLE void _ZdlPvm(void *memory, size_t size) { _ZdlPv(memory); }
REPLACEABLE void _ZdaPvm(void *memory, size_t size) { _ZdlPv(memory); }

/** It stands in a class's table for each pure virtual function. */
HAL_NORETURN void __cxa_pure_virtual(void) { hal_fault("a pure virtual function was called"); }
