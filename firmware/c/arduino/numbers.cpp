// Arithmetic, random numbers, and numbers as text, each with the results that an Uno gives.
#include "core.h"

namespace {

/** Park and Miller's "minimal standard" generator. */
uint32_t nextRandom(uint32_t &state) {
  if (state == 0) state = 123459876;
  const int64_t next = (int64_t)(int32_t)state * 16807 % RANDOM_MAX;
  return state = next < 0 ? next + RANDOM_MAX : next;
}

uint32_t randomState = 1, randState = 1;

/** A float has no more digits than these. */
const int FLOAT_DIGITS = 8;

/** Writes the digits of a value that is not negative, rounded half up. */
void writeDecimal(double value, int decimals, char *text) {
  int wholeDigits = 1;
  double unit = 1;
  for (; value >= 10 * unit; unit *= 10) wholeDigits++;
  int zeros = 0;
  for (; value > 0 && value < unit && zeros <= decimals; unit /= 10) zeros++;
  const int wanted = wholeDigits + decimals;
  const int kept = min(wanted - zeros, FLOAT_DIGITS);
  for (int digit = 1; digit < kept; digit++) unit /= 10;
  if (kept == 0) unit *= 10;

  char digits[12];
  const int count = strlen(ultoa(kept < 0 ? 0 : value / unit + 0.5, digits, 10));
  const int padding = wanted - zeros - max(kept, 0);
  const int length = max(count + max(padding, 0), decimals + 1);
  const int first = length - count - max(padding, 0);
  for (int place = 0; place < length; place++) {
    if (place == length - decimals) *text++ = '.';
    *text++ = place >= first && place < first + count ? digits[place - first] : '0';
  }
  *text = 0;
}

}

long map(long value, long fromLow, long fromHigh, long toLow, long toHigh) {
  const long scaled = (unsigned long)(value - fromLow) * (toHigh - toLow);
  // An AVR divides by zero with no fault, and sketches that calibrate a sensor often do.
  if (fromHigh == fromLow) return toLow + (scaled < 0 ? 1 : -1);
  return toLow + scaled / (fromHigh - fromLow);
}

long random() { return nextRandom(randomState); }
long random(long limit) { return limit == 0 ? 0 : random() % limit; }
long random(long least, long limit) { return least < limit ? least + random(limit - least) : least; }
void srandom(unsigned long seed) { randomState = seed; }
void randomSeed(unsigned long seed) {
  if (seed != 0) srandom(seed);
}

int rand() { return nextRandom(randState) & RAND_MAX; }
void srand(unsigned seed) { randState = seed; }

char *ultoa(unsigned long value, char *text, int base) {
  char *end = text;
  if (base >= 2 && base <= 36) {
    do *end++ = "0123456789abcdefghijklmnopqrstuvwxyz"[value % base];
    while (value /= base);
  }
  *end = 0;
  return strrev(text);
}

char *ltoa(long value, char *text, int base) {
  if (value >= 0 || base != 10) return ultoa(value, text, base);
  *text = '-';
  ultoa(-(unsigned long)value, text + 1, base);
  return text;
}

char *utoa(unsigned value, char *text, int base) { return ultoa(value, text, base); }

char *itoa(int value, char *text, int base) {
  // A negative number that fits an Uno's int shows its 16 bits, so the text fits the sketch's buffer.
  return ltoa(base != 10 && value == (int16_t)value ? (uint16_t)value : value, text, base);
}

char *dtostrf(double given, signed char width, unsigned char decimals, char *text) {
  const float value = given;
  char *digits = text;
  if (signbit(value) && !isnan(value)) *digits++ = '-';
  if (isfinite(value)) writeDecimal(fabsf(value), decimals, digits);
  else strcpy(digits, isnan(value) ? "NAN" : "INF");

  const int length = strlen(text);
  const int spaces = abs(width) - length;
  if (spaces <= 0) return text;
  if (width > 0) memmove(text + spaces, text, length);
  memset(width > 0 ? text : text + length, ' ', spaces);
  text[length + spaces] = 0;
  return text;
}

char *strrev(char *text) {
  for (char *first = text, *last = text + strlen(text) - 1; first < last; first++, last--) {
    const char kept = *first;
    *first = *last;
    *last = kept;
  }
  return text;
}

char *strupr(char *text) {
  for (char *each = text; *each; each++) *each = toupper(*each);
  return text;
}

char *strlwr(char *text) {
  for (char *each = text; *each; each++) *each = tolower(*each);
  return text;
}
