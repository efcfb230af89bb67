// The C library's <string.h>. Where the compiler knows a buffer's size, writing past it is a fault.
#ifndef IRQLAB_STRING_H
#define IRQLAB_STRING_H

#include_next <string.h>

#if defined(__IRQLAB__) && !defined(__cplusplus)
#define CHECKED extern inline __attribute__((always_inline, gnu_inline))
#define ROOM(buffer) __builtin_object_size(buffer, 0)

CHECKED void *memcpy(void *to, const void *from, size_t size) {
  return __builtin___memcpy_chk(to, from, size, ROOM(to));
}
CHECKED void *memmove(void *to, const void *from, size_t size) {
  return __builtin___memmove_chk(to, from, size, ROOM(to));
}
CHECKED void *memset(void *to, int byte, size_t size) {
  return __builtin___memset_chk(to, byte, size, ROOM(to));
}
CHECKED char *strcpy(char *to, const char *from) { return __builtin___strcpy_chk(to, from, ROOM(to)); }
CHECKED char *strncpy(char *to, const char *from, size_t size) {
  return __builtin___strncpy_chk(to, from, size, ROOM(to));
}
CHECKED char *strcat(char *to, const char *from) { return __builtin___strcat_chk(to, from, ROOM(to)); }

#undef CHECKED
#undef ROOM
#endif

#endif
