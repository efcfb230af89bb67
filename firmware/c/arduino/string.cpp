#include "core.h"

namespace {

/** Room for 32 binary digits, a sign and the final zero. */
struct Digits {
  char text[34];
};

}

char String::none[1];

String::String(const char *text) { concat(text); }
String::String(const __FlashStringHelper *text) : String((const char *)text) {}
String::String(const String &other) { concat(other); }
String::String(String &&other) : characters(other.characters), used(other.used), capacity(other.capacity) {
  other.characters = none;
  other.used = other.capacity = 0;
}
String::String(char character) { append(&character, character != 0); }
String::String(unsigned char value, unsigned char base) : String((unsigned long)value, base) {}
String::String(int value, unsigned char base) : String(itoa(value, Digits().text, base)) {}
String::String(unsigned int value, unsigned char base) : String((unsigned long)value, base) {}
String::String(long value, unsigned char base) : String(ltoa(value, Digits().text, base)) {}
String::String(unsigned long value, unsigned char base) : String(ultoa(value, Digits().text, base)) {}
String::String(float value, unsigned char decimals) : String((double)value, decimals) {}
String::String(double value, unsigned char decimals) {
  // A sign, the 39 digits of the largest float, and the point.
  if (reserve(41 + decimals)) used = strlen(dtostrf(value, decimals + 2, decimals, characters));
}

String::~String() {
  if (capacity > 0) free(characters);
}

String &String::operator=(const String &other) {
  if (this == &other) return *this;
  cutAt(0);
  concat(other);
  return *this;
}

bool String::reserve(unsigned int size) {
  if (size <= capacity) return true;
  if (size == (unsigned int)-1) return false;
  char *larger = (char *)realloc(capacity > 0 ? characters : nullptr, size + 1);
  if (!larger) return false;
  characters = larger;
  capacity = size;
  cutAt(used);
  return true;
}

bool String::append(const char *text, unsigned int count) {
  // The text may be this String's own, which growing would move.
  const uintptr_t offset = (uintptr_t)text - (uintptr_t)characters;
  if (!reserve(used + count)) return false;
  memcpy(characters + used, offset < used ? characters + offset : text, count);
  cutAt(used + count);
  return true;
}

void String::cutAt(unsigned int length) { characters[used = length] = 0; }

bool String::concat(const String &other) { return append(other.characters, other.used); }
bool String::concat(const char *text) { return text && append(text, strlen(text)); }
bool String::concat(char character) { return append(&character, 1); }

int String::compareTo(const String &other) const { return strcmp(characters, other.characters); }
bool String::equals(const String &other) const { return used == other.used && compareTo(other) == 0; }
bool String::equals(const char *text) const { return strcmp(characters, text ? text : "") == 0; }
bool String::equalsIgnoreCase(const String &other) const {
  return used == other.used && strcasecmp(characters, other.characters) == 0;
}
bool String::startsWith(const String &start, unsigned int from) const {
  return from <= used && strncmp(characters + from, start.characters, start.used) == 0;
}
bool String::endsWith(const String &end) const { return startsWith(end, used - end.used); }

char String::charAt(unsigned int index) const { return index < used ? characters[index] : 0; }
void String::setCharAt(unsigned int index, char character) { (*this)[index] = character; }
char &String::operator[](unsigned int index) {
  static char pastTheEnd;
  return index < used ? characters[index] : (pastTheEnd = 0);
}

void String::getBytes(unsigned char *to, unsigned int size, unsigned int from) const {
  toCharArray((char *)to, size, from);
}
void String::toCharArray(char *to, unsigned int size, unsigned int from) const {
  if (to) strlcpy(to, characters + min(from, used), size);
}

int String::indexOf(char character, unsigned int from) const {
  const char *found = from < used ? strchr(characters + from, character) : nullptr;
  return found ? found - characters : -1;
}

int String::indexOf(const String &part, unsigned int from) const {
  for (unsigned int index = from; index < used; index++) {
    if (startsWith(part, index)) return index;
  }
  return -1;
}

int String::lastIndexOf(char character) const { return lastIndexOf(character, used - 1); }
int String::lastIndexOf(char character, unsigned int from) const {
  return from < used ? lastIndexOf(String(character), from) : -1;
}

int String::lastIndexOf(const String &part, unsigned int from) const {
  if (part.used == 0 || used == 0) return -1;
  int index = min(from, used - 1);
  while (index >= 0 && !startsWith(part, index)) index--;
  return index;
}

String String::substring(unsigned int from, unsigned int to) const {
  if (from > to) return substring(to, from);
  String part;
  if (from < used) part.append(characters + from, min(to, used) - from);
  return part;
}

void String::replace(char old, char replacement) {
  for (char &each : *this) {
    if (each == old) each = replacement;
  }
}

void String::replace(const String &old, const String &replacement) {
  if (old.used == 0) return;
  // An Uno works from the right if the text grows, which shows where two matches overlap.
  if (replacement.used > old.used) {
    String start = *this, end;
    for (int found; (found = start.lastIndexOf(old)) >= 0; start.cutAt(found)) {
      end = replacement + (start.characters + found + old.used) + end;
    }
    *this = start + end;
    return;
  }
  String result;
  unsigned int from = 0;
  for (int found; (found = indexOf(old, from)) >= 0; from = found + old.used) {
    if (!result.append(characters + from, found - from) || !result.concat(replacement)) return;
  }
  if (result.append(characters + from, used - from)) *this = result;
}

void String::remove(unsigned int from, unsigned int count) {
  if (from >= used) return;
  count = min(count, used - from);
  memmove(characters + from, characters + from + count, used - from - count);
  cutAt(used - count);
}

void String::toLowerCase() { strlwr(characters); }
void String::toUpperCase() { strupr(characters); }

void String::trim() {
  while (used > 0 && isspace(characters[used - 1])) cutAt(used - 1);
  remove(0, strspn(characters, " \t\n\v\f\r"));
}

long String::toInt() const { return atol(characters); }
float String::toFloat() const {
  // An Uno does not read "0x1A" as a number.
  return atof(substring(0, strcspn(characters, "xX")).characters);
}
double String::toDouble() const { return toFloat(); }
