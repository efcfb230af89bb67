// Pins as an AVR has them: one bit makes a pin an output, and one more is either its level or its pull-up.
#include "core.h"

namespace {

/** Added to each call's own time, to take as long as on an Uno. */
const uint32_t WRITE_NS = 1400, READ_NS = 2100, CONVERSION_US = 99;

struct Pin {
  bool isOutput;
  bool isHigh;
  bool hasPwm;
  bool hasServo;
  /** Whether pinMode() has been called. If not, HIGH is more likely a mistake than a pull-up. */
  bool hasMode;
};
Pin pins[NUM_DIGITAL_PINS];

uint32_t pinsWithoutTimer;
int referenceMillivolts = 3300;

void writeToChip(uint8_t number, bool level) {
  if (number < A0) hal_gpio_write(hal_pin_t(number), level);
  else uno_analog_pin_write(number - A0, level);
}

/** Also ends PWM. */
void applyMode(uint8_t number) {
  Pin &pin = pins[number];
  pin.hasPwm = false;
  if (pin.hasServo) return;
  if (pin.isOutput) {
    if (number < A0) hal_pwm_stop(hal_pin_t(number));
    writeToChip(number, pin.isHigh);
  }
  const hal_pin_mode_t mode = pin.isOutput ? PIN_OUTPUT : pin.isHigh ? PIN_PULLUP : PIN_INPUT;
  if (number < A0) hal_gpio_mode(hal_pin_t(number), mode);
  else uno_analog_pin_mode(number - A0, mode);
}

void startPwm(uint8_t number, double duty, double hz) {
  pins[number].hasPwm = true;
  if (!pins[number].hasServo) hal_pwm_write(hal_pin_t(number), duty, hz);
}

HAL_NORETURN void refuse(const char *call, int pin, const char *wanted) {
  char number[12];
  hal_fault((String(call) + ": pin " + itoa(pin, number, 10) + wanted).c_str());
}

}

void arduino::checkPin(const char *call, int pin) {
  if (pin < 0 || pin >= NUM_DIGITAL_PINS) refuse(call, pin, " does not exist. An Uno has 0 to 13, and A0 to A5.");
}

void arduino::setLevel(uint8_t number, bool level) {
  Pin &pin = pins[number];
  const bool changesMode = pin.hasPwm || (!pin.isOutput && pin.isHigh != level);
  pin.isHigh = level;
  if (changesMode) applyMode(number);
  if (pin.hasServo) return;
  // The chip notes a write to a pin that is no output, for the finding `pin-not-output`.
  if (pin.isOutput || !pin.hasMode) writeToChip(number, level);
}

bool arduino::levelOf(uint8_t number) {
  return number < A0 ? hal_gpio_read(hal_pin_t(number)) : uno_analog_pin_read(number - A0);
}

void arduino::setServoPulse(uint8_t number, int us) {
  if (number >= A0) refuse("Servo.attach", number, " cannot drive a servo in irqlab. Use one of 0 to 13.");
  pins[number].hasServo = us > 0;
  if (us <= 0) applyMode(number);
  else hal_pwm_write(hal_pin_t(number), min(us, 20000) * (1.0 / 20000), 50);
}

void arduino::takeTimer(TimerPins timer) {
  if (pinsWithoutTimer & timer) return;
  pinsWithoutTimer |= timer;
  for (uint8_t number = 0; number < A0; number++) {
    if (bitRead(timer, number) && pins[number].hasPwm) applyMode(number);
  }
}

void arduino::releaseTimer(TimerPins timer) { pinsWithoutTimer &= ~timer; }

void pinMode(uint8_t number, uint8_t mode) {
  arduino::checkPin("pinMode", number);
  Pin &pin = pins[number];
  const bool isOutput = mode != INPUT && mode != INPUT_PULLUP;
  const bool isHigh = isOutput ? pin.isHigh : mode == INPUT_PULLUP;
  if (pin.hasMode && pin.isOutput == isOutput && pin.isHigh == isHigh) return;
  pin.hasMode = true;
  pin.isOutput = isOutput;
  pin.isHigh = isHigh;
  applyMode(number);
}

void digitalWrite(uint8_t pin, uint8_t level) {
  arduino::checkPin("digitalWrite", pin);
  uno_busy_ns(WRITE_NS);
  arduino::setLevel(pin, level != LOW);
}

int digitalRead(uint8_t pin) {
  arduino::checkPin("digitalRead", pin);
  uno_busy_ns(READ_NS);
  if (pins[pin].hasPwm) applyMode(pin);
  return arduino::levelOf(pin);
}

void analogWrite(uint8_t pin, int duty) {
  arduino::checkPin("analogWrite", pin);
  pinMode(pin, OUTPUT);
  const uint8_t compare = duty;
  if (duty == 0 || duty == 255 || !digitalPinHasPWM(pin)) arduino::setLevel(pin, duty >= 128);
  else if (bitRead(pinsWithoutTimer, pin)) arduino::setLevel(pin, LOW);
  // The timer of these two counts up to 255. The others count up and down again.
  else if (pin == 5 || pin == 6) startPwm(pin, (compare + 1) * (1.0 / 256), 250000.0 / 256);
  else startPwm(pin, compare * (1.0 / 255), 250000.0 / 510);
}

void analogReference(uint8_t reference) { referenceMillivolts = reference == INTERNAL ? 1100 : 3300; }

int analogRead(uint8_t pin) {
  const int channel = pin >= A0 ? pin - A0 : pin;
  if (channel >= NUM_ANALOG_INPUTS) refuse("analogRead", pin, " is not analog. An Uno has A0 to A5.");
  const int reading = uno_adc_read(channel, referenceMillivolts);
  uno_delay_us(CONVERSION_US);
  return reading;
}
