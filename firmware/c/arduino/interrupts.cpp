// An AVR has no priorities: it masks as an ISR begins, and unmasks as it returns. Here every ISR has
// priority 1, which comes to the same.
#include <util/atomic.h>

#include "core.h"

namespace {

const int INTERRUPT_PINS = 2;
const int FIRST_INTERRUPT_PIN = 2;

void (*volatile pinIsrs[INTERRUPT_PINS])();
volatile bool isInPinIsr;

struct OwnIsr {
  hal_irq_t line;
  void (*isr)();
  void (*setClock)(bool runs);
};
OwnIsr ownIsrs[] = {{IRQ_TICK}, {IRQ_TIMER2}, {IRQ_UART}};
int ownPriority = 1;

void setOwnPriority(int priority) {
  if (priority == ownPriority) return;
  ownPriority = priority;
  for (const OwnIsr &each : ownIsrs) {
    if (each.isr) hal_irq_attach(each.line, each.isr, priority);
  }
}

template <int interrupt> void onPin() {
  isInPinIsr = true;
  pinIsrs[interrupt]();
  isInPinIsr = false;
  setOwnPriority(1);
  hal_irq_restore(false);
}

hal_irq_t lineOf(uint8_t interrupt) { return hal_irq_t(IRQ_D0 + FIRST_INTERRUPT_PIN + interrupt); }

}

void arduino::attach(hal_irq_t line, void (*isr)(), void (*setClock)(bool runs)) {
  for (OwnIsr &each : ownIsrs) {
    if (each.line == line) each = {line, isr, setClock};
  }
  hal_irq_attach(line, isr, ownPriority);
}

void arduino::setClocks(bool run) {
  for (const OwnIsr &each : ownIsrs) {
    if (each.isr) each.setClock(run);
  }
}

void attachInterrupt(uint8_t interrupt, void (*isr)(), int mode) {
  // An Uno does nothing, and says nothing.
  if (interrupt >= INTERRUPT_PINS) return uno_note_no_interrupt(int8_t(interrupt));
  const hal_trigger_t triggers[] = {ON_LOW, ON_CHANGE, ON_FALLING, ON_RISING};
  pinIsrs[interrupt] = isr;
  // Both at once, or a level that is low already would find no ISR.
  const bool wasMasked = hal_irq_save();
  // An edge that came while it was detached runs the ISR now, as on an Uno. It is made a new request,
  // since the edges that the sketch chose to miss are not lost interrupts.
  const bool hadEdge = uno_irq_is_pending(lineOf(interrupt)) && mode != LOW;
  hal_irq_clear(lineOf(interrupt));
  if (hadEdge) hal_irq_pend(lineOf(interrupt));
  hal_gpio_interrupt_on(hal_pin_t(FIRST_INTERRUPT_PIN + interrupt), triggers[mode & 3]);
  hal_irq_attach(lineOf(interrupt), interrupt == 0 ? onPin<0> : onPin<1>, 1);
  hal_irq_restore(wasMasked);
}

void detachInterrupt(uint8_t interrupt) {
  if (interrupt < INTERRUPT_PINS) hal_irq_disable(lineOf(interrupt));
}

void cli() { hal_irq_mask(); }

void sei() {
  if (isInPinIsr) setOwnPriority(2);
  hal_irq_unmask();
}

bool arduino_mask() { return hal_irq_save(); }

bool arduino_unmask() {
  const bool wasMasked = hal_irq_save();
  sei();
  return wasMasked;
}

void arduino_restore(bool was_masked) { hal_irq_restore(was_masked); }
