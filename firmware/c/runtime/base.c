// What every program is linked with. It comes first among the library's objects.
#include <irqlab/hal.h>

/** The functions before this one in the linked program are the user's. */
void irqlab_library_begins(void) {}

volatile uint32_t hal_retained[64];

/** The toolchain puts these two around each atomic operation. */
int irqlab_atomic_begin(void) { return hal_irq_save(); }
void irqlab_atomic_end(int was_masked) { hal_irq_restore(was_masked); }

// WebAssembly copies or fills a block in one instruction, which no interrupt could split. The meter
// puts calls of these two in its place.

typedef uint32_t __attribute__((may_alias, aligned(1))) word_t;

__attribute__((no_builtin)) void irqlab_copy(uint8_t *to, const uint8_t *from, size_t size) {
  if ((uintptr_t)to - (uintptr_t)from < size) {
    // The source's end would be overwritten before it was read.
    while (size-- > 0) to[size] = from[size];
    return;
  }
  for (; size >= 16; size -= 16, to += 16, from += 16) {
    ((word_t *)to)[0] = ((const word_t *)from)[0];
    ((word_t *)to)[1] = ((const word_t *)from)[1];
    ((word_t *)to)[2] = ((const word_t *)from)[2];
    ((word_t *)to)[3] = ((const word_t *)from)[3];
  }
  while (size-- > 0) *to++ = *from++;
}

__attribute__((no_builtin)) void irqlab_fill(uint8_t *to, int byte, size_t size) {
  for (; size >= 4; size -= 4, to += 4) *(word_t *)to = 0x01010101u * (uint8_t)byte;
  while (size-- > 0) *to++ = (uint8_t)byte;
}
