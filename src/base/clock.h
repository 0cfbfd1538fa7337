/* Monotonic time. */
#ifndef TZAAR_BASE_CLOCK_H
#define TZAAR_BASE_CLOCK_H

#include <stdint.h>

typedef int64_t Micros;

#define MILLISECOND ((Micros)1000)
#define SECOND ((Micros)1000000)

Micros clock_now(void);

#endif
