#include "core.h"

/** Called between two runs of loop() while bytes wait, if the sketch has it. */
__attribute__((weak)) void serialEvent();

namespace {

/** One side adds and the other takes, so it needs no mask. One slot stays free, or full would look empty. */
struct Ring {
  static const unsigned SLOTS = 64;
  volatile uint8_t bytes[SLOTS];
  volatile uint8_t head, tail;

  int count() const { return (unsigned)(head - tail) % SLOTS; }
  bool isEmpty() const { return head == tail; }
  bool isFull() const { return count() == SLOTS - 1; }
  uint8_t oldest() const { return bytes[tail]; }
  void dropOldest() { tail = (tail + 1) % SLOTS; }
  void add(uint8_t value) {
    bytes[head] = value;
    head = (head + 1) % SLOTS;
  }
};

Ring received, unsent;
/** 0 while the port is closed. */
uint32_t byteUs;
volatile uint32_t lastSentAtUs;

bool startSending(uint8_t value) {
  if (!hal_uart_send(value)) return false;
  lastSentAtUs = hal_micros();
  return true;
}

/** Call it only where the UART's ISR cannot run. */
void sendNext() {
  if (unsent.isEmpty() || !startSending(unsent.oldest())) return;
  unsent.dropOldest();
  hal_trace_unsent(unsent.count());
  if (unsent.isEmpty()) hal_uart_interrupt_on(UART_RECEIVED);
}

void onUart() {
  const int next = hal_uart_receive();
  if (next >= 0 && !received.isFull()) received.add(next);
  sendNext();
}

/** What is unsent waits, and a byte that comes while the clock is stopped is lost. */
void setUartClock(bool runs) {
  if (byteUs == 0) return;
  if (runs) hal_uart_receive();
  hal_uart_interrupt_on(!runs ? UART_NONE : unsent.isEmpty() ? UART_RECEIVED : UART_RECEIVED_EMPTY);
}

/** In an ISR or with interrupts off it does the ISR's work itself, so printing there is slow but ends. */
void waitUntilAtMost(int count) {
  if (unsent.count() <= count) return;
  const bool mustPoll = !uno_irq_can_run(IRQ_UART);
  while (unsent.count() > count) {
    if (mustPoll) sendNext();
  }
}

void runSerialEvent() {
  if (!received.isEmpty()) serialEvent();
}

}

HardwareSerial Serial;

void HardwareSerial::begin(unsigned long baud, uint8_t frame) {
  if (baud < 50 || baud > 2000000) hal_fault("Serial.begin: the baud rate must be from 50 to 2000000.");
  hal_uart_baud(baud);
  // A byte that came while the port was closed is lost.
  if (byteUs == 0) hal_uart_receive();
  byteUs = 10000000 / baud + 1;
  lastSentAtUs = hal_micros() - byteUs;
  if (serialEvent) arduino::afterLoop = runSerialEvent;
  arduino::attach(IRQ_UART, onUart, setUartClock);
  hal_uart_interrupt_on(unsent.isEmpty() ? UART_RECEIVED : UART_RECEIVED_EMPTY);
}

void HardwareSerial::end() {
  flush();
  hal_uart_interrupt_on(UART_NONE);
  byteUs = 0;
  received.tail = received.head;
}

int HardwareSerial::available() {
  arduino::noteInput();
  return received.count();
}

int HardwareSerial::peek() {
  arduino::noteInput();
  return received.isEmpty() ? -1 : received.oldest();
}

int HardwareSerial::read() {
  const int next = peek();
  if (next >= 0) received.dropOldest();
  return next;
}

size_t HardwareSerial::write(uint8_t value) {
  if (byteUs == 0) return 1;
  // Masked, because an ISR that prints may come at any moment.
  bool wasMasked = hal_irq_save();
  while (unsent.isFull()) {
    hal_irq_restore(wasMasked);
    waitUntilAtMost(Ring::SLOTS - 2);
    wasMasked = hal_irq_save();
  }
  const bool wasEmpty = unsent.isEmpty();
  if (!wasEmpty || !startSending(value)) {
    unsent.add(value);
    hal_trace_unsent(unsent.count());
    if (wasEmpty) hal_uart_interrupt_on(UART_RECEIVED_EMPTY);
  }
  hal_irq_restore(wasMasked);
  return 1;
}

int HardwareSerial::availableForWrite() { return Ring::SLOTS - 1 - unsent.count(); }

void HardwareSerial::flush() {
  waitUntilAtMost(0);
  const uint32_t passedUs = hal_micros() - lastSentAtUs;
  if (passedUs < byteUs) uno_delay_us(byteUs - passedUs);
}
