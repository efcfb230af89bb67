#include "core.h"

namespace {

/** Follows how much of a text the latest bytes spell. */
struct Search {
  const char *text;
  size_t length;
  size_t matched = 0;

  /** Whether this byte completes the text. */
  bool take(char next) {
    // The longest start of the text that the bytes so far end with.
    size_t kept = matched + 1;
    while (kept > 0 && (text[kept - 1] != next || memcmp(text, text + matched + 1 - kept, kept - 1))) kept--;
    matched = kept;
    return matched == length;
  }
};

}

int Stream::timedPeek() {
  const unsigned long start = millis();
  int next;
  do next = peek();
  while (next < 0 && millis() - start < _timeout);
  return next;
}

int Stream::timedRead() {
  const unsigned long start = millis();
  int next;
  do next = read();
  while (next < 0 && millis() - start < _timeout);
  return next;
}

bool Stream::find(const char *target) { return find(target, strlen(target)); }
bool Stream::find(const char *target, size_t length) { return findUntil(target, length, "", 0); }
bool Stream::find(char target) { return find(&target, 1); }
bool Stream::findUntil(const char *target, const char *terminator) {
  return findUntil(target, strlen(target), terminator, strlen(terminator));
}

bool Stream::findUntil(const char *target, size_t length, const char *terminator, size_t terminatorLength) {
  if (length == 0) return true;
  Search wanted{target, length}, unwanted{terminator, terminatorLength};
  for (int next; (next = timedRead()) >= 0;) {
    if (wanted.take(next)) return true;
    if (terminatorLength > 0 && unwanted.take(next)) break;
  }
  return false;
}

bool Stream::skipToNumber(LookaheadMode lookahead, bool takesPoint) {
  for (int next; (next = timedPeek()) >= 0; read()) {
    if (isdigit(next) || next == '-' || (takesPoint && next == '.')) return true;
    const bool isSpace = next == ' ' || next == '\t' || next == '\r' || next == '\n';
    if (lookahead == SKIP_NONE || (lookahead == SKIP_WHITESPACE && !isSpace)) break;
  }
  return false;
}

/** Gives the digits as one whole number, and returns what the point multiplies that by. */
float Stream::parseDigits(char ignored, bool takesPoint, long &digits) {
  const bool isNegative = peek() == '-';
  if (isNegative) read();
  unsigned long value = 0;
  float scale = 1;
  bool isPastPoint = false;
  for (int next; (next = timedPeek()) >= 0; read()) {
    if (next == ignored) continue;
    if (next == '.' && takesPoint && !isPastPoint) isPastPoint = true;
    else if (isdigit(next)) {
      value = value * 10 + (next - '0');
      if (isPastPoint) scale *= 0.1f;
    } else break;
  }
  digits = isNegative ? -value : value;
  return scale;
}

long Stream::parseInt(LookaheadMode lookahead, char ignored) {
  long value = 0;
  if (skipToNumber(lookahead, false)) parseDigits(ignored, false, value);
  return value;
}

float Stream::parseFloat(LookaheadMode lookahead, char ignored) {
  if (!skipToNumber(lookahead, true)) return 0;
  long digits;
  const float scale = parseDigits(ignored, true, digits);
  return digits * scale;
}

size_t Stream::readBytes(void *to, size_t most) {
  size_t count = 0;
  for (int next; count < most && (next = timedRead()) >= 0;) ((char *)to)[count++] = next;
  return count;
}

size_t Stream::readBytesUntil(char terminator, void *to, size_t most) {
  size_t count = 0;
  for (int next; count < most && (next = timedRead()) >= 0 && next != terminator;) ((char *)to)[count++] = next;
  return count;
}

String Stream::readString() {
  String text;
  for (int next; (next = timedRead()) >= 0;) text += (char)next;
  return text;
}

String Stream::readStringUntil(char terminator) {
  String text;
  for (int next; (next = timedRead()) >= 0 && next != terminator;) text += (char)next;
  return text;
}
