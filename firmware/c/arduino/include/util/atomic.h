// A block in which interrupts are masked, however it is left: by its end, a break or a return.
#ifndef IRQLAB_UTIL_ATOMIC_H
#define IRQLAB_UTIL_ATOMIC_H

#include <avr/interrupt.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Each returns whether interrupts were masked before. */
ARDUINO_CALL bool arduino_mask(void);
ARDUINO_CALL bool arduino_unmask(void);
ARDUINO_CALL void arduino_restore(bool was_masked);

#ifdef __cplusplus
}
#endif

#define IRQLAB_INLINE static inline __attribute__((always_inline, unused))
IRQLAB_INLINE void arduino_end_as_before(const bool *was_masked) { arduino_restore(*was_masked); }
IRQLAB_INLINE void arduino_end_unmasked(const bool *was_masked) { sei(); }
IRQLAB_INLINE void arduino_end_masked(const bool *was_masked) { cli(); }

#define ATOMIC_RESTORESTATE arduino_end_as_before
#define ATOMIC_FORCEON arduino_end_unmasked
#define NONATOMIC_RESTORESTATE arduino_end_as_before
#define NONATOMIC_FORCEOFF arduino_end_masked

#define IRQLAB_BLOCK(begin, end) \
  for (bool was_masked_ __attribute__((cleanup(end))) = begin(), once_ = true; once_; once_ = false)
/** Masks interrupts in the block after it. With ATOMIC_RESTORESTATE, it may be inside another. */
#define ATOMIC_BLOCK(end) IRQLAB_BLOCK(arduino_mask, end)
#define NONATOMIC_BLOCK(end) IRQLAB_BLOCK(arduino_unmask, end)

#endif
