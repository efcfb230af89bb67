// The watchdog. Each timeout is 16 ms times a power of two, so WDTO_250MS is 256 ms.
#ifndef IRQLAB_AVR_WDT_H
#define IRQLAB_AVR_WDT_H

#include <avr/io.h>

#define WDTO_15MS 0
#define WDTO_30MS 1
#define WDTO_60MS 2
#define WDTO_120MS 3
#define WDTO_250MS 4
#define WDTO_500MS 5
#define WDTO_1S 6
#define WDTO_2S 7
#define WDTO_4S 8
#define WDTO_8S 9

#ifdef __cplusplus
extern "C" {
#endif

/** Resets the chip if wdt_reset() is not called within the timeout, such as WDTO_1S. */
ARDUINO_CALL void wdt_enable(uint8_t timeout);
/** Feeds the watchdog. */
ARDUINO_CALL void wdt_reset(void);
/** Stops the watchdog. */
ARDUINO_CALL void wdt_disable(void);

#ifdef __cplusplus
}
#endif

#endif
