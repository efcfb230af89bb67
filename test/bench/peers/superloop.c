/* ../../examples/superloop.ts for an ATmega328P at 16 MHz. The harness presses the button on D2.
 * A write to GPIOR0 tells the harness: 1 boot, 2 the lamp or the heartbeat has come on.
 * avr-gcc -mmcu=atmega328p -Os superloop.c -o superloop.elf && avr-objcopy -O ihex superloop.elf superloop.hex */
#include <avr/io.h>
#include <avr/interrupt.h>
#include <avr/wdt.h>
#define BUTTON _BV(PD2)
#define LAMP _BV(PB4)
#define HEARTBEAT _BV(PB5)
static volatile uint32_t ticks;

ISR(TIMER0_COMPA_vect) { ticks++; }

static uint32_t millis(void) {
  cli();
  uint32_t now = ticks;
  sei();
  return now;
}
static void write(uint8_t led, uint8_t on) {
  if (on && !(PORTB & led)) GPIOR0 = 2;
  if (on) PORTB |= led;
  else PORTB &= ~led;
}
int main(void) {
  GPIOR0 = 1;
  TCCR0A = _BV(WGM01); TCCR0B = _BV(CS01) | _BV(CS00); OCR0A = 249; /* 16 MHz / 64 / 250 */
  TIMSK0 = _BV(OCIE0A);
  DDRB = LAMP | HEARTBEAT;
  wdt_enable(WDTO_250MS);
  uint32_t blinked_at = 0, changed_at = 0;
  uint8_t before = BUTTON;
  for (;;) {
    wdt_reset();
    uint32_t now = millis();
    uint8_t level = PIND & BUTTON;
    if (level != before) changed_at = now;
    before = level;
    if (now - changed_at > 20) write(LAMP, !level);
    if (now - blinked_at >= 500) {
      blinked_at = now;
      write(HEARTBEAT, !(PORTB & HEARTBEAT));
    }
  }
}
