/* Summaries of measured times, for the benchmarks. */
#ifndef TZAAR_SUPPORT_SAMPLES_H
#define TZAAR_SUPPORT_SAMPLES_H

#include "base/clock.h"

/* It sorts the times. */
double percentile_ms(Micros *times, int count, int percent);

#endif
