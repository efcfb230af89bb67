// Servo: a pulse every 20 ms, whose width asks for an angle.
#ifndef IRQLAB_SERVO_H
#define IRQLAB_SERVO_H

#include <Arduino.h>

#define MIN_PULSE_WIDTH 544
#define MAX_PULSE_WIDTH 2400
#define DEFAULT_PULSE_WIDTH 1500

// So that a sketch can link a class of its own with this name.
inline namespace arduino_libraries {

class Servo {
 public:
  /** The two widths are those for 0° and 180°. From now on, pins 9 and 10 have no PWM. */
  ARDUINO_CALL uint8_t attach(int pin, int minUs = MIN_PULSE_WIDTH, int maxUs = MAX_PULSE_WIDTH);
  /** Ends the pulses. */
  ARDUINO_CALL void detach();
  bool attached() { return pin >= 0; }
  /** An angle from 0 to 180. From 544 up, it is taken as microseconds. */
  ARDUINO_CALL void write(int angle);
  /** The width of the pulse, kept within those of attach(). */
  ARDUINO_CALL void writeMicroseconds(int us);
  /** What was last asked for, wherever the servo really is. */
  int read();
  int readMicroseconds() { return pulseUs; }

 private:
  int pin = -1;
  int minUs = MIN_PULSE_WIDTH;
  int maxUs = MAX_PULSE_WIDTH;
  int pulseUs = DEFAULT_PULSE_WIDTH;
};

}

#endif
