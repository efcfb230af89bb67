// The C library as a sketch sees it: the standard one, with what an AVR's adds.
#ifndef IRQLAB_AVR_LIBC_H
#define IRQLAB_AVR_LIBC_H

#include <avr/io.h>
#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define M_E 2.718281828459045
#define M_LN2 0.6931471805599453
#define M_LN10 2.302585092994046
#define M_PI 3.141592653589793
#define M_PI_2 (M_PI / 2)
#define M_PI_4 (M_PI / 4)
#define M_1_PI (1 / M_PI)
#define M_2_PI (2 / M_PI)
#define M_SQRT1_2 (M_SQRT2 / 2)
#define M_SQRT2 1.4142135623730951

// On an AVR these are functions, which also take a whole number.
#undef isnan
#undef isinf
#define isnan(x) __builtin_isnan((double)(x))
#define isinf(x) __builtin_isinf_sign((double)(x))

#undef RAND_MAX
#define RAND_MAX 0x7fff
#define RANDOM_MAX 0x7fffffff

#ifdef __cplusplus
extern "C" {
#endif

static inline double square(double x) { return x * x; }

char *itoa(int value, char *text, int base);
char *utoa(unsigned value, char *text, int base);
char *ltoa(long value, char *text, int base);
char *ultoa(unsigned long value, char *text, int base);
/** At least `width` characters. A negative width puts the spaces on the right. */
char *dtostrf(double value, signed char width, unsigned char decimals, char *text);

char *strupr(char *text);
char *strlwr(char *text);
char *strrev(char *text);
char *strsep(char **text, const char *separators);
int strcasecmp(const char *a, const char *b);
int strncasecmp(const char *a, const char *b, size_t most);
size_t strlcpy(char *to, const char *from, size_t size);
size_t strlcat(char *to, const char *from, size_t size);

long random(void);
void srandom(unsigned long seed);

#ifdef __cplusplus
}
#endif

#endif
