// What the files of the Arduino layer share. They are compiled together, as one unit.
#ifndef IRQLAB_ARDUINO_CORE_H
#define IRQLAB_ARDUINO_CORE_H

#include <Arduino.h>
#include <irqlab/hal.h>
#include <irqlab/trace.h>

// What an Uno has in registers and the HAL lacks. `sim/engine/wasm/arduino-imports.ts` supplies them.
extern "C" {
/** Starts the counter behind millis(), which requests IRQ_TICK every 1024 µs. */
void uno_counter_start(void);
/** Its microseconds, in steps of 4, and 1024 more while its request waits. */
uint32_t uno_counter_read(void);
/** Whether a request of that line would run its ISR now. */
bool uno_irq_can_run(hal_irq_t line);
/** Whether a request of that line waits in its latch. */
bool uno_irq_is_pending(hal_irq_t line);
/** Converts a pin, and gives 0 to 1023 of the reference. */
int uno_adc_read(int channel, int reference_millivolts);
/** The hal_gpio calls for A0 to A5. A voltage reads as 1 from half the supply up. */
void uno_analog_pin_mode(int channel, hal_pin_mode_t mode);
void uno_analog_pin_write(int channel, bool level);
bool uno_analog_pin_read(int channel);
/** These two only give evidence to the findings `never-returns` and `no-such-interrupt`. */
void uno_note_input(void);
void uno_note_no_interrupt(int interrupt);
/** hal_busy() and hal_delay() with no floating point, which itself takes 7 µs. */
void uno_busy_ns(uint32_t ns);
void uno_delay_us(uint32_t us);
}

namespace arduino {

/** Attaches one of the layer's own ISRs. `setClock` stops its source for a deep sleep, and starts it again. */
void attach(hal_irq_t line, void (*isr)(), void (*setClock)(bool runs));
/** Calls each of those. */
void setClocks(bool run);
/** Called after each loop(), once Serial has set it. */
extern void (*afterLoop)();
extern bool hasFinishedSetup;
/** The clock and Serial are read from RAM, so the chip cannot see that setup() waits for them. */
inline void noteInput() {
  if (!hasFinishedSetup) uno_note_input();
}

/** It is a fault if the Uno has no such pin. */
void checkPin(const char *call, int pin);
/** digitalWrite() and digitalRead(), in less time and with no check. */
void setLevel(uint8_t pin, bool level);
bool levelOf(uint8_t pin);
/** A pulse every 20 ms, which no other call disturbs, until `us` is 0. */
void setServoPulse(uint8_t pin, int us);

/** The two pins of each of the Uno's timers that can have another job than PWM. */
enum TimerPins : uint32_t { SERVO_TIMER = bit(9) | bit(10), TONE_TIMER = bit(3) | bit(11) };
void takeTimer(TimerPins timer);
void releaseTimer(TimerPins timer);

}

#endif
