// `new (place) T` makes an object in memory that is already there.
#ifndef IRQLAB_NEW_H
#define IRQLAB_NEW_H

#include <stddef.h>

inline void *operator new(size_t, void *place) noexcept { return place; }
inline void *operator new[](size_t, void *place) noexcept { return place; }

#endif
