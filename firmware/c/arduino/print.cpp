#include "core.h"

/** An AVR has no instruction for division, so each digit of a number takes it this long. */
const uint32_t DIGIT_NS = 36000;

size_t Print::write(const uint8_t *bytes, size_t count) {
  size_t written = 0;
  while (written < count && write(bytes[written])) written++;
  return written;
}
size_t Print::write(const char *text) { return text ? write(text, strlen(text)) : 0; }
size_t Print::write(const char *bytes, size_t count) { return write((const uint8_t *)bytes, count); }
int Print::availableForWrite() { return 0; }
void Print::flush() {}

size_t Print::print(const char *text) { return write(text); }
size_t Print::print(const __FlashStringHelper *text) { return write((const char *)text); }
size_t Print::print(const String &text) { return write(text.c_str(), text.length()); }
size_t Print::print(char character) { return write(character); }
size_t Print::print(unsigned char value, int base) { return print((unsigned long)value, base); }
size_t Print::print(int value, int base) { return print((long)value, base); }
size_t Print::print(unsigned int value, int base) { return print((unsigned long)value, base); }
size_t Print::print(const Printable &value) { return value.printTo(*this); }

size_t Print::print(long value, int base) {
  if (value >= 0 || base != DEC) return print((unsigned long)value, base);
  const size_t written = print('-');
  return written + print(-(unsigned long)value);
}

size_t Print::print(unsigned long value, int base) {
  if (base == 0) return write((uint8_t)value);
  char digits[33];
  ultoa(value, digits, base == 1 ? DEC : base);
  uno_busy_ns(strlen(digits) * DIGIT_NS);
  return write(strupr(digits));
}

// An Uno's double is a float, and each step rounds as one, which shows in the last digits.
size_t Print::print(double given, int decimals) {
  float value = given;
  if (isnan(value)) return print("nan");
  if (isinf(value)) return print("inf");
  if (fabsf(value) >= 0x1p32f) return print("ovf");
  size_t written = value < 0 ? print('-') : 0;
  const uint8_t places = decimals;
  float half = 0.5f;
  for (int place = 0; place < places; place++) half /= 10;
  value = fabsf(value) + half;

  for (int place = 0; place <= places; place++) {
    if (place == 1) written += print('.');
    const unsigned long whole = value;
    written += print(whole);
    value = (value - whole) * 10;
  }
  return written;
}

size_t Print::endLine(size_t written) { return written + write("\r\n"); }

size_t Print::println() { return endLine(0); }
size_t Print::println(const char *text) { return endLine(print(text)); }
size_t Print::println(const __FlashStringHelper *text) { return endLine(print(text)); }
size_t Print::println(const String &text) { return endLine(print(text)); }
size_t Print::println(char character) { return endLine(print(character)); }
size_t Print::println(unsigned char value, int base) { return endLine(print(value, base)); }
size_t Print::println(int value, int base) { return endLine(print(value, base)); }
size_t Print::println(unsigned int value, int base) { return endLine(print(value, base)); }
size_t Print::println(long value, int base) { return endLine(print(value, base)); }
size_t Print::println(unsigned long value, int base) { return endLine(print(value, base)); }
size_t Print::println(double value, int decimals) { return endLine(print(value, decimals)); }
size_t Print::println(const Printable &value) { return endLine(print(value)); }
