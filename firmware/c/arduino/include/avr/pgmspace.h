// An AVR reads its flash with instructions of their own. Here, constants are read like any variable.
#ifndef IRQLAB_AVR_PGMSPACE_H
#define IRQLAB_AVR_PGMSPACE_H

#include <avr/libc.h>

#define PROGMEM
#define PGM_P const char *
#define PSTR(text) (text)

#define IRQLAB_READ(type, address) \
  ({ type read_; __builtin_memcpy(&read_, (const void *)(address), sizeof read_); read_; })

#define pgm_read_byte(address) IRQLAB_READ(uint8_t, address)
#define pgm_read_dword(address) IRQLAB_READ(uint32_t, address)
#define pgm_read_float(address) IRQLAB_READ(float, address)
#define pgm_read_ptr(address) IRQLAB_READ(void *, address)

#ifdef __cplusplus
// An AVR's pointer is a word, so sketches read tables of pointers with pgm_read_word().
extern "C++" {
inline uint16_t pgm_read_word(const void *address) { return IRQLAB_READ(uint16_t, address); }
// On an Uno an int is a word too, and gets its sign back when the result is stored in one.
inline int pgm_read_word(const int *address) { return *address; }
template <class T> uintptr_t pgm_read_word(T *const *address) { return (uintptr_t)*address; }
}
#else
#define pgm_read_word(address) IRQLAB_READ(uint16_t, address)
#endif

#define pgm_read_byte_near pgm_read_byte
#define pgm_read_word_near pgm_read_word
#define pgm_read_dword_near pgm_read_dword
#define pgm_read_float_near pgm_read_float
#define pgm_read_ptr_near pgm_read_ptr

#define memcmp_P memcmp
#define memcpy_P memcpy
#define snprintf_P snprintf
#define sprintf_P sprintf
#define sscanf_P sscanf
#define strcasecmp_P strcasecmp
#define strcat_P strcat
#define strchr_P strchr
#define strcmp_P strcmp
#define strcpy_P strcpy
#define strlcpy_P strlcpy
#define strlen_P strlen
#define strncat_P strncat
#define strncmp_P strncmp
#define strncpy_P strncpy
#define strstr_P strstr
#define vsnprintf_P vsnprintf

#endif
