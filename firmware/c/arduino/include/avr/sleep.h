// In SLEEP_MODE_IDLE any interrupt wakes the CPU, so that of millis() does within 1 ms.
// In the other modes millis(), Serial and tone() stand still.
#ifndef IRQLAB_AVR_SLEEP_H
#define IRQLAB_AVR_SLEEP_H

#include <avr/io.h>

#define SLEEP_MODE_IDLE 0
#define SLEEP_MODE_ADC 2
#define SLEEP_MODE_PWR_DOWN 4
#define SLEEP_MODE_PWR_SAVE 6
#define SLEEP_MODE_STANDBY 12
#define SLEEP_MODE_EXT_STANDBY 14

#ifdef __cplusplus
extern "C" {
#endif

void set_sleep_mode(uint8_t mode);
void sleep_enable(void);
void sleep_disable(void);
/** This chip has no brown-out detector to switch off. */
#define sleep_bod_disable() ((void)0)
/** Does nothing without sleep_enable(). */
ARDUINO_CALL void sleep_cpu(void);
/** sleep_enable(), sleep_cpu() and sleep_disable(). */
ARDUINO_CALL void sleep_mode(void);

#ifdef __cplusplus
}
#endif

#endif
