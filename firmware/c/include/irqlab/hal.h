// Everything that firmware can ask of the chip. Every duration is in milliseconds, fractions
// allowed. A bad argument is a fault that names it.
#ifndef IRQLAB_HAL_H
#define IRQLAB_HAL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __IRQLAB__
// Keeps the optimiser from merging two calls into one, which would have no line of its own.
#define HAL_CALL __attribute__((nomerge))
#else
#define HAL_CALL
#endif
#define HAL_NORETURN __attribute__((noreturn))

typedef enum {
  D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11, D12, D13, D14, D15,
} hal_pin_t;

#ifndef ARDUINO
typedef enum { A0, A1, A2, A3, A4, A5 } hal_analog_pin_t;
#else
// In a sketch, A0 is Arduino's pin 14.
typedef enum { HAL_A0, HAL_A1, HAL_A2, HAL_A3, HAL_A4, HAL_A5 } hal_analog_pin_t;
#endif

/** An interrupt line. Among equal priorities, the one that comes first here runs first. */
typedef enum {
  IRQ_TICK,
  IRQ_TIMER0, IRQ_TIMER1, IRQ_TIMER2, IRQ_TIMER3,
  IRQ_D0, IRQ_D1, IRQ_D2, IRQ_D3, IRQ_D4, IRQ_D5, IRQ_D6, IRQ_D7,
  IRQ_D8, IRQ_D9, IRQ_D10, IRQ_D11, IRQ_D12, IRQ_D13, IRQ_D14, IRQ_D15,
  IRQ_ADC, IRQ_UART, IRQ_WORKER,
  IRQ_SOFT0, IRQ_SOFT1, IRQ_SOFT2, IRQ_SOFT3, IRQ_SOFT4, IRQ_SOFT5, IRQ_SOFT6, IRQ_SOFT7,
} hal_irq_t;

typedef enum { PIN_INPUT, PIN_PULLUP, PIN_PULLDOWN, PIN_OUTPUT } hal_pin_mode_t;
typedef enum { ON_RISING, ON_FALLING, ON_CHANGE, ON_LOW, ON_HIGH } hal_trigger_t;
typedef enum { RESET_POWER_ON, RESET_WATCHDOG, RESET_EXTERNAL, RESET_SOFTWARE } hal_reset_cause_t;

/** UART_BOTH is UART_RECEIVED and UART_SENT. */
typedef enum {
  UART_RECEIVED, UART_SENT, UART_BOTH, UART_EMPTY, UART_RECEIVED_EMPTY, UART_NONE,
} hal_uart_cause_t;

// Time and control

/** Whole milliseconds since boot. Runs while interrupts are masked, and wraps at 2^32. */
HAL_CALL uint32_t hal_millis(void);
/** Whole microseconds since boot. Wraps at 2^32, about every 71 minutes. */
HAL_CALL uint32_t hal_micros(void);
/** Milliseconds since an earlier hal_millis(), right even across the wrap. */
HAL_CALL uint32_t hal_elapsed(uint32_t since_millis);
/** Does `ms` of CPU work. Interrupts stretch it. */
HAL_CALL void hal_busy(double ms);
/** Spins until `ms` have passed. Time spent in interrupts counts towards it. */
HAL_CALL void hal_delay(double ms);
/** Stops the CPU until an interrupt could run. Wakes even when masked. */
HAL_CALL void hal_sleep(void);
/** Leaves a note in the trace. */
HAL_CALL void hal_mark(const char *text);
/** Sends `text` over the UART, and returns once the last byte has left. */
HAL_CALL void hal_print(const char *text);
/** As hal_print(), for `length` bytes, which need not end with a zero. */
HAL_CALL void hal_write(const void *bytes, size_t length);
/** Why the chip last started. */
HAL_CALL hal_reset_cause_t hal_reset_cause(void);
/** Resets the chip. */
HAL_CALL HAL_NORETURN void hal_reset(void);
/** Records a fault. The CPU hangs, masked, until a reset. */
HAL_CALL HAL_NORETURN void hal_fault(const char *message);
/** 64 words that survive a reset. Zero at power-on. */
extern volatile uint32_t hal_retained[64];

// The scenario's `params`. A name may lead into a list or a mapping, as in "limits.high".

/** It is a fault if the parameter is missing, or is not a number. */
HAL_CALL double hal_param_number(const char *name);
/** False if the parameter is missing. */
HAL_CALL bool hal_param_flag(const char *name);
/** Whether the parameter is there, and reads as `value`. */
HAL_CALL bool hal_param_is(const char *name, const char *value);
/** Copies as much of the parameter as fits, with a final zero. False if it is missing. */
HAL_CALL bool hal_param_text(const char *name, char *text, size_t size);

// Interrupts

/** Enables the line and replaces any earlier ISR. Priority is 1 to 8 (most urgent). */
HAL_CALL void hal_irq_attach(hal_irq_t line, void (*isr)(void), int priority);
HAL_CALL void hal_irq_enable(hal_irq_t line);
/** The line's latch still takes a request, which runs on hal_irq_enable(). */
HAL_CALL void hal_irq_disable(hal_irq_t line);
/** Requests the interrupt from software. */
HAL_CALL void hal_irq_pend(hal_irq_t line);
/** Forgets the line's pending request. */
HAL_CALL void hal_irq_clear(hal_irq_t line);
/** Holds back every interrupt. One flag: two masks need only one unmask. */
HAL_CALL void hal_irq_mask(void);
HAL_CALL void hal_irq_unmask(void);
/** Begins a critical section, which may be inside another. Returns the flag as it was. */
HAL_CALL bool hal_irq_save(void);
/** Ends the critical section, given what hal_irq_save() returned. */
HAL_CALL void hal_irq_restore(bool was_masked);

// Pins

/** A PIN_INPUT that nothing drives floats, and reads noise. */
HAL_CALL void hal_gpio_mode(hal_pin_t pin, hal_pin_mode_t mode);
HAL_CALL bool hal_gpio_read(hal_pin_t pin);
/** Sets the level that the pin drives while its mode is PIN_OUTPUT. */
HAL_CALL void hal_gpio_write(hal_pin_t pin, bool level);
/** Requests the pin's line. ON_LOW and ON_HIGH request again while the level holds. */
HAL_CALL void hal_gpio_interrupt_on(hal_pin_t pin, hal_trigger_t trigger);
/** Makes the pin an output and drives it with a duty from 0 to 1, from the next period on. */
HAL_CALL void hal_pwm_write(hal_pin_t pin, double duty, double hz);
/** Leaves the pin low. */
HAL_CALL void hal_pwm_stop(hal_pin_t pin);

// The ADC. There is one converter: a later read or start takes it over, and replaces its result.

/** Volts, at 12 bits of 3.3 V. Waits 10 µs for the conversion. */
HAL_CALL double hal_adc_read(hal_analog_pin_t pin);
/** Starts a conversion and returns at once. IRQ_ADC is requested when it is done. */
HAL_CALL void hal_adc_start(hal_analog_pin_t pin);
/** Volts of the last conversion that has finished. */
HAL_CALL double hal_adc_result(void);

// Timers. A timer has the name of its line, IRQ_TIMER0 to IRQ_TIMER3.

/** Requests IRQ_TICK every `period_ms`, counted from now. */
HAL_CALL void hal_tick_start(double period_ms);
HAL_CALL void hal_tick_stop(void);
/** Requests the timer's line every `period_ms`. Replaces what that timer was doing. */
HAL_CALL void hal_timer_every(hal_irq_t timer, double period_ms);
/** Requests the timer's line once, after `ms`. Replaces what that timer was doing. */
HAL_CALL void hal_timer_once(hal_irq_t timer, double ms);
HAL_CALL void hal_timer_stop(hal_irq_t timer);

// The watchdog

/** Resets the chip `timeout_ms` after the last feed. */
HAL_CALL void hal_watchdog_start(double timeout_ms);
/** As hal_watchdog_start(), and a feed sooner than `window_ms` after the last resets it too. */
HAL_CALL void hal_watchdog_start_window(double timeout_ms, double window_ms);
/** Does nothing unless the watchdog is running. */
HAL_CALL void hal_watchdog_feed(void);
/** Stops an `avr` watchdog. An `iwdg` one ignores this: only a reset stops it. */
HAL_CALL void hal_watchdog_stop(void);

// The UART. It has room for one byte each way, and a byte takes 10 bits on the wire.

/** 115,200 after a reset. It must be within about 5% of the rate at the other end. */
HAL_CALL void hal_uart_baud(uint32_t bits_per_second);
/**
 * What requests IRQ_UART. UART_RECEIVED asks for as long as a byte waits to be read, and
 * UART_EMPTY for as long as nothing is being sent. UART_SENT asks once, as a byte has left.
 */
HAL_CALL void hal_uart_interrupt_on(hal_uart_cause_t cause);
/** The byte that waits, or -1 if none does. */
HAL_CALL int hal_uart_receive(void);
/** Starts sending one byte. False if the last has not left yet. */
HAL_CALL bool hal_uart_send(uint8_t byte);

// The worker, a coprocessor whose jobs run side by side and use none of the CPU's time.

/** Starts a job that takes `ms` and yields `result`. At most 1,024 may be uncollected. */
HAL_CALL void hal_worker_start(double ms, int32_t result);
/** Takes the oldest finished job, if there is one. IRQ_WORKER is requested while one waits. */
HAL_CALL bool hal_worker_take(int32_t *result);

#ifdef __cplusplus
}
#endif

#endif
