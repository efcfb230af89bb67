// Serial: the UART, with a buffer of 64 bytes each way that its ISR fills and empties.
#ifndef IRQLAB_HARDWARE_SERIAL_H
#define IRQLAB_HARDWARE_SERIAL_H

#include <Stream.h>

#define SERIAL_RX_BUFFER_SIZE 64
#define SERIAL_TX_BUFFER_SIZE 64
/** 8 data bits, no parity and one stop bit: the only frame that the UART has. */
#define SERIAL_8N1 6

class HardwareSerial : public Stream {
 public:
  /** Opens the port. Until then, nothing is sent or received. */
  ARDUINO_CALL void begin(unsigned long baud, uint8_t frame = SERIAL_8N1);
  /** Sends what waits, and closes the port. */
  ARDUINO_CALL void end();
  operator bool() { return true; }

  /** At most 63. A byte that comes while that many wait is lost. */
  ARDUINO_CALL int available() override;
  /** Takes the oldest byte, or gives -1. It does not wait. */
  ARDUINO_CALL int read() override;
  /** The same as read(), but the byte stays. */
  ARDUINO_CALL int peek() override;

  /** Waits only while the buffer is full. */
  ARDUINO_CALL size_t write(uint8_t value) override;
  size_t write(int value) { return write((uint8_t)value); }
  size_t write(unsigned int value) { return write((uint8_t)value); }
  size_t write(long value) { return write((uint8_t)value); }
  size_t write(unsigned long value) { return write((uint8_t)value); }
  using Print::write;
  /** How many bytes can be written with no wait. */
  ARDUINO_CALL int availableForWrite() override;
  /** Waits until the last byte has left. */
  ARDUINO_CALL void flush() override;
};

extern HardwareSerial Serial;

#endif
