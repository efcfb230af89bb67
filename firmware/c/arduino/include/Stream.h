// Stream: reads text and numbers from anything that can read one byte.
#ifndef IRQLAB_STREAM_H
#define IRQLAB_STREAM_H

#include <Print.h>

/** What parseInt() and parseFloat() throw away before the number. */
enum LookaheadMode { SKIP_ALL, SKIP_NONE, SKIP_WHITESPACE };

class Stream : public Print {
 public:
  virtual int available() = 0;
  /** Both give -1 if no byte waits. */
  virtual int read() = 0;
  virtual int peek() = 0;

  /** How long each call below waits for the next byte. It starts at 1000 ms. */
  void setTimeout(unsigned long ms) { _timeout = ms; }
  unsigned long getTimeout() { return _timeout; }

  /** Reads until the target has gone by. False at the timeout, or at the terminator. */
  ARDUINO_CALL bool find(const char *target);
  ARDUINO_CALL bool find(const char *target, size_t length);
  ARDUINO_CALL bool find(char target);
  ARDUINO_CALL bool findUntil(const char *target, const char *terminator);
  ARDUINO_CALL bool findUntil(const char *target, size_t length, const char *terminator,
                              size_t terminatorLength);

  /** 0 if no number comes. The byte that ends the number is left to be read. */
  ARDUINO_CALL long parseInt(LookaheadMode lookahead = SKIP_ALL, char ignored = '\x01');
  /** As parseInt(), with a decimal point. */
  ARDUINO_CALL float parseFloat(LookaheadMode lookahead = SKIP_ALL, char ignored = '\x01');

  /** The terminator is read, and is not stored. */
  ARDUINO_CALL size_t readBytes(void *to, size_t most);
  ARDUINO_CALL size_t readBytesUntil(char terminator, void *to, size_t most);
  /** Reads until no byte has come for the timeout. */
  ARDUINO_CALL String readString();
  /** Reads until the terminator, which it leaves out, or until the timeout. */
  ARDUINO_CALL String readStringUntil(char terminator);

 protected:
  int timedRead();
  int timedPeek();

  unsigned long _timeout = 1000;

 private:
  bool skipToNumber(LookaheadMode lookahead, bool takesPoint);
  float parseDigits(char ignored, bool takesPoint, long &digits);
};

#endif
