// Connects the C library's three streams to the UART. libc would ask an operating system for these.
#include <irqlab/hal.h>
#include <stdio.h>
#include <wasi/api.h>

#define SYSTEM_CALL(name) __imported_wasi_snapshot_preview1_##name

/** A buffer would hold text back until the next line break. */
__attribute__((constructor(101))) static void unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }

int SYSTEM_CALL(fd_write)(int fd, const __wasi_ciovec_t *parts, size_t count, size_t *written) {
  *written = 0;
  for (size_t part = 0; part < count; part++) {
    if (parts[part].buf_len > 0) hal_write(parts[part].buf, parts[part].buf_len);
    *written += parts[part].buf_len;
  }
  return 0;
}

/** Polls until one byte has come. */
int SYSTEM_CALL(fd_read)(int fd, const __wasi_iovec_t *parts, size_t count, size_t *read) {
  while (parts->buf_len == 0 && --count > 0) parts++;
  *read = 0;
  if (parts->buf_len == 0) return 0;
  int byte;
  do byte = hal_uart_receive();
  while (byte < 0);
  parts->buf[0] = (uint8_t)byte;
  *read = 1;
  return 0;
}

int SYSTEM_CALL(fd_fdstat_get)(int fd, __wasi_fdstat_t *stat) {
  *stat = (__wasi_fdstat_t){.fs_filetype = __WASI_FILETYPE_CHARACTER_DEVICE};
  return 0;
}

int SYSTEM_CALL(fd_seek)(int fd, int64_t offset, int whence, uint64_t *position) {
  return __WASI_ERRNO_SPIPE;
}

int SYSTEM_CALL(fd_close)(int fd) { return 0; }
