// Print: writes text and numbers to anything that can write one byte.
#ifndef IRQLAB_PRINT_H
#define IRQLAB_PRINT_H

#include <WString.h>

#define BIN 2
#define OCT 8
#define DEC 10
#define HEX 16

class Print;

/** A class that inherits from this can be given to print(). */
class Printable {
 public:
  virtual size_t printTo(Print &output) const = 0;
};

/** Each call returns how many bytes it wrote. */
class Print {
 public:
  virtual size_t write(uint8_t value) = 0;
  virtual size_t write(const uint8_t *bytes, size_t count);
  ARDUINO_CALL size_t write(const char *text);
  ARDUINO_CALL size_t write(const char *bytes, size_t count);
  virtual int availableForWrite();
  virtual void flush();

  /** Writes a value as text. A second argument is the base, or the number of decimals. */
  ARDUINO_CALL size_t print(const char *text);
  ARDUINO_CALL size_t print(const __FlashStringHelper *text);
  ARDUINO_CALL size_t print(const String &text);
  ARDUINO_CALL size_t print(char character);
  ARDUINO_CALL size_t print(unsigned char value, int base = DEC);
  ARDUINO_CALL size_t print(int value, int base = DEC);
  ARDUINO_CALL size_t print(unsigned int value, int base = DEC);
  ARDUINO_CALL size_t print(long value, int base = DEC);
  ARDUINO_CALL size_t print(unsigned long value, int base = DEC);
  ARDUINO_CALL size_t print(double value, int decimals = 2);
  ARDUINO_CALL size_t print(const Printable &value);

  /** As print(), and then "\r\n". */
  ARDUINO_CALL size_t println();
  ARDUINO_CALL size_t println(const char *text);
  ARDUINO_CALL size_t println(const __FlashStringHelper *text);
  ARDUINO_CALL size_t println(const String &text);
  ARDUINO_CALL size_t println(char character);
  ARDUINO_CALL size_t println(unsigned char value, int base = DEC);
  ARDUINO_CALL size_t println(int value, int base = DEC);
  ARDUINO_CALL size_t println(unsigned int value, int base = DEC);
  ARDUINO_CALL size_t println(long value, int base = DEC);
  ARDUINO_CALL size_t println(unsigned long value, int base = DEC);
  ARDUINO_CALL size_t println(double value, int decimals = 2);
  ARDUINO_CALL size_t println(const Printable &value);

  int getWriteError() { return writeError; }
  void clearWriteError() { writeError = 0; }

 protected:
  void setWriteError(int error = 1) { writeError = error; }

 private:
  size_t endLine(size_t written);

  int writeError = 0;
};

#endif
