// String: text on the heap, which grows as it needs to.
#ifndef IRQLAB_WSTRING_H
#define IRQLAB_WSTRING_H

#include <avr/libc.h>

class __FlashStringHelper;
#define F(text) (reinterpret_cast<const __FlashStringHelper *>("" text))

class String {
 public:
  String(const char *text = "");
  String(const __FlashStringHelper *text);
  String(const String &other);
  String(String &&other);
  explicit String(char character);
  explicit String(unsigned char value, unsigned char base = 10);
  explicit String(int value, unsigned char base = 10);
  explicit String(unsigned int value, unsigned char base = 10);
  explicit String(long value, unsigned char base = 10);
  explicit String(unsigned long value, unsigned char base = 10);
  explicit String(float value, unsigned char decimals = 2);
  explicit String(double value, unsigned char decimals = 2);
  ~String();

  String &operator=(const String &other);
  template <class T> String &operator=(T value) { return *this = String(value); }

  /** These are false, and change nothing, if the heap has no room. */
  bool reserve(unsigned int size);
  bool concat(const String &other);
  bool concat(const char *text);
  bool concat(char character);
  template <class T> bool concat(T value) { return concat(String(value)); }

  template <class T> String &operator+=(const T &value) {
    concat(value);
    return *this;
  }
  friend String operator+(String left, const String &right) { return left += right; }
  template <class T> friend String operator+(String left, T right) { return left += right; }
  template <class T> friend String operator+(T left, const String &right) { return String(left) += right; }

  /** The difference between the first two characters that differ, or 0. */
  int compareTo(const String &other) const;
  bool equals(const String &other) const;
  bool equals(const char *text) const;
  bool equalsIgnoreCase(const String &other) const;
  bool startsWith(const String &start, unsigned int from = 0) const;
  bool endsWith(const String &end) const;
  bool operator==(const String &other) const { return equals(other); }
  bool operator==(const char *text) const { return equals(text); }
  bool operator!=(const String &other) const { return !equals(other); }
  bool operator!=(const char *text) const { return !equals(text); }
  bool operator<(const String &other) const { return compareTo(other) < 0; }
  bool operator>(const String &other) const { return compareTo(other) > 0; }
  bool operator<=(const String &other) const { return compareTo(other) <= 0; }
  bool operator>=(const String &other) const { return compareTo(other) >= 0; }
  explicit operator bool() const { return true; }

  /** Past the end, these read 0 and write nothing. */
  char charAt(unsigned int index) const;
  void setCharAt(unsigned int index, char character);
  char operator[](unsigned int index) const { return charAt(index); }
  char &operator[](unsigned int index);

  /** In bytes. A letter with an accent has two. */
  unsigned int length() const { return used; }
  /** The text, until the String next changes. */
  const char *c_str() const { return characters; }
  char *begin() { return characters; }
  char *end() { return characters + used; }
  const char *begin() const { return characters; }
  const char *end() const { return characters + used; }
  /** Each copies as much as fits, with a final zero. */
  void getBytes(unsigned char *to, unsigned int size, unsigned int from = 0) const;
  void toCharArray(char *to, unsigned int size, unsigned int from = 0) const;

  /** -1 if it is not there. */
  int indexOf(char character, unsigned int from = 0) const;
  int indexOf(const String &part, unsigned int from = 0) const;
  int lastIndexOf(char character) const;
  int lastIndexOf(char character, unsigned int from) const;
  int lastIndexOf(const String &part, unsigned int from = -1) const;
  /** The character at `to` is left out. */
  String substring(unsigned int from, unsigned int to = -1) const;

  /** Changes every match. */
  void replace(char old, char replacement);
  void replace(const String &old, const String &replacement);
  /** With no count, up to the end. */
  void remove(unsigned int from, unsigned int count = -1);
  void toLowerCase();
  void toUpperCase();
  /** Removes spaces and line breaks from both ends. */
  void trim();

  /** The number that the text begins with, or 0. */
  long toInt() const;
  float toFloat() const;
  double toDouble() const;

 private:
  bool append(const char *text, unsigned int count);
  void cutAt(unsigned int length);

  static char none[1];
  /** It always ends with a zero. It is on the heap only if `capacity` is not 0. */
  char *characters = none;
  unsigned int used = 0;
  unsigned int capacity = 0;
};

#endif
