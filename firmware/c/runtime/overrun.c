// What the checked functions of our <string.h> and <stdio.h> call, with the size of the buffer.
#include <irqlab/hal.h>
#include <stdarg.h>
#include <stdio.h>

HAL_NORETURN void irqlab_overrun(const char *call, size_t needed, size_t room);

static void check(const char *call, size_t needed, size_t room) {
  if (needed > room) irqlab_overrun(call, needed, room);
}

void *__memcpy_chk(void *to, const void *from, size_t size, size_t room) {
  check("memcpy", size, room);
  return __builtin_memcpy(to, from, size);
}

void *__memmove_chk(void *to, const void *from, size_t size, size_t room) {
  check("memmove", size, room);
  return __builtin_memmove(to, from, size);
}

void *__memset_chk(void *to, int byte, size_t size, size_t room) {
  check("memset", size, room);
  return __builtin_memset(to, byte, size);
}

char *__strcpy_chk(char *to, const char *from, size_t room) {
  check("strcpy", __builtin_strlen(from) + 1, room);
  return __builtin_strcpy(to, from);
}

char *__strncpy_chk(char *to, const char *from, size_t size, size_t room) {
  check("strncpy", size, room);
  return __builtin_strncpy(to, from, size);
}

char *__strcat_chk(char *to, const char *from, size_t room) {
  check("strcat", __builtin_strlen(to) + __builtin_strlen(from) + 1, room);
  return __builtin_strcat(to, from);
}

int __sprintf_chk(char *to, int flags, size_t room, const char *format, ...) {
  va_list values;
  va_start(values, format);
  const int length = vsnprintf(to, room, format, values);
  va_end(values);
  check("sprintf", (size_t)length + 1, room);
  return length;
}
