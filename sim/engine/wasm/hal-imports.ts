// The functions of <irqlab/hal.h>. Each enum there has the order of its list, here or in the chip.
import type { Hal, PinMode, ResetCause } from "../../../hal/hal.js";
import { refuse } from "../../../hal/mcu/arguments.js";
import type { Chip } from "../../../hal/mcu/chip.js";
import { PIN_MODES } from "../../../hal/mcu/gpio.js";
import { ANALOG_PINS, LINES, PINS, TIMERS } from "../../../hal/mcu/names.js";
import { TRIGGERS, UART_CAUSES } from "../../../hal/mcu/records.js";
import type { Ram } from "./ram.js";

/** By its name in C. WebAssembly reads a result of true as 1, and none as 0. */
export type Imports = Record<
  string,
  (a: number, b: number, c: number, d: number, e: number) => unknown
>;

const RESET_CAUSES: readonly ResetCause[] = ["power-on", "watchdog", "external", "software"];

/** `isrAt` gives the function that a pointer points to, if there is one. */
export function halImports(
  { cpu, hal, uartBytes }: Chip,
  ram: Ram,
  isrAt: (pointer: number) => (() => void) | undefined,
): Imports {
  const { irq, gpio, adc, tick, timer, watchdog, uart, worker } = hal;
  /** Gives the HAL's name for a value of an enum. The HAL's own types then hold. */
  const named =
    <Name>(names: readonly unknown[], argument: string, wanted: string, first = 0) =>
    (value: number, call: string): Name =>
      (names[value - first] as Name) ?? refuse(cpu, `${call}: ${argument}`, wanted, value);
  type First<Call> = Call extends (first: infer Name, ...rest: never[]) => unknown ? Name : never;
  const line = named<First<Hal["irq"]["pend"]>>(LINES, "line", "IRQ_TICK to IRQ_SOFT7");
  const pin = named<First<Hal["gpio"]["read"]>>(PINS, "pin", `D0 to ${PINS.at(-1)}`);
  const analog = named<First<Hal["adc"]["read"]>>(
    ANALOG_PINS,
    "pin",
    `A0 to ${ANALOG_PINS.at(-1)}`,
  );
  const timerLine = named<First<Hal["timer"]["stop"]>>(
    TIMERS,
    "timer",
    "IRQ_TIMER0 to IRQ_TIMER3",
    LINES.indexOf("timer0"),
  );
  const mode = named<PinMode>(PIN_MODES, "mode", "PIN_INPUT to PIN_OUTPUT");
  const trigger = named<(typeof TRIGGERS)[number]>(TRIGGERS, "trigger", "ON_RISING to ON_HIGH");
  const cause = named<(typeof UART_CAUSES)[number]>(
    UART_CAUSES,
    "cause",
    "UART_RECEIVED to UART_NONE",
  );

  return {
    hal_millis: () => hal.millis(),
    hal_micros: () => hal.micros(),
    hal_elapsed: (since) => hal.elapsed(since >>> 0),
    hal_busy: (ms) => hal.busy(ms),
    hal_delay: (ms) => hal.delay(ms),
    hal_sleep: () => hal.sleep(),
    hal_mark: (text) => hal.mark(ram.text(text)),
    hal_print: (text) => uartBytes.print(ram.string(text)),
    hal_write: (bytes, length) => uartBytes.print(ram.bytes(bytes, length)),
    hal_reset_cause: () => RESET_CAUSES.indexOf(hal.resetCause()),
    hal_reset: () => hal.reset(),
    hal_fault: (message) => hal.fault(ram.text(message)),

    hal_irq_attach(number, pointer, priority) {
      const isr = isrAt(pointer) ?? refuse(cpu, "hal_irq_attach: isr", "a function", pointer);
      irq.attach(line(number, "hal_irq_attach"), isr, { priority });
    },
    hal_irq_enable: (number) => irq.enable(line(number, "hal_irq_enable")),
    hal_irq_disable: (number) => irq.disable(line(number, "hal_irq_disable")),
    hal_irq_pend: (number) => irq.pend(line(number, "hal_irq_pend")),
    hal_irq_clear: (number) => irq.clear(line(number, "hal_irq_clear")),
    hal_irq_mask: () => irq.mask(),
    hal_irq_unmask: () => irq.unmask(),
    hal_irq_save: () => (irq.save() ? 1 : 0),
    hal_irq_restore: (wasMasked) => irq.restore(wasMasked !== 0),

    hal_gpio_mode: (number, to) =>
      gpio.mode(pin(number, "hal_gpio_mode"), mode(to, "hal_gpio_mode")),
    hal_gpio_read: (number) => gpio.read(pin(number, "hal_gpio_read")),
    hal_gpio_write: (number, level) => gpio.write(pin(number, "hal_gpio_write"), level),
    hal_gpio_interrupt_on: (number, on) =>
      gpio.interruptOn(pin(number, "hal_gpio_interrupt_on"), trigger(on, "hal_gpio_interrupt_on")),
    hal_pwm_write: (number, duty, hz) => hal.pwm.write(pin(number, "hal_pwm_write"), duty, hz),
    hal_pwm_stop: (number) => hal.pwm.stop(pin(number, "hal_pwm_stop")),

    hal_adc_read: (number) => adc.read(analog(number, "hal_adc_read")),
    hal_adc_start: (number) => adc.start(analog(number, "hal_adc_start")),
    hal_adc_result: () => adc.result(),

    hal_tick_start: (periodMs) => tick.start(periodMs),
    hal_tick_stop: () => tick.stop(),
    hal_timer_every: (number, periodMs) =>
      timer.every(timerLine(number, "hal_timer_every"), periodMs),
    hal_timer_once: (number, ms) => timer.once(timerLine(number, "hal_timer_once"), ms),
    hal_timer_stop: (number) => timer.stop(timerLine(number, "hal_timer_stop")),

    hal_watchdog_start: (timeoutMs) => watchdog.start(timeoutMs),
    hal_watchdog_start_window: (timeoutMs, windowMs) => watchdog.start(timeoutMs, { windowMs }),
    hal_watchdog_feed: () => watchdog.feed(),
    hal_watchdog_stop: () => watchdog.stop(),

    hal_uart_baud: (bitsPerSecond) => uart.baud(bitsPerSecond >>> 0),
    hal_uart_interrupt_on: (on) => uart.interruptOn(cause(on, "hal_uart_interrupt_on")),
    hal_uart_receive: () => uart.receive() ?? -1,
    hal_uart_send: (byte) => (uartBytes.send(byte & 0xff) ? 1 : 0),

    hal_worker_start: (ms, result) => worker.start(ms, result),
    hal_worker_take(result) {
      const job = worker.take();
      if (job && result !== 0) ram.setInt32(result, job.result as number);
      return job ? 1 : 0;
    },
  };
}
