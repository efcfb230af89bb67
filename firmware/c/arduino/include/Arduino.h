// Arduino's language, as an Uno has it. docs/arduino.md lists the differences.
#ifndef IRQLAB_ARDUINO_H
#define IRQLAB_ARDUINO_H

#include <avr/interrupt.h>
#include <avr/libc.h>
#include <avr/pgmspace.h>

typedef uint8_t byte;
typedef bool boolean;
typedef uint16_t word;
typedef uint8_t u8;
typedef uint16_t u16;
typedef uint32_t u32;

#define LOW 0
#define HIGH 1

#define INPUT 0
#define OUTPUT 1
#define INPUT_PULLUP 2

#define CHANGE 1
#define FALLING 2
#define RISING 3

#define LSBFIRST 0
#define MSBFIRST 1

#define EXTERNAL 0
#define DEFAULT 1
#define INTERNAL 3

#define LED_BUILTIN 13
#define NUM_DIGITAL_PINS 20
#define NUM_ANALOG_INPUTS 6
static const uint8_t A0 = 14, A1 = 15, A2 = 16, A3 = 17, A4 = 18, A5 = 19;
static const uint8_t SS = 10, MOSI = 11, MISO = 12, SCK = 13, SDA = 18, SCL = 19;
#define PIN_A0 14
#define PIN_A1 15
#define PIN_A2 16
#define PIN_A3 17
#define PIN_A4 18
#define PIN_A5 19

#define INT0 0
#define INT1 1
#define NOT_AN_INTERRUPT (-1)
/** What attachInterrupt() takes. Only pins 2 and 3 have an interrupt. */
#define digitalPinToInterrupt(pin) ((pin) == 2 || (pin) == 3 ? (pin) - 2 : NOT_AN_INTERRUPT)
#define digitalPinHasPWM(pin) ((pin) < 12 && (0b111001101000 >> (pin) & 1))
#define clockCyclesPerMicrosecond() (F_CPU / 1000000L)
#define microsecondsToClockCycles(us) ((us) * clockCyclesPerMicrosecond())
#define clockCyclesToMicroseconds(cycles) ((cycles) / clockCyclesPerMicrosecond())

#define PI M_PI
#define HALF_PI (M_PI / 2)
#define TWO_PI (M_PI * 2)
#define DEG_TO_RAD (M_PI / 180)
#define RAD_TO_DEG (180 / M_PI)
#define EULER M_E

// These are macros on an Uno too, so an argument such as i++ may be worked out twice.
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#define abs(x) ((x) > 0 ? (x) : -(x))
#define constrain(x, least, most) ((x) < (least) ? (least) : (x) > (most) ? (most) : (x))
#define round(x) ((long)((x) >= 0 ? (x) + 0.5 : (x) - 0.5))
#define sq(x) ((x) * (x))
#define radians(angle) ((angle) * DEG_TO_RAD)
#define degrees(angle) ((angle) * RAD_TO_DEG)

#define bit(n) (1UL << (n))
#define bitRead(x, n) ((x) >> (n) & 1)
#define bitSet(x, n) ((x) |= bit(n))
#define bitClear(x, n) ((x) &= ~bit(n))
#define bitToggle(x, n) ((x) ^= bit(n))
#define bitWrite(x, n, on) ((on) ? bitSet(x, n) : bitClear(x, n))
#define lowByte(x) ((uint8_t)(x))
#define highByte(x) ((uint8_t)((x) >> 8))

/** Lets interrupts run again. */
#define interrupts() sei()
/** Holds back every interrupt, also those of millis() and Serial. */
#define noInterrupts() cli()

// The constants B0 to B11111111. Each level adds one digit to the name.
#define IRQLAB_B0(digits) B##digits = 0b##digits,
#define IRQLAB_B1(digits) IRQLAB_B0(digits) IRQLAB_B0(digits##0) IRQLAB_B0(digits##1)
#define IRQLAB_B2(digits) IRQLAB_B0(digits) IRQLAB_B1(digits##0) IRQLAB_B1(digits##1)
#define IRQLAB_B3(digits) IRQLAB_B0(digits) IRQLAB_B2(digits##0) IRQLAB_B2(digits##1)
#define IRQLAB_B4(digits) IRQLAB_B0(digits) IRQLAB_B3(digits##0) IRQLAB_B3(digits##1)
#define IRQLAB_B5(digits) IRQLAB_B0(digits) IRQLAB_B4(digits##0) IRQLAB_B4(digits##1)
#define IRQLAB_B6(digits) IRQLAB_B0(digits) IRQLAB_B5(digits##0) IRQLAB_B5(digits##1)
#define IRQLAB_B7(digits) IRQLAB_B0(digits) IRQLAB_B6(digits##0) IRQLAB_B6(digits##1)
enum { IRQLAB_B7(0) IRQLAB_B7(1) };

#ifdef __cplusplus
extern "C" {
#endif

/** Runs once, after each reset. */
void setup(void);
/** Runs again and again, after setup(). */
void loop(void);
/** Starts millis(). Only a sketch with a main() of its own calls it. */
void init(void);
/** delay() calls it. A sketch may define its own. */
void yield(void);

/** `mode` is INPUT, INPUT_PULLUP or OUTPUT. */
ARDUINO_CALL void pinMode(uint8_t pin, uint8_t mode);
/** On an input, HIGH turns the pull-up on. It and digitalRead() end the pin's PWM. */
ARDUINO_CALL void digitalWrite(uint8_t pin, uint8_t level);
/** HIGH or LOW. An INPUT that nothing drives reads noise. */
ARDUINO_CALL int digitalRead(uint8_t pin);
/** From 0 to 1023, for 0 V to the reference. Takes 112 µs. */
ARDUINO_CALL int analogRead(uint8_t pin);
/** DEFAULT and EXTERNAL are 3.3 V, and INTERNAL is 1.1 V. */
ARDUINO_CALL void analogReference(uint8_t reference);
/** A duty from 0 to 255, on pins 3, 5, 6, 9, 10 and 11. Any other pin is HIGH from 128 up. */
ARDUINO_CALL void analogWrite(uint8_t pin, int duty);
/** Sends 8 bits, each with one pulse of the clock. `bitOrder` is MSBFIRST or LSBFIRST. */
ARDUINO_CALL void shiftOut(uint8_t dataPin, uint8_t clockPin, uint8_t bitOrder, uint8_t value);
/** Reads 8 bits, each while the clock is high. */
ARDUINO_CALL uint8_t shiftIn(uint8_t dataPin, uint8_t clockPin, uint8_t bitOrder);

/** An interrupt counts it, so it stands still in an ISR and after noInterrupts(). */
ARDUINO_CALL unsigned long millis(void);
/** In steps of 4. While interrupts cannot run, it is right for only about 1 ms. */
ARDUINO_CALL unsigned long micros(void);
/** Waits, and lets interrupts run. It does not work in an ISR. */
ARDUINO_CALL void delay(unsigned long ms);
/** Up to 16383. It needs no interrupt, and those that run make it longer. */
ARDUINO_CALL void delayMicroseconds(unsigned int us);

/** `interrupt` is digitalPinToInterrupt(2) or (3). `mode` is LOW, CHANGE, FALLING or RISING. */
ARDUINO_CALL void attachInterrupt(uint8_t interrupt, void (*isr)(void), int mode);
/** The ISR no longer runs. */
ARDUINO_CALL void detachInterrupt(uint8_t interrupt);

#ifdef __cplusplus
}

/** One tone sounds at a time. With no duration it goes on until noTone(). */
ARDUINO_CALL void tone(uint8_t pin, unsigned int hz, unsigned long durationMs = 0);
/** Ends the tone, and leaves the pin low. */
ARDUINO_CALL void noTone(uint8_t pin);
/** The microseconds that the next pulse lasts, or 0 if it has not ended within the timeout. */
ARDUINO_CALL unsigned long pulseIn(uint8_t pin, uint8_t level, unsigned long timeoutUs = 1000000);
/** The same as pulseIn(). */
ARDUINO_CALL unsigned long pulseInLong(uint8_t pin, uint8_t level, unsigned long timeoutUs = 1000000);

/** From one range to another. It drops the fraction, and does not keep the value within the range. */
ARDUINO_CALL long map(long value, long fromLow, long fromHigh, long toLow, long toHigh);
/** `limit` itself never comes. */
long random(long limit);
long random(long least, long limit);
/** Without it, random() gives the same numbers after each reset. */
void randomSeed(unsigned long seed);

inline uint16_t makeWord(uint16_t value) { return value; }
inline uint16_t makeWord(uint8_t high, uint8_t low) { return high << 8 | low; }
#define word(...) makeWord(__VA_ARGS__)

inline bool isAlpha(int c) { return isalpha(c); }
inline bool isAlphaNumeric(int c) { return isalnum(c); }
inline bool isAscii(int c) { return isascii(c); }
inline bool isControl(int c) { return iscntrl(c); }
inline bool isDigit(int c) { return isdigit(c); }
inline bool isGraph(int c) { return isgraph(c); }
inline bool isHexadecimalDigit(int c) { return isxdigit(c); }
inline bool isLowerCase(int c) { return islower(c); }
inline bool isPrintable(int c) { return isprint(c); }
inline bool isPunct(int c) { return ispunct(c); }
inline bool isSpace(int c) { return isspace(c); }
inline bool isUpperCase(int c) { return isupper(c); }
/** Only a space or a tab. isSpace() also takes line breaks. */
inline bool isWhitespace(int c) { return isblank(c); }
inline int toAscii(int c) { return c & 0x7f; }
inline int toLowerCase(int c) { return tolower(c); }
inline int toUpperCase(int c) { return toupper(c); }

#include <HardwareSerial.h>
#endif

#endif
