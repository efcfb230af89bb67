// One timer ISR ends each servo's pulse and begins the next one's. So, as on an Uno, whatever holds
// that ISR up stretches a pulse.
#include <Servo.h>

#include "core.h"

namespace {

/** From the first attach() to the first pulse. */
const uint32_t FIRST_FRAME_US = 52800;
/** What the ISR itself adds to a pulse. */
const int LATENCY_US = 5;
const int SHORTEST_GAP_US = 20;

struct Output {
  volatile bool isOn;
  volatile uint8_t pin;
  volatile int widthUs;
};
/** The last is shared by all servos past the limit, and makes no pulses. */
Output outputs[MAX_SERVOS + 1];
uint8_t servosMade;

bool isRunning;
/** Whose turn comes next. Past the last servo, it is the gap's. */
uint8_t nextTurn;
int frameLeftUs = REFRESH_INTERVAL;

void onTurnEnd() {
  if (nextTurn > 0 && outputs[nextTurn - 1].isOn) arduino::setLevel(outputs[nextTurn - 1].pin, LOW);
  if (nextTurn == servosMade) {
    uno_servo_timer(max(frameLeftUs, SHORTEST_GAP_US));
    nextTurn = 0;
    frameLeftUs = REFRESH_INTERVAL;
    return;
  }
  const Output &output = outputs[nextTurn++];
  const int widthUs = output.widthUs;
  frameLeftUs -= widthUs;
  if (output.isOn) arduino::setLevel(output.pin, HIGH);
  uno_servo_timer(max(widthUs - LATENCY_US, 1));
}

void setServoClock(bool runs) {
  if (runs) uno_servo_timer(SHORTEST_GAP_US);
  else hal_timer_stop(IRQ_TIMER3);
}

/** An Uno keeps a limit in steps of 4 µs from the usual one. */
int inSteps(int us, int usualUs) { return us - (us - usualUs) % 4; }

}

Servo::Servo() : number(servosMade < MAX_SERVOS ? servosMade++ : MAX_SERVOS) {
  // Measured: the pulse of a servo that has had no write().
  outputs[number].widthUs = DEFAULT_PULSE_WIDTH + 2;
}

uint8_t Servo::attach(int pin, int newMinUs, int newMaxUs) {
  arduino::checkPin("Servo.attach", pin);
  if (number == MAX_SERVOS) return INVALID_SERVO;
  minUs = inSteps(newMinUs, MIN_PULSE_WIDTH);
  maxUs = inSteps(newMaxUs, MAX_PULSE_WIDTH);
  pinMode(pin, OUTPUT);
  outputs[number].pin = pin;
  outputs[number].isOn = true;
  if (!isRunning) {
    isRunning = true;
    arduino::takeTimer(arduino::SERVO_TIMER);
    arduino::attach(IRQ_TIMER3, onTurnEnd, setServoClock);
    uno_servo_timer(FIRST_FRAME_US);
  }
  return number;
}

void Servo::detach() { outputs[number].isOn = false; }
bool Servo::attached() { return outputs[number].isOn; }

void Servo::write(int angle) {
  writeMicroseconds(angle < MIN_PULSE_WIDTH ? map(constrain(angle, 0, 180), 0, 180, minUs, maxUs) : angle);
}

void Servo::writeMicroseconds(int us) { outputs[number].widthUs = constrain(us, minUs, maxUs); }
int Servo::readMicroseconds() { return outputs[number].widthUs; }

// write() has dropped less than 1 µs, so this gives its angle back.
int Servo::read() { return map(readMicroseconds() + 1, minUs, maxUs, 0, 180); }
