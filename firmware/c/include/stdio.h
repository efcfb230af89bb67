// The C library's <stdio.h>. Where the compiler knows a buffer's size, writing past it is a fault.
#ifndef IRQLAB_STDIO_H
#define IRQLAB_STDIO_H

#include_next <stdio.h>

#if defined(__IRQLAB__) && !defined(__cplusplus)
#define sprintf(to, ...) __builtin___sprintf_chk(to, 0, __builtin_object_size(to, 1), __VA_ARGS__)
#endif

#endif
