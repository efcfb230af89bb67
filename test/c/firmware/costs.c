// Marks the end of each kernel of test/cases/c-costs.
#include <irqlab.h>

#include "kernels.c"

#define RUN(kernel) (call = kernel, call(), hal_mark(#kernel))

int main(void) {
  static void (*volatile call)(void);
  RUN(fill);
  RUN(crc32);
  RUN(insertion_sort);
  RUN(float_filter);
  RUN(sines);
  RUN(format);
  RUN(copy_block);
  printf("%u %.4f", (unsigned)sink, fsink);
}
